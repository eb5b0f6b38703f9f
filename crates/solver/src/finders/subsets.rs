//! Purge and Isolate: one search over a house's matrix of cells and digits, seen from either side.

use std::ops::ControlFlow::Continue;

use nineset_grid::{CandidateSet, CellSet, Constraint, DigitSet, House};
use nineset_proof::Proof;

use crate::sink::{Flow, Sink};
use crate::view::{Matrix, View, bits, houses_by_ease};

/// Calls `found` with each set of `size` rows whose bits lie in exactly `width` columns, and with
/// those columns. Rows that are not in `usable` are passed over.
pub fn confined_rows(
    matrix: &Matrix,
    usable: u16,
    [size, width]: [usize; 2],
    found: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    fn extend(
        matrix: &Matrix,
        (rows, columns): (u16, u16),
        mut spare: u16,
        [missing, width]: [u32; 2],
        found: &mut dyn FnMut(u16, u16) -> Flow,
    ) -> Flow {
        if missing == 0 {
            return if columns.count_ones() == width { found(rows, columns) } else { Continue(()) };
        }
        while spare.count_ones() >= missing {
            let row = spare.trailing_zeros();
            spare &= spare - 1;
            let wider = columns | matrix[row as usize];
            if wider.count_ones() <= width {
                extend(matrix, (rows | 1 << row, wider), spare, [missing - 1, width], found)?;
            }
        }
        Continue(())
    }
    let is_narrow = |&row: &usize| (1..=width).contains(&(matrix[row].count_ones() as usize));
    let narrow = bits(usable).filter(is_narrow).fold(0, |rows, row| rows | 1 << row);
    extend(matrix, (0, 0), narrow, [size as u32, width as u32], found)
}

/// All nine rows of a matrix.
pub const EVERY_ROW: u16 = 0x1ff;

pub fn naked(view: &View, size: usize, sink: &mut Sink) -> Flow {
    for house in houses_with_room(view, size) {
        let matrix = std::array::from_fn(|slot| view.candidates(house.cell(slot)).bits());
        confined_rows(&matrix, EVERY_ROW, [size; 2], &mut |slots, digits| {
            let (cells, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
            // Cells that also share a second house clear that one too.
            let seen = cells.common_peers();
            let mut removed = CandidateSet::EMPTY;
            digits.for_each(|digit| removed[digit] = view.open[digit] & seen);
            if !removed.cells().meets(house.cells()) {
                return Continue(());
            }
            sink.remove(removed, size, || Proof::Cover {
                bases: cells.map(Constraint::Cell).collect(),
                covers: in_house(house, digits),
            })
        })?;
    }
    Continue(())
}

pub fn hidden(view: &View, size: usize, sink: &mut Sink) -> Flow {
    for house in houses_with_room(view, size) {
        confined_rows(view.slots(house), EVERY_ROW, [size; 2], &mut |digits, slots| {
            let (cells, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
            let mut removed = CandidateSet::EMPTY;
            (!digits).for_each(|digit| removed[digit] = view.open[digit] & cells);
            sink.remove(removed, size, || Proof::Cover {
                bases: in_house(house, digits),
                covers: cells.map(Constraint::Cell).collect(),
            })
        })?;
    }
    Continue(())
}

fn houses_with_room(view: &View, size: usize) -> impl Iterator<Item = House> {
    let open = view.position.open();
    houses_by_ease().filter(move |house| (house.cells() & open).len() > size)
}

fn cells_at(house: House, slots: u16) -> CellSet {
    bits(slots).map(|slot| house.cell(slot)).collect()
}

fn in_house(house: House, digits: DigitSet) -> Vec<Constraint> {
    digits.map(|digit| Constraint::House(house, digit)).collect()
}
