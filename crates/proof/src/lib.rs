//! Sudoku steps as data, and a checker that verifies their proofs.
//!
//! A [`Deduction`] names a [`Technique`], lists its effects and carries a [`Proof`]. A [`Path`] is
//! a run of [`Step`]s from a position to its end, and a [`Reason`] a run of deductions to a
//! [`Goal`]. [`check_deduction`], [`check_path`] and [`check_reason`] verify them. They search for
//! nothing and never look at the solution, and this crate cannot see the finders.
//!
//! ```
//! use nineset_grid::Position;
//! use nineset_proof::{Deduction, Proof, Technique, Uniqueness, check_deduction};
//!
//! let position = Position::new(&format!("12345678{}", ".".repeat(73)).parse()?);
//! let mut step = Deduction {
//!     technique: Technique::NakedSingle,
//!     place: Some("9r1c9".parse()?),
//!     remove: vec![],
//!     proof: Proof::Only("r1c9".parse()?),
//! };
//! assert!(check_deduction(&position, &step, Uniqueness::Unknown).is_ok());
//!
//! // The right digit for a wrong reason: other rows have room for the 9 of column 9.
//! step.technique = Technique::HiddenSingle;
//! step.proof = Proof::Only("9c9".parse()?);
//! assert!(check_deduction(&position, &step, Uniqueness::Unknown).is_err());
//! # Ok::<(), nineset_grid::ParseError>(())
//! ```

mod check;
mod family;
mod level;
mod pattern;
mod proof;
mod reason;
mod rule_set;
mod step;
mod technique;
mod unknown_name;

pub use check::{
    Checker, PathRefusal, Refusal, Uniqueness, check_deduction, check_path, check_reason,
};
pub use family::Family;
pub use level::Level;
pub use pattern::{Exocet, SkLoop, Tridagon};
pub use proof::{Case, Contradiction, Group, Link, Move, Proof, Within};
pub use reason::{Goal, Reason};
pub use rule_set::RuleSet;
pub use step::{Deduction, Outcome, Path, Step};
pub use technique::Technique;
pub use unknown_name::UnknownName;
