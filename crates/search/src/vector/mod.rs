//! The vectorised solver: depth-first search over a board that fits in nine vectors.

mod board;
mod layout;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use fearless_simd::{Level, Simd, dispatch};
use nineset_grid::DigitSet;

use self::board::Board;
use self::layout::Stored;
use crate::plain;
use crate::tally::Tally;

/// The dead ends in a row after which the search is taken to be lost. A very hard puzzle has a few
/// hundred in all; a sparse grid with a local flaw meets it again under every filling of the rest.
const PATIENCE: u32 = 10_000;

/// Records every solution within these digits, until the tally has enough.
pub(crate) fn search(level: Level, digits: &[DigitSet; 81], tally: &mut Tally) -> ControlFlow<()> {
    dispatch!(level, simd => explore(simd, digits, tally, PATIENCE))
}

#[inline(always)]
fn explore<S: Simd>(
    simd: S,
    digits: &[DigitSet; 81],
    tally: &mut Tally,
    patience: u32,
) -> ControlFlow<()> {
    let mut board = Board::load(simd, &Stored::new(digits));
    let mut untried = Vec::with_capacity(16);
    let mut dead_ends = 0;
    loop {
        if !board.settle() {
            dead_ends += 1;
            if dead_ends >= patience {
                drop_barren(&mut untried);
                dead_ends = 0;
            }
        } else if let Some(spot) = board.best_guess() {
            untried.push(board.split(spot));
            continue;
        } else {
            let solved = board.store();
            tally.record(|| solved.grid())?;
            dead_ends = 0;
        }
        let Some(next) = untried.pop() else { return ControlFlow::Continue(()) };
        board = Board::load(simd, &next);
    }
}

/// Drops the latest branches that have no solution. The plain solver proves that quickly, as it
/// learns where the flaw is.
#[cold]
fn drop_barren(untried: &mut Vec<Stored>) {
    let mut search = plain::Search::new();
    let mut is_barren =
        |branch: &mut Stored| Tally::count(1, |tally| search.run(&branch.digits(), tally)) == 0;
    while untried.pop_if(&mut is_barren).is_some() {}
}
