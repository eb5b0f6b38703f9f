//! What makes a puzzle that puzzle: its givens and, in a Sukaku, the candidates that it starts with.

use nineset_grid::{Candidate, Position};
use nineset_search::Solutions;
use nineset_search::plain::solve;

/// No classic puzzle with one solution has fewer.
const FEWEST_GIVENS: usize = 17;

/// The puzzle that a position comes from. Struck candidates are a player's work, unless the givens
/// are no puzzle without them.
pub(crate) fn behind(position: &Position) -> Position {
    let mut puzzle = Position::new(&position.givens());
    let is_sukaku = !position.struck().is_empty()
        && (position.given_cells().len() < FEWEST_GIVENS
            || matches!(
                (solve(&puzzle), solve(position)),
                (Solutions::Several(..), Solutions::One(_))
            ));
    if is_sukaku {
        let is_gone = |c: &Candidate| !position.possible_digits(c.cell).contains(c.digit);
        let gone: Vec<Candidate> = puzzle.all_candidates().filter(is_gone).collect();
        gone.into_iter().for_each(|candidate| puzzle.remove(candidate));
    }
    puzzle
}

/// The givens as a line and, for a Sukaku, its candidates as a link has them.
pub(crate) fn id(puzzle: &Position) -> String {
    let givens = puzzle.givens().to_string();
    match nineset_formats::link::encode_progress(puzzle) {
        Some(candidates) => format!("{givens}-{candidates}"),
        None => givens,
    }
}
