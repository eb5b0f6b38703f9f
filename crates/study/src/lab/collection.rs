//! The rules, tried on many puzzles.

use nineset_formats::Reader;
use nineset_grid::text::{counted, thousands};
use nineset_grid::{Grid, Position};
use nineset_proof::{Level, RuleSet};
use nineset_solver::{Symmetry, generate};
use serde::{Deserialize, Serialize};

use super::survey::Survey;
use crate::command::{LabCommand, Source};
use crate::screen::{Block, Weight, button, group, heading, text};

/// The largest list that the lab reads, in bytes.
pub const LARGEST_LIST: usize = 20_000_000;

const SIZES: [usize; 3] = [20, 100, 500];
/// The collection travels with every message, and a survey tries each puzzle many times.
const MOST_PUZZLES: usize = 10_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Collection {
    source: Source,
    size: usize,
    seed: u64,
    puzzles: Vec<Grid>,
    /// What came of the latest import.
    receipt: Option<String>,
    /// The imported puzzles, while others are in use.
    set_aside: Vec<Grid>,
    survey: Option<Survey>,
    pub is_running: bool,
}

impl Default for Collection {
    fn default() -> Self {
        Self {
            source: Source::Mixed,
            size: SIZES[1],
            seed: 0,
            puzzles: Vec::new(),
            receipt: None,
            set_aside: Vec::new(),
            survey: None,
            is_running: false,
        }
    }
}

impl Collection {
    pub(super) fn choose(&mut self, source: Source, seed: u64) {
        self.change(source, self.size, seed);
    }

    pub(super) fn resize(&mut self, size: usize, seed: u64) {
        self.change(self.source, size, seed);
    }

    /// Only a real change drops the results, and none drops an imported list.
    fn change(&mut self, source: Source, size: usize, seed: u64) {
        if (source, size) == (self.source, self.size) {
            return;
        }
        let Self { source: before, puzzles, set_aside, receipt, .. } = std::mem::take(self);
        let imported = if before == Source::Imported { puzzles } else { set_aside };
        let (puzzles, set_aside) = match source {
            Source::Imported => (imported, Vec::new()),
            _ => (Vec::new(), imported),
        };
        *self = Self { source, size, seed, puzzles, set_aside, receipt, ..Self::default() };
    }

    /// Takes the givens of every puzzle in a list; `None` is a file that could not be had.
    pub fn import(&mut self, list: Option<&[u8]>) {
        *self = Self { source: Source::Imported, size: self.size, ..Self::default() };
        let Some(list) = list.filter(|list| list.len() <= LARGEST_LIST) else {
            let megabytes = LARGEST_LIST / 1_000_000;
            self.receipt =
                Some(format!("That list could not be read. It may be at most {megabytes} MB."));
            return;
        };
        if list.trim_ascii().is_empty() {
            return;
        }
        let (mut first_error, mut errors, mut is_cut) = (None, 0, false);
        for entry in Reader::new(list) {
            match entry {
                Ok(_) if self.puzzles.len() == MOST_PUZZLES => {
                    is_cut = true;
                    break;
                }
                Ok(entry) => self.puzzles.push(entry.givens()),
                Err(error) => {
                    errors += 1;
                    first_error.get_or_insert(error);
                }
            }
        }
        let read = counted(self.puzzles.len(), "puzzle");
        let cut = if is_cut { ", which is as many as the lab takes" } else { "" };
        self.receipt = Some(match (first_error, errors) {
            (None, _) => format!("Read {read}{cut}."),
            (Some(error), _) if self.puzzles.is_empty() => {
                format!("Nothing could be read: {error}.")
            }
            (Some(error), 1) => format!("Read {read}{cut}. One was left out: {error}."),
            (Some(error), _) => format!(
                "Read {read}{cut}. {} were left out, the first for {error}.",
                thousands(errors)
            ),
        });
    }

    pub(super) fn work(&mut self, rules: RuleSet, report: &mut dyn FnMut(f32)) {
        let mut spent = 0.0;
        if self.puzzles.is_empty() {
            spent = 0.4;
            let levels = match &self.source {
                Source::Mixed => &[Level::Easy, Level::Medium, Level::Hard, Level::Expert][..],
                Source::Level(level) => std::slice::from_ref(level),
                Source::Imported => &[],
            };
            let made = (levels.iter().cycle().zip(0..)).filter_map(|(&level, offset)| {
                generate(level, Symmetry::default(), self.seed.wrapping_add(offset))
            });
            for givens in made.take(self.size) {
                self.puzzles.push(givens);
                report(spent * self.puzzles.len() as f32 / self.size as f32);
            }
        }
        let positions: Vec<Position> = self.puzzles.iter().map(Position::new).collect();
        self.survey =
            Some(Survey::new(&positions, rules, &mut |done| report(spent + (1.0 - spent) * done)));
        self.is_running = false;
    }

    /// The choice of puzzles, and the button that starts the work.
    pub(super) fn setup(&self) -> Vec<Block> {
        let levels = Level::ALL.into_iter().filter(|&level| level <= Level::Extreme);
        let levels = levels.map(|level| (level.name(), Source::Level(level)));
        let sources = [("Mixed", Source::Mixed)]
            .into_iter()
            .chain(levels)
            .chain([("My own list", Source::Imported)]);
        let sources = sources.map(|(label, source)| {
            button(Weight::Toggle(source == self.source), label, LabCommand::Source(source))
        });
        let mut setup = vec![heading("Puzzles"), group("chips", sources)];
        if self.source != Source::Imported {
            let size = |size| {
                button(
                    Weight::Toggle(size == self.size),
                    &counted(size, "puzzle"),
                    LabCommand::Size(size),
                )
            };
            setup.push(group("chips", SIZES.map(size)));
        } else {
            let receipt = self.receipt.iter().map(|receipt| text("aside", receipt));
            setup.extend([Block::ListInput, Block::Status(receipt.collect())]);
        }
        let is_ready = self.source != Source::Imported || !self.puzzles.is_empty();
        let run = match self.is_running {
            true => vec![button(Weight::Plain, "Cancel", LabCommand::Cancel), Block::Progress],
            false if is_ready => vec![button(Weight::Primary, "Run", LabCommand::Run)],
            false => Vec::new(),
        };
        setup.push(group("run", run));
        setup
    }

    pub(super) fn findings(&self, rules: RuleSet) -> Vec<Block> {
        self.survey.as_ref().map_or_else(
            || {
                vec![Block::Status(vec![text(
                    "blank",
                    "Choose some puzzles and some rules, then press Run. You will see the share \
                     that those rules finish, and which of them do the work.",
                )])]
            },
            |survey| survey.blocks(rules),
        )
    }
}
