use std::fmt;

use nineset_grid::{Candidate, Cell, CellSet, Digit, Grid};

/// The undoing of one slip in copying a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Repair {
    /// The given should be this digit.
    Change(Candidate, Digit),
    /// The given belongs in this blank cell next to it.
    Move(Candidate, Cell),
    /// The given should not be there.
    Erase(Candidate),
}

impl Repair {
    /// The given that is taken to be wrong.
    pub fn wrong(self) -> Candidate {
        let (Self::Change(wrong, _) | Self::Move(wrong, _) | Self::Erase(wrong)) = self;
        wrong
    }

    /// The given that takes its place.
    pub fn right(self) -> Option<Candidate> {
        match self {
            Self::Change(wrong, digit) => Some(Candidate::new(wrong.cell, digit)),
            Self::Move(wrong, cell) => Some(Candidate::new(cell, wrong.digit)),
            Self::Erase(_) => None,
        }
    }

    /// The givens after the repair.
    pub fn applied_to(self, givens: &Grid) -> Grid {
        let mut repaired = *givens;
        repaired[self.wrong().cell] = None;
        if let Some(right) = self.right() {
            repaired[right.cell] = Some(right.digit);
        }
        repaired
    }

    /// Every repair of this given. A row's last cell is next to the following row's first, since
    /// that is the order of typing.
    pub(crate) fn all_for(wrong: Candidate, givens: &Grid) -> impl Iterator<Item = Self> {
        let changes = Digit::all().filter(move |&digit| digit != wrong.digit);
        let neighbours = [-1, 1, -9, 9]
            .into_iter()
            .filter_map(move |offset| Cell::new(wrong.cell.index().checked_add_signed(offset)?));
        let moves = neighbours
            .filter(|&cell| givens[cell].is_none())
            .map(move |cell| Self::Move(wrong, cell));
        changes
            .map(move |digit| Self::Change(wrong, digit))
            .chain(moves)
            .chain([Self::Erase(wrong)])
    }
}

impl fmt::Display for Repair {
    /// An instruction, such as "Change the 2 in r1c4 to 7".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.wrong();
        match self {
            Self::Change(_, right) => write!(f, "Change the {digit} in {cell} to {right}"),
            Self::Move(_, right) => write!(f, "Move the {digit} from {cell} to {right}"),
            Self::Erase(_) => write!(f, "Erase the {digit} in {cell}"),
        }
    }
}

/// Whether a half turn leaves the cells the same.
pub(crate) fn is_symmetric(cells: CellSet) -> bool {
    cells.into_iter().all(|cell| cells.contains(Cell::at(80 - cell.index())))
}
