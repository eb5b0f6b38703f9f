use nineset_grid::{Candidate, Constraint, HouseKind, Position};
use serde::{Deserialize, Serialize};

use crate::{Level, Proof, Technique};

/// One use of a technique: what it changes and why.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    /// The rule used.
    pub technique: Technique,
    /// The digit placed. Only singles place one.
    pub place: Option<Candidate>,
    /// The candidates removed, apart from bookkeeping.
    pub remove: Vec<Candidate>,
    /// Why.
    pub proof: Proof,
}

impl Deduction {
    /// Makes the changes, without checking them.
    pub fn apply(&self, position: &mut Position) {
        self.remove.iter().for_each(|&candidate| position.remove(candidate));
        self.place.into_iter().for_each(|candidate| position.place(candidate));
    }

    /// The technique's level, except that a hidden single in a row or column is easy.
    pub fn level(&self) -> Level {
        match (self.technique, &self.proof) {
            (Technique::HiddenSingle, Proof::Only(Constraint::House(house, _)))
                if house.kind() != HouseKind::Box =>
            {
                Level::Easy
            }
            _ => self.technique.level(),
        }
    }

    /// The [size](Proof::size) of its proof, except where that runs through every way to fill a
    /// tridagon or an exocet. There, as in a fish, each constraint counts once however often it is used.
    pub fn size(&self) -> usize {
        match (self.technique, &self.proof) {
            (
                Technique::Tridagon | Technique::TridagonChain | Technique::Exocet,
                Proof::Derivation { cases, .. },
            ) => {
                let mut used = Vec::new();
                cases.iter().for_each(|case| case.add_constraints(&mut used));
                Constraint::all().filter(|constraint| used.contains(constraint)).count()
            }
            _ => self.proof.size(),
        }
    }

    /// How much effort it takes, in hundredths from 100 to about 1,200: its technique's score, plus
    /// more for a long proof where length varies.
    pub fn score(&self) -> u32 {
        const HIDDEN_SINGLE_IN_A_LINE: u32 = 150;
        if self.technique == Technique::HiddenSingle && self.level() == Level::Easy {
            return HIDDEN_SINGLE_IN_A_LINE;
        }
        let (score, growth) = self.technique.score_and_growth();
        let quarter_doublings = (self.size().max(1) as u128).saturating_pow(4).ilog2();
        score + growth * quarter_doublings / 4
    }
}

/// One entry of a [`Path`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// A proved change.
    Deduce(Deduction),
    /// The rules have stalled, so this digit is tried.
    Guess(Candidate),
    /// This constraint has no candidate left.
    Contradiction(Constraint),
    /// The position before the latest open guess returns, less that guess, which is named here.
    Backtrack(Candidate),
}

/// How many solutions a position has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Exactly one.
    Solved,
    /// Not one.
    None,
    /// More than one.
    Multiple,
}

impl Outcome {
    /// The name in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::None => "none",
            Self::Multiple => "multiple",
        }
    }
}

/// The steps from a position to its solution or, where there is not exactly one, as far as the
/// founding rules go without a guess.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path {
    /// Where it begins.
    pub start: Position,
    /// How many solutions `start` has.
    pub outcome: Outcome,
    /// The steps, in order.
    pub steps: Vec<Step>,
}

impl Path {
    /// The position before each step and, last, the one after them all. Nothing is checked.
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        let mut before_guesses = Vec::new();
        let after_steps = self.steps.iter().scan(self.start.clone(), move |position, step| {
            match step {
                Step::Deduce(deduction) => deduction.apply(position),
                Step::Guess(guess) => {
                    before_guesses.push(position.clone());
                    position.place(*guess);
                }
                Step::Contradiction(_) => {}
                Step::Backtrack(guess) => {
                    *position = before_guesses.pop().unwrap_or_else(|| position.clone());
                    position.remove(*guess);
                }
            }
            Some(position.clone())
        });
        std::iter::once(self.start.clone()).chain(after_steps)
    }

    /// The deductions, without the guesses around them.
    pub fn deductions(&self) -> impl Iterator<Item = &Deduction> {
        self.steps.iter().filter_map(|step| match step {
            Step::Deduce(deduction) => Some(deduction),
            _ => None,
        })
    }

    /// Whether any step is a guess.
    pub fn has_guess(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Guess(_)))
    }
}
