//! Solves Sudoku puzzles and counts their solutions by backtracking.
//!
//! ```
//! use nineset_grid::Grid;
//! use nineset_search::{Solutions, count, solve};
//!
//! let puzzle: Grid =
//!     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
//! assert!(matches!(solve(&puzzle), Solutions::One(grid) if grid.is_solved()));
//! assert_eq!(count(&Grid::EMPTY, 1000), 1000);
//! # Ok::<(), nineset_grid::ParseError>(())
//! ```

pub mod plain;
mod puzzle;
mod tally;

pub use plain::{count, solve};
pub use puzzle::Puzzle;
pub use tally::Solutions;
