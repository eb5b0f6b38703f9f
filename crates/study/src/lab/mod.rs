//! The rule lab: switch rules on and off, and see how far they go.

mod collection;
mod puzzle;
mod rules;
mod survey;

use nineset_grid::Grid;
use nineset_proof::RuleSet;
use serde::{Deserialize, Serialize};

use self::collection::Collection;
pub use self::collection::LARGEST_LIST;
use self::puzzle::Puzzle;
use crate::command::LabCommand;
use crate::screen::{Block, Screen, group, link, text};

/// What the rules are tried on.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Tab {
    Puzzle,
    Collection,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Lab {
    rules: RuleSet,
    puzzle: Puzzle,
    pub collection: Collection,
}

impl Default for Lab {
    fn default() -> Self {
        Self {
            rules: RuleSet::BASICS,
            puzzle: Puzzle::default(),
            collection: Collection::default(),
        }
    }
}

impl Lab {
    /// Turns to the puzzle of the game in progress.
    pub fn follow(&mut self, givens: Grid) {
        self.puzzle.follow(givens);
    }

    pub fn obey(&mut self, command: LabCommand, seed: u64) {
        match command {
            LabCommand::Use(rules) => self.rules = rules,
            LabCommand::Toggle(rules) if self.rules.includes(rules) => {
                self.rules = self.rules - rules
            }
            LabCommand::Toggle(rules) => self.rules = self.rules | rules,
            LabCommand::Source(source) => self.collection.choose(source, seed),
            LabCommand::Size(size) => self.collection.resize(size, seed),
            LabCommand::Run => self.collection.is_running = true,
            LabCommand::Cancel => self.collection.is_running = false,
        }
    }

    pub fn has_work(&self, tab: Tab) -> bool {
        match tab {
            Tab::Puzzle => self.puzzle.has_work(self.rules),
            Tab::Collection => self.collection.is_running,
        }
    }

    pub fn work(&mut self, tab: Tab, report: &mut dyn FnMut(f32)) {
        match tab {
            Tab::Puzzle => self.puzzle.work(self.rules),
            Tab::Collection => self.collection.work(self.rules, report),
        }
    }

    pub fn screen(&self, tab: Tab) -> Screen {
        let tabs = [
            (Tab::Puzzle, "This puzzle", "lab"),
            (Tab::Collection, "A collection", "lab=collection"),
        ];
        let tabs = tabs.map(|(each, label, fragment)| {
            link(
                if each == tab { "segment current" } else { "segment" },
                label,
                "",
                fragment.into(),
            )
        });
        let intro = [
            Block::Title,
            text(
                "lead",
                "How few rules are enough? Switch them on and off, and see how far they go.",
            ),
        ];
        // The rules come before the findings, whose length changes with every switch.
        let rules = group("lab-card", rules::blocks(self.rules));
        let (parts, figure) = match tab {
            Tab::Puzzle => {
                let subject = group("lab-subject", [Block::Board, self.puzzle.verdict()]);
                let findings = group("lab-card", self.puzzle.findings(self.rules));
                ([rules, subject, findings], Some(self.puzzle.figure()))
            }
            Tab::Collection => {
                let setup = group("lab-card", self.collection.setup());
                let findings = group("lab-card lab-subject", self.collection.findings(self.rules));
                ([rules, setup, findings], None)
            }
        };
        let head = group("lab-head", [group("", intro), group("segments", tabs)]);
        let blocks = vec![head, group("lab", parts)];
        Screen { title: "Rule lab".into(), blocks, figure }
    }
}
