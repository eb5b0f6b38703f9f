//! Lists the almost locked sets: cells of one house with one digit more than cells.

use nineset_grid::{CellSet, DigitSet, House};

use crate::view::View;

#[derive(Clone, Copy)]
pub struct Als {
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Every set of two or more cells, smallest first, except those that hold a locked set: such a set
/// says nothing that its parts do not.
pub fn list(view: &View) -> Vec<Als> {
    let mut sets = Vec::with_capacity(512);
    let mut digits_of = [DigitSet::EMPTY; 512];
    for house in House::all() {
        let open: Vec<_> = (house.cells() & view.position.open()).collect();
        let whole = (1_usize << open.len()) - 1;
        let mut locked = Vec::new();
        for subset in 1..whole {
            let lowest = open[subset.trailing_zeros() as usize];
            let digits = digits_of[subset & (subset - 1)] | view.candidates(lowest);
            digits_of[subset] = digits;
            let size = subset.count_ones() as usize;
            if digits.len() > size + 1 || locked.iter().any(|&part| part & !subset == 0) {
                continue;
            }
            if digits.len() <= size {
                locked.push(subset);
                continue;
            }
            let cells: CellSet =
                crate::view::bits(subset as u16).map(|index| open[index]).collect();
            if size > 1 && cells.common_houses().next() == Some(house) {
                sets.push(Als { cells, digits });
            }
        }
    }
    sets.sort_by_key(|set| set.digits.len());
    sets
}
