//! The candidates that fit no complete layout of their digit.
//!
//! A pattern on one digit can remove only these, so the single-digit finders look nowhere else.

use nineset_grid::{CellSet, House, HouseKind};

/// Those of `possible`, a digit's placed and candidate cells, that no layout of the digit uses.
pub fn unused(possible: CellSet) -> CellSet {
    let mut unused = CellSet::EMPTY;
    let mut untried = possible;
    while let Some(cell) = untried.next() {
        match layout(possible - unused - cell.peers(), 0) {
            Some(layout) => untried -= layout,
            None => unused.insert(cell),
        }
    }
    unused
}

/// One free cell in this row and each later one, no two in a house.
fn layout(free: CellSet, row: usize) -> Option<CellSet> {
    if row == 9 {
        return Some(free);
    }
    let mut choices = free & House::new(HouseKind::Row, row).cells();
    choices.find_map(|cell| layout(free - cell.peers(), row + 1))
}
