//! A long line that a mail program, a terminal or a programmer has broken into several.

use super::line;
use crate::read::join::Joiner;
use crate::read::sighting::{Attempt, Origin, Sighting};
use crate::read::syntax::marks;
use crate::read::syntax::tokens::is_blank;

struct Piece {
    origin: Origin,
    cells: String,
    /// What the piece is if it stays alone.
    alone: Attempt,
}

#[derive(Default)]
pub struct Wrapped {
    pieces: Vec<Piece>,
    /// Whether words stood before the first piece, which may then be the shorter for them.
    follows_words: bool,
}

impl Wrapped {
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Whether the cells carry on from the pieces so far: as long as those, or the exact rest.
    pub fn continues_with(&self, origin: Origin, cells: &str, is_spaced: bool) -> bool {
        let last = self.pieces.last().filter(|last| last.origin.is_comment == origin.is_comment);
        let Some(last) = last else { return false };
        let so_far = self.joined();
        // A rule line or a rating gives itself away by another sort of blank.
        if so_far.contains(is_blank) && cells.matches(is_blank).any(|blank| !so_far.contains(blank))
        {
            return false;
        }
        let joined = so_far + cells;
        let target = if marks::is_slots(joined.as_bytes()) && joined.len() > 81 { 729 } else { 81 };
        let is_longer = cells.len() > last.cells.len();
        if is_longer && !(self.follows_words && self.pieces.len() == 1) {
            return false;
        }
        let is_even = cells.len() == last.cells.len() || is_spaced || is_longer;
        !cells.is_empty() && (joined.len() == target || joined.len() < target && is_even)
    }

    pub fn follow_words(&mut self, follows_words: bool) {
        self.follows_words = follows_words;
    }

    pub fn push(&mut self, origin: Origin, cells: String, alone: Attempt, joiner: &mut Joiner) {
        self.pieces.push(Piece { origin, cells, alone });
        let joined = self.joined();
        if self.pieces.len() > 1 && matches!(joined.len(), 81 | 729) {
            joiner.add(Sighting::line(self.pieces[0].origin, line::word(&joined)));
            self.pieces.clear();
        }
    }

    /// Gives up on the pieces so far.
    pub fn flush(&mut self, joiner: &mut Joiner) {
        self.pieces
            .drain(..)
            .for_each(|piece| joiner.add(Sighting::line(piece.origin, piece.alone)));
    }

    fn joined(&self) -> String {
        self.pieces.iter().map(|piece| piece.cells.as_str()).collect()
    }
}
