//! Chooses the next step on one puzzle: the simplest rule that applies, and its best use.

use nineset_grid::{CandidateSet, Grid, Position};
use nineset_proof::{Deduction, Family, Outcome, RuleSet, Technique};
use nineset_search::Solutions;

use crate::contradiction::Survey;
use crate::finders;
use crate::sink::{Sink, Want};
use crate::view::View;

pub struct Reasoner {
    pub outcome: Outcome,
    rules: RuleSet,
    solution: Option<CandidateSet>,
    survey: Survey,
}

impl Reasoner {
    /// Counts the solutions, and keeps those of `rules` that the count allows.
    pub fn new(position: &Position, rules: RuleSet) -> Self {
        Self::with_fallback(position, rules, RuleSet::BASICS)
    }

    /// As `new`, with `fallback` as the most that a position without one solution gets.
    pub fn with_fallback(position: &Position, rules: RuleSet, fallback: RuleSet) -> Self {
        let uniqueness = RuleSet::family(Family::Uniqueness);
        let improper =
            |outcome| Self { outcome, ..Self::trusting(None, (rules & fallback) - uniqueness) };
        match nineset_search::solve(position) {
            Solutions::None => improper(Outcome::None),
            Solutions::Several(..) => improper(Outcome::Multiple),
            Solutions::One(solution) => {
                let may_assume = (rules & uniqueness).is_empty()
                    || nineset_search::count(&position.givens(), 2) == 1;
                Self::trusting(Some(solution), if may_assume { rules } else { rules - uniqueness })
            }
        }
    }

    /// For a puzzle whose givens are known to have one solution.
    pub fn trusting(solution: Option<Grid>, rules: RuleSet) -> Self {
        Self {
            outcome: Outcome::Solved,
            rules: without_needless_sizes(rules),
            solution: solution.map(|grid| grid.digits().collect()),
            survey: Survey::default(),
        }
    }

    pub fn next(&mut self, position: &Position, want: Want) -> Option<Deduction> {
        let view = View::new(position, self.solution.as_ref());
        self.rules.iter().find_map(|technique| self.uses(&view, technique, want).next())
    }

    /// Every rule's uses, simplest rule first.
    pub fn all(&mut self, position: &Position) -> Vec<Deduction> {
        let view = View::new(position, self.solution.as_ref());
        self.rules.iter().flat_map(|technique| self.uses(&view, technique, Want::All)).collect()
    }

    /// Applies rules until none applies or a constraint is empty.
    pub fn exhaust(
        &mut self,
        position: &mut Position,
        want: Want,
        mut each: impl FnMut(Deduction),
    ) {
        while !position.open().is_empty() && !self.is_stuck(position) {
            let Some(deduction) = self.next(position, want) else { return };
            deduction.apply(position);
            each(deduction);
        }
    }

    fn is_stuck(&self, position: &Position) -> bool {
        self.outcome == Outcome::None && position.contradiction().is_some()
    }

    fn uses<'a>(
        &mut self,
        view: &'a View<'a>,
        technique: Technique,
        want: Want,
    ) -> impl Iterator<Item = Deduction> + use<'a> {
        let mut sink = Sink::new(view, technique, want);
        let _ = finders::find(view, &mut self.survey, &mut sink);
        sink.into_deductions()
    }
}

/// Purge n among k open cells is Isolate k - n. So a size above four can go when every twin that it
/// could have is on.
fn without_needless_sizes(rules: RuleSet) -> RuleSet {
    let sides = [(Technique::PURGE, Technique::ISOLATE), (Technique::ISOLATE, Technique::PURGE)];
    let needless = sides.into_iter().flat_map(|(side, twins)| {
        let has_twins = move |size: &usize| rules.includes(RuleSet::of(&twins[..9 - size]));
        (5..=8).filter(has_twins).map(move |size| side[size - 1])
    });
    rules - needless.collect()
}
