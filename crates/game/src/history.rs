//! A line of moves, and how much of it stands.

use serde::{Deserialize, Serialize};

use crate::sheet::Move;

/// What a history knows of a move beyond the move itself.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    /// The game's clock when the move was made. The oldest saves did not record it.
    pub clock: Option<u64>,
    /// Whether it is undone and redone together with the move before it.
    pub is_sequel: bool,
}

/// Moves with a stamp each, of which the first `cursor` stand and the rest have been undone.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct History {
    pub moves: Vec<Move>,
    pub stamps: Vec<Stamp>,
    pub cursor: usize,
}

impl History {
    pub fn standing(&self) -> &[Move] {
        self.moves.get(..self.cursor).unwrap_or(&self.moves)
    }
}
