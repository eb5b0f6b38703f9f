//! What each cell shows, as plain data.

use std::ops::{Index, IndexMut};

use nineset_explain::{Mark, Role};
use nineset_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Position};

use crate::reel::Snapshot;
use crate::{Colour, Reading};

/// Who wrote a digit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Ink {
    /// The puzzle's maker.
    Given,
    /// The player, or a proved step.
    #[default]
    Entered,
    /// A guess that is still open.
    Guess,
    /// A step that rests on an open guess.
    Tentative,
}

/// What one cell shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Face {
    /// Its digit.
    pub value: Option<Digit>,
    /// Who wrote that.
    pub ink: Ink,
    /// The candidates in their fixed slots.
    pub slots: DigitSet,
    /// Candidates that are gone, but shown struck out in their slots.
    pub struck: DigitSet,
    /// The candidates that an explanation picks out.
    pub marked: DigitSet,
    /// The bookkeeper's bottom line, by digit, where the two lines replace the slots.
    pub counts: Option<[u8; 9]>,
    /// The player's corner marks.
    pub corner: DigitSet,
    /// The player's centre marks.
    pub centre: DigitSet,
    /// The cell's colour.
    pub colour: Option<Colour>,
    /// Each candidate's colour.
    pub tints: [Option<Colour>; 9],
    /// The digit to pick out, as the value or among the marks.
    pub lit: Option<Digit>,
    /// A digit that a rewind has just taken away.
    pub undone: Option<Digit>,
    /// Whether a step has just placed the digit.
    pub is_fresh: bool,
    /// Whether it is selected.
    pub is_selected: bool,
    /// Whether it shares a house with the selected cell.
    pub is_peer: bool,
    /// Whether it is picked out for having two candidates.
    pub is_pair: bool,
    /// Whether its digit clashes with another.
    pub is_clash: bool,
}

impl Face {
    /// Every digit that it shows as a pencil mark.
    pub fn pencilled(&self) -> DigitSet {
        self.slots | self.corner | self.centre
    }
}

/// What all 81 cells show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Faces(Vec<Face>);

impl Faces {
    /// The digits of a position, without candidates.
    pub fn of(position: &Position) -> Self {
        let face = |cell| Face {
            value: position.value(cell),
            ink: if position.given_cells().contains(cell) { Ink::Given } else { Ink::Entered },
            ..Face::default()
        };
        Self(Cell::all().map(face).collect())
    }

    /// Shows every candidate of the position.
    #[must_use]
    pub fn with_candidates(mut self, position: &Position) -> Self {
        position.open().for_each(|cell| self[cell].slots = position.candidates(cell));
        self
    }

    /// Shows these cells as selected.
    #[must_use]
    pub fn with_selection(mut self, cells: CellSet) -> Self {
        cells.for_each(|cell| self[cell].is_selected = true);
        self
    }

    /// Shows the candidates that the reasoning relies on, once it has begun.
    #[must_use]
    pub fn with_reading(mut self, reading: &Reading) -> Self {
        if reading.is_reasoning() {
            Cell::all().for_each(|cell| self.pencil(cell, reading.explanation().relied_on(cell)));
        }
        self.with_marks(&reading.marks())
    }

    /// Shows the candidates that these marks are drawn on.
    #[must_use]
    pub fn with_marks(mut self, marks: &[Mark]) -> Self {
        for mark in marks {
            let groups = match *mark {
                Mark::Candidates(group, _) => [group; 2],
                Mark::Strong(from, to) | Mark::Weak(from, to) => [from, to],
                _ => continue,
            };
            for Candidate { cell, digit } in groups.into_iter().flat_map(|g| g.candidates()) {
                self.pencil(cell, DigitSet::of(digit));
            }
        }
        self.stressing(marks)
    }

    /// Picks out the marked candidates, apart from those that are drawn struck out.
    pub(crate) fn stressing(mut self, marks: &[Mark]) -> Self {
        for mark in marks {
            let Mark::Candidates(group, role) = *mark else { continue };
            for cell in group.cells {
                match role {
                    Role::Removed | Role::Excluded => self[cell].marked.remove(group.digit),
                    _ => self[cell].marked.insert(group.digit),
                }
            }
        }
        self
    }

    /// The board `after` a step, with what has gone since `before` on its way out.
    pub(crate) fn of_scene(givens: CellSet, before: &Snapshot, after: &Snapshot) -> Self {
        let face = |cell: Cell| {
            let left = |board: &Snapshot| board.candidates.get(cell.index()).copied();
            let (value, slots) = (after.grid[cell], left(after).unwrap_or_default());
            let inks = [
                (givens, Ink::Given),
                (after.guessed, Ink::Guess),
                (after.tentative, Ink::Tentative),
            ];
            Face {
                value,
                ink: inks.iter().find(|ink| ink.0.contains(cell)).map_or(Ink::Entered, |ink| ink.1),
                slots,
                struck: left(before).filter(|_| value.is_none()).unwrap_or_default() - slots,
                undone: before.grid[cell].filter(|_| value.is_none()),
                is_fresh: value.is_some() && before.grid[cell].is_none(),
                ..Face::default()
            }
        };
        Self(Cell::all().map(face).collect())
    }

    /// Shows candidates in their slots. The player's own marks stay, for a view to draw there too.
    fn pencil(&mut self, cell: Cell, digits: DigitSet) {
        let face = &mut self[cell];
        if face.value.is_none() && !digits.is_empty() {
            face.slots |= digits;
            face.struck -= digits;
            face.counts = None;
        }
    }
}

impl Index<Cell> for Faces {
    type Output = Face;

    fn index(&self, cell: Cell) -> &Face {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Faces {
    fn index_mut(&mut self, cell: Cell) -> &mut Face {
        &mut self.0[cell.index()]
    }
}

/// For each digit, the fewest other cells that have it as a candidate in one of the cell's houses.
/// So 0, under a candidate, marks an Only Candidate.
pub fn bookkeeper_counts(position: &Position, cell: Cell) -> [u8; 9] {
    std::array::from_fn(|index| {
        let rivals = position.places(Digit::at(index)).without(cell);
        let counts = cell.houses().map(|house| (rivals & house.cells()).len() as u8);
        counts.into_iter().fold(u8::MAX, u8::min)
    })
}
