//! Selecting cells and writing in them.

use nineset_grid::{Cell, CellSet, Digit, DigitSet};

use super::{Session, ShadowPick, Tool};
use crate::{Colour, Layer, Move, Notes, Preference, View};

/// What a digit key does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Enters the digit.
    Digit,
    /// Toggles a corner mark or, while candidates are automatic, strikes one out.
    Corner,
    /// Toggles a centre mark or, while candidates are automatic, strikes one out.
    Centre,
    /// Colours cells.
    Colour,
    /// Colours that candidate with the brush.
    Tint,
}

impl Session {
    /// What a digit key does now.
    pub fn mode(&self) -> Mode {
        self.held.unwrap_or(self.mode)
    }

    /// What a digit key does when no modifier is held.
    pub fn chosen_mode(&self) -> Mode {
        self.mode
    }

    /// The selected cells.
    pub fn selection(&self) -> CellSet {
        self.selection
    }

    /// The cell that the arrow keys move from.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The digit picked on the keypad with no cell to go in.
    pub fn armed(&self) -> Option<Digit> {
        self.armed
    }

    /// The colour for candidates.
    pub fn brush(&self) -> Colour {
        self.brush
    }

    /// How many more times a digit must be placed.
    pub fn remaining(&self, digit: Digit) -> usize {
        let placed = self.position.possible_cells(digit) & self.position.filled();
        9_usize.saturating_sub(placed.len())
    }

    pub(super) fn pick(&mut self, cell: Cell, extend: bool) {
        self.cursor = cell;
        if let Tool::Shadow(pick) = self.tool {
            self.selection = CellSet::of(cell);
            return self.open_tool(Tool::Shadow(pick.with_cell(cell)));
        }
        self.selection = match (extend, self.selection.contains(cell)) {
            (false, _) => CellSet::of(cell),
            (true, false) => self.selection.with(cell),
            (true, true) => self.selection.without(cell),
        };
        match self.armed.filter(|_| self.settings.has(Preference::DigitFirst)) {
            Some(digit) => self.stamp(cell, digit),
            None => self.armed = None,
        }
    }

    pub(super) fn drag(&mut self, cell: Cell) {
        if self.armed.is_none() && cell != self.cursor {
            self.cursor = cell;
            self.selection.insert(cell);
        }
    }

    pub(super) fn focus(&mut self, cell: Cell) {
        if cell != self.cursor || self.selection.is_empty() {
            (self.cursor, self.selection) = (cell, CellSet::of(cell));
        }
    }

    pub(super) fn walk(&mut self, rows: i8, columns: i8, extend: bool) {
        if !self.selection.is_empty() {
            let shifted = |offset: usize, by: i8| (offset + 9).saturating_add_signed(by.into());
            let (row, column) = (self.cursor.row().offset(), self.cursor.column().offset());
            self.cursor = Cell::from_row_column(shifted(row, rows), shifted(column, columns));
        }
        self.selection = if extend { self.selection } else { CellSet::EMPTY }.with(self.cursor);
    }

    pub(super) fn escape(&mut self) {
        if self.tool == Tool::Path || (self.selection.is_empty() && self.armed.is_none()) {
            self.open_tool(Tool::None);
        } else {
            (self.selection, self.armed) = (CellSet::EMPTY, None);
        }
    }

    pub(super) fn pad(&mut self, digit: Digit) {
        if self.settings.has(Preference::DigitFirst) {
            self.selection = CellSet::EMPTY;
        }
        self.press(digit, self.held);
    }

    pub(super) fn press(&mut self, digit: Digit, mode: Option<Mode>) {
        if let Tool::Shadow(pick) = self.tool {
            self.open_tool(Tool::Shadow(ShadowPick { digit: Some(digit), ..pick }));
        } else if self.selection.is_empty() {
            self.armed = Some(digit).filter(|_| self.armed != Some(digit));
        } else {
            self.write(self.selection, digit, mode.unwrap_or(self.mode));
        }
    }

    /// Digit-first entry, where a second press on a cell takes the digit out again.
    fn stamp(&mut self, cell: Cell, digit: Digit) {
        let cells = CellSet::of(cell);
        if self.mode() == Mode::Digit && self.sheet.grid()[cell] == Some(digit) {
            self.play(Move::Enter { cells, digit: None, tidy: false });
        } else {
            self.write(cells, digit, self.mode());
        }
    }

    fn write(&mut self, cells: CellSet, digit: Digit, mode: Mode) {
        let open = cells & self.position.open();
        let made = match mode {
            Mode::Digit => {
                let tidy = self.settings.has(Preference::TidyNotes);
                Move::Enter { cells, digit: Some(digit), tidy }
            }
            Mode::Corner | Mode::Centre if self.view() != View::Notes => {
                let live = open & self.position.places(digit);
                let (cells, on) = if live.is_empty() { (open, false) } else { (live, true) };
                Move::Note { cells, layer: Layer::Struck, digits: DigitSet::of(digit), on }
            }
            Mode::Corner | Mode::Centre => {
                let layer = if mode == Mode::Corner { Layer::Corner } else { Layer::Centre };
                let on = self.any(open, &|notes| !notes.get(layer).contains(digit));
                let note =
                    |layer, on| Move::Note { cells: open, layer, digits: DigitSet::of(digit), on };
                // A mark says that the digit is possible, so it is no longer struck out.
                let unstrike = on.then(|| note(Layer::Struck, false));
                return self.make(unstrike.into_iter().chain([note(layer, on)]));
            }
            Mode::Colour => {
                let on = self.any(cells, &|notes| notes.colour != Some(digit));
                Move::Paint { cells, colour: on.then_some(digit) }
            }
            Mode::Tint => {
                let faces = self.faces();
                let cells = open.filter(|&cell| faces[cell].pencilled().contains(digit)).collect();
                let on = self.any(cells, &|notes| notes.tints[digit.index()] != Some(self.brush));
                Move::Tint { cells, digit, colour: on.then_some(self.brush) }
            }
        };
        self.play(made);
    }

    pub(super) fn erase(&mut self) {
        let (cells, digits) = (self.selection, DigitSet::ALL);
        let open = cells & self.position.open();
        let marks = match self.view() {
            View::Notes => Move::RubOut(open),
            _ => Move::Note { cells: open, layer: Layer::Struck, digits, on: false },
        };
        let mut layers =
            [Move::Enter { cells, digit: None, tidy: false }, marks, Move::Wash(cells)];
        if matches!(self.mode(), Mode::Colour | Mode::Tint) {
            layers.rotate_right(1);
        }
        if let Some(first) = layers.into_iter().find(|layer| self.changes(layer)) {
            self.play(first);
        }
    }

    fn any(&self, mut cells: CellSet, test: &dyn Fn(&Notes) -> bool) -> bool {
        cells.any(|cell| test(self.sheet.notes(cell)))
    }

    fn changes(&self, made: &Move) -> bool {
        let mut sheet = self.sheet.clone();
        sheet.apply(made);
        sheet != self.sheet
    }

    /// Makes a move, unless it would change nothing or the board is showing a path.
    pub(super) fn play(&mut self, made: Move) {
        self.make([made]);
    }

    /// Makes a move that changes the whole board, and so ends whatever was being explained.
    pub(super) fn replace(&mut self, made: Move) {
        self.open_tool(Tool::None);
        self.play(made);
    }

    pub(super) fn wind(&mut self, by: isize) {
        self.sync();
        let standing = self.game.moves().len();
        if self.tool != Tool::Path {
            self.game.wind_to(standing.saturating_add_signed(by));
        }
        if self.game.moves().len() != standing {
            self.commit();
        }
    }
}
