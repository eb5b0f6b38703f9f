//! The rules, tried on the puzzle of the game in progress.

use nineset_grid::text::counted;
use nineset_grid::{Grid, Position};
use nineset_proof::{Outcome, RuleSet, Technique};
use nineset_solver::{lab, outcome, reduce};
use serde::{Deserialize, Serialize};

use super::rules::label;
use crate::command::LabCommand;
use crate::screen::{Block, Figure, Weight, button, group, heading, listed, text};

const RULES_IN_VIEW: usize = 6;

/// Where some rules stall.
#[derive(Serialize, Deserialize)]
struct Stall {
    rules: RuleSet,
    position: Position,
    /// The other rules that have a step there.
    further: RuleSet,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Puzzle {
    givens: Grid,
    /// For the latest rules tried. It stays in view while the next is worked out.
    stall: Option<Stall>,
    /// Once it has been looked for, a set from which no rule can be dropped, if there is one.
    minimal: Option<Option<RuleSet>>,
}

impl Puzzle {
    pub fn follow(&mut self, givens: Grid) {
        if givens != self.givens {
            *self = Self { givens, ..Self::default() };
        }
    }

    fn is_current(&self, rules: RuleSet) -> bool {
        self.stall.as_ref().is_some_and(|stall| stall.rules == rules)
    }

    pub fn has_work(&self, rules: RuleSet) -> bool {
        !self.is_current(rules) || self.minimal.is_none()
    }

    /// One thing at a time, so that the quick answer does not wait for the slow one.
    pub fn work(&mut self, rules: RuleSet) {
        let start = Position::new(&self.givens);
        if self.is_current(rules) {
            self.minimal = Some(lab::minimal(&start));
        } else {
            let (position, further) = (reduce(&start, rules), lab::next_rules(&start, rules));
            self.stall = Some(Stall { rules, position, further });
        }
    }

    /// Where the rules stall. If they finish, the start instead, so as not to spoil the game.
    pub fn figure(&self) -> Figure {
        let stalled = self
            .stall
            .as_ref()
            .map(|stall| stall.position.clone())
            .filter(|at| undecided(at).next().is_some());
        Figure::of(stalled.unwrap_or_else(|| Position::new(&self.givens)))
    }

    pub fn findings(&self, rules: RuleSet) -> Vec<Block> {
        let mut findings = Vec::new();
        if let Some(Stall { further, .. }) =
            self.stall.as_ref().filter(|stall| !stall.further.is_empty())
        {
            let add = |rule| {
                button(
                    Weight::Chip,
                    &format!("+ {}", label(rule)),
                    LabCommand::Use(rules.with(rule)),
                )
            };
            let mut simplest: Vec<Block> = further.iter().map(add).collect();
            let harder = simplest.split_off(simplest.len().min(RULES_IN_VIEW));
            findings.extend([heading("Rules that would move it on"), group("chips", simplest)]);
            findings.extend((!harder.is_empty()).then(|| Block::Fold {
                summary: "Harder ones".into(),
                detail: harder.len().to_string(),
                blocks: vec![group("chips", harder)],
            }));
        }
        if let Some(Some(minimal)) = self.minimal {
            let names = listed(minimal.iter().map(Technique::name));
            let words = match minimal.len() {
                0 => "No rule is needed: bookkeeping leaves one candidate in every cell.".into(),
                1 => format!("One rule finishes it alone: {names}."),
                _ => format!(
                    "These rules finish it, and it stalls without any one of them: {names}."
                ),
            };
            let adopt = button(
                Weight::Toggle(minimal == rules),
                "Use just these",
                LabCommand::Use(minimal),
            );
            findings.extend([heading("Just enough"), text("", &words), group("chips", [adopt])]);
        }
        if self.has_work(rules) {
            findings.push(Block::Progress);
        }
        if findings.is_empty() {
            findings.push(text("aside", "No set of rules finishes this puzzle."));
        }
        findings
    }

    pub fn verdict(&self) -> Block {
        Block::Status(vec![self.standing()])
    }

    fn standing(&self) -> Block {
        let Some(Stall { position, .. }) = &self.stall else {
            return text("verdict", "Applying the rules…");
        };
        let (cells, candidates) = (undecided(position).count(), undecided(position).sum());
        match outcome(&Position::new(&self.givens)) {
            Outcome::None => {
                text("verdict wrong", "This puzzle has no solution, so no rules can finish it.")
            }
            Outcome::Multiple => text(
                "verdict wrong",
                "This puzzle has several solutions, so no rules can finish it.",
            ),
            Outcome::Solved if cells == 0 => {
                text("verdict right", "These rules finish the puzzle. The solution stays hidden.")
            }
            Outcome::Solved => {
                let (cells, candidates) =
                    (counted(cells, "cell"), counted(candidates, "candidate"));
                text(
                    "verdict stalled",
                    &format!("These rules stall here, with {candidates} left in {cells}."),
                )
            }
        }
    }
}

/// How many candidates each cell has that still has several.
fn undecided(position: &Position) -> impl Iterator<Item = usize> {
    position.open().map(|cell| position.candidates(cell).len()).filter(|&count| count > 1)
}
