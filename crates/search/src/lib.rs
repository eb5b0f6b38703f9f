//! Solves Sudoku puzzles and counts their solutions by backtracking.
//!
//! [`solve`] and [`count`] use the widest vector instructions that the processor has: AVX-512, AVX2
//! or SSE, chosen at run time; NEON; simd128 in WebAssembly; or none. All of these take the same
//! steps, so a puzzle with several solutions gives the same two everywhere. [`plain`] has the same
//! two functions without vectors.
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
mod vector;

use fearless_simd::Level;

pub use puzzle::Puzzle;
pub use tally::Solutions;

use crate::tally::Tally;

/// Whether the puzzle has no solution, one or several.
pub fn solve(puzzle: &impl Puzzle) -> Solutions {
    Tally::solve(|tally| vector::search(Level::new(), &puzzle.possible_digits(), tally))
}

/// The number of solutions, or `limit` if there are more.
///
/// The time grows with the answer, and a sparse grid has more solutions than can ever be counted.
pub fn count(puzzle: &impl Puzzle, limit: u64) -> u64 {
    Tally::count(limit, |tally| vector::search(Level::new(), &puzzle.possible_digits(), tally))
}
