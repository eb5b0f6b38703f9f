//! Sudoku steps as data, and a checker that verifies their proofs.
//!
//! A [`Deduction`] names a [`Technique`], lists its effects and carries a [`Proof`]. A [`Path`] is
//! a run of [`Step`]s from a position to its end.

mod level;
mod proof;
mod rule_set;
mod step;
mod technique;

pub use level::Level;
pub use proof::{Case, Contradiction, Group, Link, Move, Proof, Within};
pub use rule_set::{RuleSet, UnknownName};
pub use step::{Deduction, Outcome, Path, Step};
pub use technique::{Family, Technique};
