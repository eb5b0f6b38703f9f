//! How the board answers a digit.

use nineset_grid::{CandidateSet, Cell, CellSet, Grid};

use super::BoardView;

/// What a digit has come to, for the ear and the hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Digit,
    /// It finishes a house, or is the last of its kind.
    Completion,
    /// The board marks it as wrong.
    Fault,
    Finish,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Flourish {
    origin: Cell,
    /// The houses and digits that have just been finished.
    pub rippling: CellSet,
    /// The notes that have just gone.
    leaving: CandidateSet,
    /// It alternates, so that a cell can ripple twice running.
    is_odd: bool,
}

impl Flourish {
    /// The answer to a change of the grid, if that has put a digit in.
    pub fn of(before: &Grid, after: &Grid, leaving: CandidateSet) -> Option<Self> {
        let placed = after.digits().filter(|it| before[it.cell] != Some(it.digit));
        let (filled, clashes) = (after.filled(), after.clashes());
        let (mut origin, mut rippling) = (None, CellSet::EMPTY);
        for entry in placed {
            let alike = filled.filter(|&cell| after[cell] == Some(entry.digit)).collect();
            let groups =
                entry.cell.houses().map(|house| house.cells() & filled).into_iter().chain([alike]);
            groups
                .filter(|cells| cells.len() == 9 && !cells.meets(clashes))
                .for_each(|cells| rippling |= cells);
            origin.get_or_insert(entry.cell);
        }
        Some(Self { origin: origin?, rippling, leaving, is_odd: filled.len() % 2 == 1 })
    }

    pub fn origin(&self) -> Cell {
        self.origin
    }

    pub fn show(&self, view: &mut BoardView) {
        for cell in self.rippling {
            let [rows, columns] = super::apart(cell, self.origin);
            view[cell].ripple = Some((rows.max(columns) as u8, self.is_odd));
        }
        self.leaving.iter().for_each(|note| view[note.cell].leaving.insert(note.digit));
    }
}
