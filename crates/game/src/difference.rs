//! The moves that lead from one board to another.

use nineset_grid::{Cell, CellSet, Digit, DigitSet};

use crate::{Layer, Move, Sheet};

impl Sheet {
    /// Moves that give this board the digits, marks and struck candidates of another board of the
    /// same puzzle. Colours stay as they are.
    pub fn moves_to(&self, target: &Self) -> Vec<Move> {
        let mut moves = Vec::new();
        for digit in Digit::all().map(Some).chain([None]) {
            let cells =
                cells_where(|cell| target.grid()[cell] == digit && self.grid()[cell] != digit);
            moves.extend(cells.map(|cells| Move::Enter { cells, digit, tidy: false }));
        }
        for layer in [Layer::Corner, Layer::Centre, Layer::Struck] {
            for (digit, on) in Digit::all().flat_map(|digit| [(digit, false), (digit, true)]) {
                let has = |sheet: &Self, cell| sheet.notes(cell).get(layer).contains(digit);
                let cells = cells_where(|cell| has(target, cell) == on && has(self, cell) != on);
                let digits = DigitSet::of(digit);
                moves.extend(cells.map(|cells| Move::Note { cells, layer, digits, on }));
            }
        }
        moves
    }
}

fn cells_where(test: impl Fn(Cell) -> bool) -> Option<CellSet> {
    Some(Cell::all().filter(|&cell| test(cell)).collect()).filter(|&cells| cells != CellSet::EMPTY)
}
