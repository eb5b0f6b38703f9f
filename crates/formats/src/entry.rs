use nineset_grid::{Grid, Position};

use crate::content::Content;
use crate::pencil_marks::PencilMarks;

/// One puzzle of the input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub(crate) content: Content,
    pub(crate) line: usize,
}

impl Entry {
    /// The puzzle with the player's digits and candidates, where the format had them.
    pub fn position(&self) -> Position {
        self.content.position()
    }

    /// The puzzle as it was set.
    pub fn givens(&self) -> Grid {
        self.content.givens
    }

    /// The givens, if they are the whole position. Much cheaper than [`Entry::position`].
    pub fn plain(&self) -> Option<&Grid> {
        let givens = &self.content.givens;
        (!self.content.is_begun() || self.position() == Position::new(givens)).then_some(givens)
    }

    /// The pencil marks as they were written. They narrow the candidates of
    /// [`Entry::position`] only if they are whole, as those of a pencil-mark grid are.
    pub fn marks(&self) -> PencilMarks {
        self.content.notes()
    }

    /// The text beside or above the puzzle: one line of at most 100 characters.
    pub fn title(&self) -> Option<&str> {
        self.content.title.as_deref()
    }

    /// The line on which the puzzle starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}
