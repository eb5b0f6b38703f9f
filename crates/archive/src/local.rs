//! Local storage, shared with tabs that still run the first release.
//!
//! That release keeps every game here, and cannot save over one of a later version. So today's games
//! go under keys that it does not see. What it has saved, or still saves, is read until it is moved.

use std::rc::Rc;

use nineset_game::record::split_key;
use nineset_game::{Game, Record, Storage, StoreError};

/// Put before the key of a game.
const RECENT: &str = "recent.";

/// The records that a session reads and writes.
pub struct LocalRecords(Rc<dyn Storage>);

fn is_game(key: &str) -> bool {
    split_key(key).is_some_and(|(kind, _)| kind == Game::KIND)
}

fn place_of(key: &str) -> String {
    if is_game(key) { [RECENT, key].concat() } else { key.to_owned() }
}

impl LocalRecords {
    pub(crate) fn new(storage: Rc<dyn Storage>) -> Self {
        Self(storage)
    }

    /// The keys of the games that the first release has saved.
    pub(crate) fn old_keys(&self) -> Vec<String> {
        self.0.keys().into_iter().filter(|key| is_game(key)).collect()
    }

    pub(crate) fn old_text(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    pub(crate) fn recent_text(&self, key: &str) -> Option<String> {
        self.0.get(&place_of(key))
    }

    /// Lets an old save go, unless another tab has changed it since it held this text.
    pub(crate) fn release_old(&self, key: &str, text: &str) {
        if self.0.get(key).as_deref() == Some(text) {
            self.0.remove(key);
        }
    }

    /// The same for a recent one.
    pub(crate) fn release_recent(&self, key: &str, text: &str) {
        self.release_old(&place_of(key), text);
    }
}

impl Storage for LocalRecords {
    fn get(&self, key: &str) -> Option<String> {
        self.recent_text(key).or_else(|| self.old_text(key))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.0.set(&place_of(key), text)
    }

    fn remove(&self, key: &str) {
        self.0.remove(&place_of(key));
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let listed_as = |key: String| match key.strip_prefix(RECENT) {
            Some(plain) => self.old_text(plain).is_none().then(|| plain.to_owned()),
            None => Some(key),
        };
        self.0.keys().into_iter().filter_map(listed_as).collect()
    }
}
