//! What the page asks, and what the worker answers.

use nineset_explain::Frame;
use nineset_grid::{Digit, Grid, House, Position};
use nineset_proof::{Level, RuleSet};
use serde::{Deserialize, Serialize};

use crate::game::Rating;
use crate::reel::Reel;

/// A question for the solver.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant's text covers its fields")]
pub enum Request {
    /// The simplest step by these rules or, where they stall, by the fallback.
    Hint { position: Position, rules: RuleSet, fallback: RuleSet },
    /// Every step that these rules offer.
    Steps(Position, RuleSet),
    /// What a digit, a box and a line give by Shadow A or B.
    Shadow { position: Position, digit: Digit, block: House, line: House },
    /// The whole path, after the opening of the method if that is asked for.
    Path { start: Position, rules: RuleSet, opening: bool },
    /// How hard a puzzle is.
    Rate(Grid),
    /// The puzzle of this level and seed.
    Generate(Level, u64),
}

/// The solver's answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// Explained steps, perhaps none.
    Reel(Reel),
    /// Why there is no step.
    Note(Frame),
    /// How hard the puzzle is.
    Rating(Rating),
    /// A new puzzle.
    Puzzle(Level, Grid),
    /// The question has no answer.
    Nothing,
}
