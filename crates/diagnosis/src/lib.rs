//! Says why a Sudoku does not have exactly one solution, and finds the typo.
//!
//! ```
//! use nineset_diagnosis::{Diagnosis, diagnose};
//! use nineset_grid::Grid;
//!
//! let printed: Grid =
//!     "...7.4.5..............837191.7..5....64.1.3...3...914.6..54..9..5.......7...9..8.".parse()?;
//! let mut typed = printed;
//! typed["r1c4".parse()?] = "4".parse().ok();
//!
//! let Diagnosis::NoSolution { repairs, .. } = diagnose(&typed) else { unreachable!() };
//! assert!(repairs.iter().any(|repair| repair.applied_to(&typed) == printed));
//! # Ok::<(), nineset_grid::ParseError>(())
//! ```

mod remedy;
mod repair;

use nineset_grid::{Candidate, Cell, CellSet, Grid, Position};
use nineset_search::{Solutions, count, solve};
pub use remedy::{Remedy, remedies};
pub use repair::Repair;
use repair::is_symmetric;

/// No puzzle with fewer givens has exactly one solution.
pub const FEWEST_GIVENS: usize = 17;

/// What some givens amount to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Diagnosis {
    /// They have exactly one solution.
    Proper,
    /// They have none.
    NoSolution {
        /// The givens whose digit stands again in one of their houses.
        clashes: CellSet,
        /// The givens without any one of which the rest have a solution. If just one given is
        /// wrong, it is among these.
        suspects: CellSet,
        /// Every single change that gives exactly one solution, row by row. Any that leave a
        /// symmetric pattern come first, since printed puzzles mostly have one.
        repairs: Vec<Repair>,
    },
    /// They have two or more.
    Several {
        /// The cells that are not the same in all solutions.
        differing: CellSet,
    },
}

/// Diagnoses a puzzle, with up to some hundreds of searches if it is not proper.
pub fn diagnose(givens: &Grid) -> Diagnosis {
    match solve(givens) {
        Solutions::One(_) => Diagnosis::Proper,
        Solutions::None => {
            let is_suspect =
                |given: &Candidate| count(&Repair::Erase(*given).applied_to(givens), 1) == 1;
            let suspects: Vec<_> = givens.digits().filter(is_suspect).collect();
            let (mut repairs, asymmetric): (Vec<_>, Vec<_>) =
                (suspects.iter().flat_map(|&given| Repair::all_for(given, givens)))
                    .filter(|repair| count(&repair.applied_to(givens), 2) == 1)
                    .partition(|repair| is_symmetric(repair.applied_to(givens).filled()));
            repairs.extend(asymmetric);
            let suspects = suspects.iter().map(|given| given.cell).collect();
            Diagnosis::NoSolution { clashes: givens.clashes(), suspects, repairs }
        }
        Solutions::Several(first, second) => {
            Diagnosis::Several { differing: differing(givens, &first, &second) }
        }
    }
}

fn differing(givens: &Grid, first: &Grid, second: &Grid) -> CellSet {
    let unlike_first =
        |other: &Grid| Cell::all().filter(|&cell| other[cell] != first[cell]).collect::<CellSet>();
    let mut differing = unlike_first(second);
    let mut position = Position::new(givens);
    for held in first.digits().filter(|held| givens[held.cell].is_none()) {
        if differing.contains(held.cell) {
            continue;
        }
        let mut without = position.clone();
        without.remove(held);
        match solve(&without) {
            Solutions::None => position.place(held),
            Solutions::One(other) => differing |= unlike_first(&other),
            Solutions::Several(other, another) => {
                differing |= unlike_first(&other) | unlike_first(&another)
            }
        }
    }
    differing
}
