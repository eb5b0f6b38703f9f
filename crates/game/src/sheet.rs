//! What is written on the board, and the moves that write it.

use nineset_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position};
use serde::{Deserialize, Serialize};

/// One of nine colours, named by the key that picks it.
pub type Colour = Digit;

/// A set of digits that each open cell has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layer {
    /// Marks around the edge. They are notes, and rule nothing out.
    Corner,
    /// Marks in the middle. They are notes, and rule nothing out.
    Centre,
    /// Candidates ruled out, on purpose or by an applied step.
    Struck,
}

/// All that a cell holds apart from its digit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Notes {
    layers: [DigitSet; 3],
    /// The colour of the cell.
    pub colour: Option<Colour>,
    /// The colour of each candidate.
    pub tints: [Option<Colour>; 9],
}

impl Notes {
    /// The digits in a layer.
    pub fn get(&self, layer: Layer) -> DigitSet {
        self.layers[layer as usize]
    }

    fn set(&mut self, layer: Layer, digits: DigitSet, on: bool) {
        let held = &mut self.layers[layer as usize];
        *held = if on { *held | digits } else { *held - digits };
    }

    fn rub_out(&mut self, digits: DigitSet) {
        self.set(Layer::Corner, digits, false);
        self.set(Layer::Centre, digits, false);
    }
}

/// One undoable change. Each sets a state, and none toggles.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant's text covers its fields")]
pub enum Move {
    /// Writes a digit in the cells, or erases theirs. `tidy` takes it out of their peers' marks.
    Enter { cells: CellSet, digit: Option<Digit>, tidy: bool },
    /// Adds digits to a layer of the cells, or takes them out.
    Note { cells: CellSet, layer: Layer, digits: DigitSet, on: bool },
    /// Erases the corner and centre marks of the cells.
    RubOut(CellSet),
    /// Colours the cells.
    Paint { cells: CellSet, colour: Option<Colour> },
    /// Colours a candidate in the cells.
    Tint { cells: CellSet, digit: Digit, colour: Option<Colour> },
    /// Erases all colour from the cells and their candidates.
    Wash(CellSet),
    /// Applies a step of the solver's.
    Step { place: Option<Candidate>, remove: Vec<Candidate>, tidy: bool },
    /// Replaces everything with these digits and struck candidates.
    Load { place: Vec<Candidate>, remove: Vec<Candidate> },
    /// Fills in the solution.
    Solve(Grid),
}

/// The board as the player has written on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    givens: Grid,
    /// The candidates that the puzzle itself lacks.
    excluded: [DigitSet; 81],
    grid: Grid,
    notes: [Notes; 81],
}

impl Sheet {
    /// The puzzle, untouched.
    pub fn new(givens: Grid) -> Self {
        Self::without(givens, &[])
    }

    /// A puzzle that starts without these candidates. No move brings them back.
    pub(crate) fn without(givens: Grid, candidates: &[Candidate]) -> Self {
        let mut excluded = [DigitSet::EMPTY; 81];
        candidates.iter().for_each(|gone| excluded[gone.cell.index()].insert(gone.digit));
        Self { givens, excluded, grid: givens, notes: [Notes::default(); 81] }
    }

    /// The givens and the player's digits.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// What a cell holds apart from its digit.
    pub fn notes(&self, cell: Cell) -> &Notes {
        &self.notes[cell.index()]
    }

    /// What the solver is told: digits and struck candidates, never notes.
    pub fn position(&self) -> Position {
        let mut position = Position::new(&self.givens);
        self.grid.digits().for_each(|entry| position.place(entry));
        for cell in position.open() {
            let struck = self.notes(cell).get(Layer::Struck) | self.excluded[cell.index()];
            struck.for_each(|digit| position.remove(Candidate::new(cell, digit)));
        }
        position
    }

    /// Makes a move. Givens never change.
    pub fn apply(&mut self, made: &Move) {
        match *made {
            Move::Enter { cells, digit, tidy } => {
                cells.for_each(|cell| self.enter(cell, digit, tidy));
            }
            Move::Note { cells, layer, digits, on } => {
                self.edit(cells, &|notes| notes.set(layer, digits, on));
            }
            Move::RubOut(cells) => self.edit(cells, &|notes| notes.rub_out(DigitSet::ALL)),
            Move::Paint { cells, colour } => self.edit(cells, &|notes| notes.colour = colour),
            Move::Tint { cells, digit, colour } => {
                self.edit(cells, &|notes| notes.tints[digit.index()] = colour);
            }
            Move::Wash(cells) => {
                self.edit(cells, &|notes| (notes.colour, notes.tints) = (None, [None; 9]));
            }
            Move::Step { place, ref remove, tidy } => self.step(place.as_slice(), remove, tidy),
            Move::Load { ref place, ref remove } => {
                (self.grid, self.notes) = (self.givens, [Notes::default(); 81]);
                self.step(place, remove, false);
            }
            Move::Solve(solution) => {
                Cell::all().for_each(|cell| self.enter(cell, solution[cell], false));
            }
        }
    }

    fn step(&mut self, place: &[Candidate], remove: &[Candidate], tidy: bool) {
        for &Candidate { cell, digit } in remove {
            let notes = &mut self.notes[cell.index()];
            notes.set(Layer::Struck, DigitSet::of(digit), true);
            notes.rub_out(DigitSet::of(digit));
        }
        place.iter().for_each(|placed| self.enter(placed.cell, Some(placed.digit), tidy));
    }

    fn enter(&mut self, cell: Cell, digit: Option<Digit>, tidy: bool) {
        if self.givens[cell].is_some() {
            return;
        }
        self.grid[cell] = digit;
        if let Some(digit) = digit.filter(|_| tidy) {
            self.edit(cell.peers(), &|notes| notes.rub_out(DigitSet::of(digit)));
        }
    }

    fn edit(&mut self, cells: CellSet, change: &dyn Fn(&mut Notes)) {
        cells.for_each(|cell| change(&mut self.notes[cell.index()]));
    }
}
