//! How much of a collection some rules finish, and which further rules would help most.

use nineset_grid::Position;
use nineset_grid::text::{counted, thousands};
use nineset_proof::{RuleSet, Technique};
use nineset_solver::lab::{Growth, finishes};
use serde::{Deserialize, Serialize};

use super::rules::label;
use crate::screen::{Block, group, heading, listed, text};

#[derive(Serialize, Deserialize)]
pub(super) struct Survey {
    rules: RuleSet,
    total: usize,
    finished: usize,
    /// The chosen rules that can all be dropped without losing a puzzle.
    spare: RuleSet,
    /// Each further rule in the order added, with the puzzles that are then finished.
    growth: Vec<(Technique, usize)>,
}

impl Survey {
    /// A third of the progress goes to the share, the spare rules and the growth in turn.
    pub fn new(puzzles: &[Position], rules: RuleSet, report: &mut dyn FnMut(f32)) -> Self {
        let total = puzzles.len();
        let mut report = |stage: f32, done: f32| report((stage + done) / 3.0);
        let (mut finished, mut stalled) = (Vec::new(), Vec::new());
        for (index, puzzle) in puzzles.iter().enumerate() {
            if finishes(puzzle, rules) { &mut finished } else { &mut stalled }.push(puzzle);
            report(0.0, index as f32 / total as f32);
        }

        let mut spare = RuleSet::EMPTY;
        for (index, rule) in rules.iter().rev().enumerate().filter(|_| !finished.is_empty()) {
            if finished.iter().all(|puzzle| finishes(puzzle, rules - spare.with(rule))) {
                spare = spare.with(rule);
            }
            report(1.0, index as f32 / rules.len() as f32);
        }

        // The number of rounds is not known, so each takes a part of what is left of the bar.
        let (mut rest, mut growth, mut left) =
            (Growth::new(stalled.into_iter().cloned(), rules), Vec::new(), 1.0);
        while let Some(rule) =
            rest.advance(&mut |done| report(2.0, 1.0 - left * (1.0 - done / 5.0)))
        {
            growth.push((rule, finished.len() + rest.finished()));
            left *= 0.8;
        }
        Self { rules, total, finished: finished.len(), spare, growth }
    }

    /// The other rules, which were never worth adding.
    fn unneeded(&self) -> RuleSet {
        RuleSet::ALL - self.rules - self.growth.iter().map(|&(rule, _)| rule).collect()
    }

    /// Rounded down, so that 100 means all.
    fn percent(&self, count: usize) -> u8 {
        (count * 100 / self.total.max(1)) as u8
    }

    /// Each rule added, with the puzzles finished before and after.
    fn rises(&self) -> impl Iterator<Item = (Technique, usize, usize)> {
        let counts = self.growth.iter().map(|&(_, count)| count);
        let before = std::iter::once(self.finished).chain(counts);
        self.growth.iter().zip(before).map(|(&(rule, after), before)| (rule, before, after))
    }

    fn csv(&self) -> String {
        let chosen = self.rules.iter().map(|rule| {
            (rule, if self.spare.contains(rule) { "spare" } else { "chosen" }, self.finished)
        });
        let added = self.growth.iter().map(|&(rule, count)| (rule, "added", count));
        let most = self.growth.last().map_or(self.finished, |&(_, count)| count);
        let unneeded = self.unneeded().iter().map(|rule| (rule, "unneeded", most));
        let rows = chosen.chain(added).chain(unneeded);
        let rows =
            rows.map(|(rule, part, count)| format!("{rule},{part},{count},{}\r\n", self.total));
        rows.fold("rule,part,finished,total\r\n".into(), |file, row| file + &row)
    }

    fn bar(&self, label: String, before: usize, after: usize) -> Block {
        let value = format!("{} · {}%", thousands(after), self.percent(after));
        Block::Bar { label, value, before: self.percent(before), after: self.percent(after) }
    }

    pub fn blocks(&self, rules: RuleSet) -> Vec<Block> {
        let (finished, total) = (thousands(self.finished), counted(self.total, "puzzle"));
        let mut headline = vec![
            text("share", &format!("{}%", self.percent(self.finished))),
            text("", &format!("These rules finish {finished} of {total} without a guess.")),
        ];
        if rules != self.rules {
            headline.push(text(
                "note",
                "You have changed the rules since. Press Run to try the new ones.",
            ));
        }
        let mut blocks = vec![Block::Status(headline)];
        if !self.growth.is_empty() {
            let rises = self
                .rises()
                .map(|(rule, before, after)| self.bar(format!("+ {}", label(rule)), before, after));
            let bars = [self.bar("These rules".into(), 0, self.finished)].into_iter().chain(rises);
            blocks.extend([heading("Adding the most useful rule each time"), group("chart", bars)]);
        }
        let never = self.total - self.growth.last().map_or(self.finished, |&(_, count)| count);
        if never > 0 {
            let words = format!(
                "No rules finish {}. That happens when there is no solution, or more than one.",
                counted(never, "puzzle")
            );
            blocks.push(text("aside", &words));
        }
        let idle = [
            ("Chosen, but could all be dropped", self.spare),
            ("Not chosen, and never needed", self.unneeded()),
        ];
        let folds =
            idle.into_iter().filter(|(_, rules)| !rules.is_empty()).map(|(summary, rules)| {
                Block::Fold {
                    summary: summary.into(),
                    detail: rules.len().to_string(),
                    blocks: vec![text("aside", &listed(rules.iter().map(label)))],
                }
            });
        let download = Block::Download {
            label: "Export CSV".into(),
            name: "rule-lab.csv".into(),
            text: self.csv(),
        };
        blocks.extend([
            heading("Rules that add nothing"),
            group("folds", folds),
            group("run", [download]),
        ]);
        blocks
    }
}
