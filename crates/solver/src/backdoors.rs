//! The lucky guesses that leave nothing but singles.

use nineset_grid::{Candidate, Position};
use nineset_proof::{Outcome, RuleSet};

use crate::reasoner::Reasoner;

/// The candidates that, once placed, let singles finish the puzzle, cell by cell. Where singles finish
/// it anyway, every true candidate is one.
///
/// # Errors
/// Says what the position has instead of one solution.
///
/// ```
/// use nineset_grid::Position;
/// use nineset_solver::{FAMOUS, backdoors};
///
/// // No one digit cracks Easter Monster.
/// assert_eq!(backdoors(&Position::new(&FAMOUS[2].grid())), Ok(vec![]));
/// ```
pub fn backdoors(position: &Position) -> Result<Vec<Candidate>, Outcome> {
    let mut singles = Reasoner::new(position, RuleSet::SINGLES);
    let solution = *singles.solution().ok_or(singles.outcome)?;
    let stall = singles.reduce(position);
    let cracks = |&digit: &Candidate| {
        let mut helped = stall.clone();
        helped.place(digit);
        singles.reduce(&helped).open().is_empty()
    };
    Ok(position.all_candidates().filter(|&digit| solution.contains(digit)).filter(cracks).collect())
}
