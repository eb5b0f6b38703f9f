//! Why a cell holds its digit, or why it cannot hold another.

use nineset_grid::{Candidate, Cell, Position};
use serde::{Deserialize, Serialize};

use crate::Deduction;

/// What a [`Reason`] sets out to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Which digit this cell holds.
    Place(Cell),
    /// That this cell does not hold this digit.
    RuleOut(Candidate),
}

impl Goal {
    /// The cell that is asked about.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Place(cell) | Self::RuleOut(Candidate { cell, .. }) => cell,
        }
    }

    /// Whether the position already shows it: the cell is filled, or the digit is gone from it.
    pub fn is_reached(self, position: &Position) -> bool {
        match self {
            Self::Place(cell) => position.filled().contains(cell),
            Self::RuleOut(Candidate { cell, digit }) => {
                !position.possible_digits(cell).contains(digit)
            }
        }
    }
}

/// A run of deductions whose last one reaches a goal. There are none if `start` already shows it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// Where it begins.
    pub start: Position,
    /// What it shows.
    pub goal: Goal,
    /// The deductions, in order.
    pub steps: Vec<Deduction>,
}

impl Reason {
    /// Puts the parts together. [`check_reason`](crate::check_reason) says whether they hold.
    pub fn new(start: Position, goal: Goal, steps: Vec<Deduction>) -> Self {
        Self { start, goal, steps }
    }

    /// The position before each step and, last, the one after them all. Nothing is checked.
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        let after_steps = self.steps.iter().scan(self.start.clone(), |position, step| {
            step.apply(position);
            Some(position.clone())
        });
        std::iter::once(self.start.clone()).chain(after_steps)
    }

    /// The sizes of its steps, added up.
    pub fn size(&self) -> usize {
        self.steps.iter().map(Deduction::size).sum()
    }
}
