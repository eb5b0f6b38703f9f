//! What each cell shows, as plain data.

use std::ops::{Index, IndexMut};

use nineset_explain::{Mark, Role};
use nineset_game::{Board, Colour, Layer};
use nineset_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Position};

use crate::step::StagedExplanation;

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
pub struct CellView {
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
    /// Whether those stand in the corners and the centre, and not in the slots.
    pub has_corner_style: bool,
    /// Up to this many candidates are drawn large, as on a diagram. It is 2 at most.
    pub most_magnified: u8,
    /// The notes that a digit has just ruled out, on their way off.
    pub leaving: DigitSet,
    /// How far it is from where a ripple starts, and which of two ripples that is.
    pub ripple: Option<(u8, bool)>,
    /// In a finished game, when it was filled: from 0 for the first eighth to 7 for the last.
    pub order: Option<u8>,
    /// In a film, how far its digit has landed or its struck candidates have fallen.
    pub phase: Option<u8>,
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
    /// Whether its digit is marked as not the true one.
    pub is_wrong: bool,
    /// Whether the reasoning on show has no use for it.
    pub is_dimmed: bool,
}

impl CellView {
    pub const LAST_PHASE: u8 = 8;

    /// Every digit that it shows as a pencil mark.
    pub fn pencilled(&self) -> DigitSet {
        self.slots | self.corner | self.centre
    }
}

/// What all 81 cells show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BoardView(Vec<CellView>);

impl BoardView {
    /// The digits of a position, without candidates.
    pub fn of(position: &Position) -> Self {
        let shown = |cell| CellView {
            value: position.value(cell),
            ink: if position.given_cells().contains(cell) { Ink::Given } else { Ink::Entered },
            ..CellView::default()
        };
        Self(Cell::all().map(shown).collect())
    }

    /// Shows every candidate of the position.
    #[must_use]
    pub fn with_candidates(mut self, position: &Position) -> Self {
        position.open().for_each(|cell| self[cell].slots = position.candidates(cell));
        self
    }

    /// Shows the colours that the player has given to the cells and candidates of a board.
    #[must_use]
    pub fn with_colours(mut self, board: &Board) -> Self {
        for cell in Cell::all() {
            (self[cell].colour, self[cell].tints) =
                (board.notes(cell).colour, board.notes(cell).tints);
        }
        self
    }

    /// Shows the corner and centre marks of a board.
    #[must_use]
    pub fn with_own_marks(mut self, board: &Board, has_corner_style: bool) -> Self {
        for cell in Cell::all().filter(|&cell| self[cell].value.is_none()).collect::<CellSet>() {
            self[cell].has_corner_style = has_corner_style;
            self[cell].corner = board.notes(cell).get(Layer::Corner);
            self[cell].centre = board.notes(cell).get(Layer::Centre);
        }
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
    pub fn with_explanation(mut self, staged: &StagedExplanation) -> Self {
        if staged.is_reasoning() {
            Cell::all().for_each(|cell| self.pencil(cell, staged.explanation().relied_on(cell)));
            self = self
                .dimmed_around(&staged.explanation().marks(usize::MAX))
                .undimmed(&staged.marks());
        }
        self.with_marks(&staged.marks())
    }

    /// The same on a diagram, which has already dimmed what does not matter.
    #[must_use]
    pub fn with_lesson(mut self, staged: &StagedExplanation) -> Self {
        Cell::all().for_each(|cell| self.pencil(cell, staged.explanation().relied_on(cell)));
        self.with_diagram_marks(&staged.marks())
    }

    /// A house's frame leaves the diagram's other digits in it dimmed.
    #[must_use]
    pub fn with_diagram_marks(self, marks: &[Mark]) -> Self {
        let pointed =
            Vec::from_iter(marks.iter().copied().filter(|it| !matches!(it, Mark::House(..))));
        self.with_marks(marks).undimmed(&pointed)
    }

    /// Dims every cell that these marks have no use for. With none, nothing is dimmed.
    #[must_use]
    pub fn dimmed_around(mut self, marks: &[Mark]) -> Self {
        Cell::all().for_each(|cell| self[cell].is_dimmed = !marks.is_empty());
        self.undimmed(marks)
    }

    #[must_use]
    pub(crate) fn undimmed(mut self, marks: &[Mark]) -> Self {
        let filled: CellSet = Cell::all().filter(|&cell| self[cell].value.is_some()).collect();
        let used = |mark: &Mark| match *mark {
            Mark::House(house, _) => house.cells() & filled,
            Mark::Cells(cells, _) => cells,
            Mark::Candidates(group, _) => group.cells,
            Mark::Sight(from, to) => CellSet::of(from).with(to),
            Mark::Strong(from, to) | Mark::Weak(from, to) => from.cells | to.cells,
        };
        marks.iter().flat_map(used).for_each(|cell| self[cell].is_dimmed = false);
        self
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

    /// Shows candidates in their slots. The player's own marks stay, for a view to draw there too.
    fn pencil(&mut self, cell: Cell, digits: DigitSet) {
        let shown = &mut self[cell];
        if shown.value.is_none() && !digits.is_empty() {
            shown.slots |= digits;
            shown.struck -= digits;
            shown.counts = None;
        }
    }
}

impl Index<Cell> for BoardView {
    type Output = CellView;

    fn index(&self, cell: Cell) -> &CellView {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for BoardView {
    fn index_mut(&mut self, cell: Cell) -> &mut CellView {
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
