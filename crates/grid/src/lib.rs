//! The vocabulary of 9x9 Sudoku.
//!
//! A [`Grid`] holds digits. A [`Position`] also knows which of them were given and which
//! [`Candidate`]s remain. The rules of the game are 324 [`Constraint`]s, each met by exactly one
//! candidate.
//!
//! ```
//! use nineset_grid::{Cell, Grid, Position};
//!
//! let grid: Grid = "8........\
//!                   ..36.....\
//!                   .7..9.2..\
//!                   .5...7...\
//!                   ....457..\
//!                   ...1...3.\
//!                   ..1....68\
//!                   ..85...1.\
//!                   .9....4..".parse()?;
//! let position = Position::new(&grid);
//! let cell: Cell = "r1c2".parse()?;
//! assert_eq!(position.candidates(cell).to_string(), "1246");
//! # Ok::<(), nineset_grid::ParseError>(())
//! ```

mod bit_set;
mod candidate;
mod candidate_set;
mod cell;
mod constraint;
mod digit;
mod geometry;
mod grid;
mod house;
mod notation;
mod position;
#[doc(hidden)]
pub mod text;

pub use bit_set::{CellSet, DigitSet};
pub use candidate::Candidate;
pub use candidate_set::CandidateSet;
pub use cell::Cell;
pub use constraint::Constraint;
pub use digit::Digit;
pub use grid::Grid;
pub use house::{House, HouseKind};
pub use notation::ParseError;
pub use position::Position;
