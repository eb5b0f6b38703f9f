//! Deleting a game so that another tab, which may still show it, does not save it again.

use crate::edits::Edits;
use crate::game::Game;
use crate::store::Store;
use crate::stored::Deleted;

/// A tab hears of a deletion at once, or when it wakes, so only the latest need be remembered.
const MOST_REMEMBERED: usize = 200;

impl Store {
    /// Deletes a game's save, and remembers that the player wanted it gone.
    pub fn delete_game(&self, game: &Game) {
        self.delete::<Game>(&game.id());
        let mut deleted = self.deleted();
        deleted.0.retain(|(id, _)| *id != game.id());
        deleted.0.insert(0, (game.id(), game.edits.0.clone()));
        deleted.0.truncate(MOST_REMEMBERED);
        self.save("", &deleted).ok();
    }

    /// Whether the player has deleted this game, and has made no move in this copy since.
    pub fn is_deleted(&self, game: &Game) -> bool {
        let (deleted, id) = (self.deleted().0, game.id());
        deleted.into_iter().any(|(gone, edits)| gone == id && Edits(edits).includes(&game.edits))
    }

    pub(crate) fn forget_deletion(&self, id: &str) {
        let mut deleted = self.deleted();
        if let Some(index) = deleted.0.iter().position(|(gone, _)| gone == id) {
            deleted.0.remove(index);
            self.save("", &deleted).ok();
        }
    }

    fn deleted(&self) -> Deleted {
        self.load("").ok().flatten().unwrap_or_default()
    }
}
