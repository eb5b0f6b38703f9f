use nineset_grid::{Candidate, Cell};
use serde::{Deserialize, Serialize};

/// A question about one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// What goes here, and why?
    Why(Cell),
    /// Why not this digit?
    WhyNot(Candidate),
}

impl Question {
    /// The cell that it is about.
    pub fn cell(self) -> Cell {
        match self {
            Self::Why(cell) | Self::WhyNot(Candidate { cell, .. }) => cell,
        }
    }
}
