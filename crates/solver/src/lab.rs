//! How few rules are enough?
//!
//! ```
//! use nineset_grid::Position;
//! use nineset_proof::{Level, RuleSet};
//! use nineset_solver::{Symmetry, generate, lab};
//!
//! let position = Position::new(&generate(Level::Medium, Symmetry::Rotational, 3).unwrap());
//! assert!(!lab::finishes(&position, RuleSet::SINGLES));
//!
//! let rules = lab::minimal(&position).unwrap();
//! assert!(lab::finishes(&position, rules));
//! assert!(rules.iter().all(|rule| !lab::finishes(&position, rules.without(rule))));
//! ```

use std::cmp::Reverse;

use nineset_grid::Position;
use nineset_proof::{Outcome, RuleSet, Technique};

use crate::reasoner::{Reasoner, is_finished};
use crate::sink::Want;

/// Whether the rules leave one candidate in every cell, with no guess.
pub fn finishes(position: &Position, rules: RuleSet) -> bool {
    let mut reasoner = Reasoner::new(position, rules);
    reasoner.outcome == Outcome::Solved && is_finished(&reasoner.reduce(position))
}

/// The further rules that would each make a step where `rules` stall.
pub fn next_rules(position: &Position, rules: RuleSet) -> RuleSet {
    let mut reasoner = Reasoner::lenient(position, rules);
    let stall = reasoner.reduce(position);
    let moves_on =
        |&rule: &Technique| reasoner.using(rule.into()).next(&stall, Want::Any).is_some();
    (RuleSet::ALL - rules).iter().filter(moves_on).collect()
}

/// A set of rules that finishes the puzzle and from which none can be dropped, or `None` if no set
/// finishes it. Harder rules are dropped first, so simple ones are preferred.
pub fn minimal(position: &Position) -> Option<RuleSet> {
    let mut reasoner = Reasoner::new(position, RuleSet::ALL);
    if reasoner.outcome != Outcome::Solved {
        return None;
    }
    // A run that finishes also shows which of its rules it never used.
    let used_to_finish = |reasoner: &mut Reasoner| {
        let (mut reduced, mut used) = (position.clone(), RuleSet::EMPTY);
        reasoner.exhaust(&mut reduced, Want::Any, |step| used = used.with(step.technique));
        is_finished(&reduced).then_some(used)
    };
    let mut rules = used_to_finish(&mut reasoner)?;
    loop {
        let before = rules;
        for rule in before.iter().rev() {
            if rules.contains(rule) {
                rules = used_to_finish(&mut reasoner.using(rules.without(rule))).unwrap_or(rules);
            }
        }
        // A pattern can depend on the order of earlier steps, so only a whole idle pass is proof.
        if rules == before {
            return Some(rules);
        }
    }
}

/// Adds rules to a set one at a time, each the one that finishes the most of a collection.
///
/// Ties go to the rule that removes the most candidates, then to the simplest. Singles come before
/// other rules, and forcing chains and contradiction only when nothing else helps: they would
/// otherwise win at once and show nothing about the rest.
pub struct Growth {
    rules: RuleSet,
    total: usize,
    finished: usize,
    stalls: Vec<(Reasoner, Position)>,
}

impl Growth {
    /// Starts from `rules`. Puzzles without exactly one solution count, and are never finished.
    pub fn new(puzzles: impl IntoIterator<Item = Position>, rules: RuleSet) -> Self {
        let mut growth = Self { rules, total: 0, finished: 0, stalls: Vec::new() };
        for puzzle in puzzles {
            growth.total += 1;
            let reasoner = Reasoner::new(&puzzle, rules);
            if reasoner.outcome == Outcome::Solved {
                growth.take_on(reasoner, &puzzle);
            }
        }
        growth
    }

    /// The set so far.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// How many puzzles the set finishes.
    pub fn finished(&self) -> usize {
        self.finished
    }

    /// How many puzzles there are.
    pub fn total(&self) -> usize {
        self.total
    }

    /// Adds the most useful rule and names it. At `None`, the rules outside the set add nothing.
    /// `progress` gets the share of this round that is done.
    pub fn advance(&mut self, progress: &mut dyn FnMut(f32)) -> Option<Technique> {
        let tiers = [
            RuleSet::SINGLES,
            RuleSet::PATTERNS,
            RuleSet::up_to(Technique::Contradiction1),
            RuleSet::up_to(Technique::Contradiction2),
            RuleSet::ALL,
        ];
        let mut weighed = self.rules;
        let best = tiers.into_iter().find_map(|tier| {
            let choices = tier - weighed;
            weighed = weighed | tier;
            self.most_useful(choices, progress)
        })?;
        self.rules = self.rules.with(best);
        for (reasoner, stall) in std::mem::take(&mut self.stalls) {
            self.take_on(reasoner.using(self.rules), &stall);
        }
        Some(best)
    }

    fn take_on(&mut self, mut reasoner: Reasoner, position: &Position) {
        let stall = reasoner.reduce(position);
        if is_finished(&stall) {
            self.finished += 1;
        } else {
            self.stalls.push((reasoner, stall));
        }
    }

    fn most_useful(&self, choices: RuleSet, progress: &mut dyn FnMut(f32)) -> Option<Technique> {
        // For each choice: puzzles finished, and candidates removed.
        let mut gains: Vec<_> = choices.iter().map(|rule| (0, 0, Reverse(rule))).collect();
        for (index, (reasoner, stall)) in self.stalls.iter().enumerate() {
            for (finished, removed, Reverse(rule)) in &mut gains {
                if reasoner.using((*rule).into()).next(stall, Want::Any).is_some() {
                    let further = reasoner.using(self.rules.with(*rule)).reduce(stall);
                    *finished += usize::from(is_finished(&further));
                    *removed += stall.all_candidates().count() - further.all_candidates().count();
                }
            }
            progress((index + 1) as f32 / self.stalls.len() as f32);
        }
        let (_, removed, Reverse(rule)) = gains.into_iter().max()?;
        (removed > 0).then_some(rule)
    }
}
