//! Every record in one text file: a header, then a key and its text on each line.

use crate::store::{PREFIX, decode};
use crate::{Game, Record, Settings, Store, StoreError};

const HEADER: &str = "nineset-backup ";
const VERSION: u32 = 1;

/// Why a file could not be restored. Nothing was changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    /// It does not start as a backup does.
    #[error("That file is not a Nineset backup.")]
    NotABackup,
    /// It has a later version.
    #[error("That backup comes from a newer release of Nineset. Update, then try again.")]
    Newer,
}

/// What came of restoring a backup.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Restored {
    /// The games that were added, or joined with those already here.
    pub games: usize,
    /// The lines that could not be read or kept.
    pub skipped: usize,
}

/// A kind of [`Record`], so that a restored one can be joined with the one already kept.
#[derive(Clone, Copy)]
pub struct Kind {
    name: &'static str,
    restore: fn(&Store, &str, &str) -> Result<(), StoreError>,
}

impl Kind {
    /// The kind of `T`.
    pub const fn of<T: Record>() -> Self {
        Self { name: T::KIND, restore: restore::<T> }
    }
}

fn restore<T: Record>(store: &Store, id: &str, text: &str) -> Result<(), StoreError> {
    let restored: T = decode(id, text)?;
    match store.load::<T>(id)? {
        Some(kept) => store.save(id, &kept.join(restored)),
        None => store.save(id, &restored),
    }
}

impl Store {
    /// Every record, readable or not, as the text of a backup file.
    pub fn backup(&self) -> String {
        self.keys().iter().fold(format!("{HEADER}{VERSION}\n"), |file, key| {
            let text = self.text(key).unwrap_or_default().replace('\n', " ");
            file + key + " " + &text + "\n"
        })
    }

    /// Adds a backup to what is kept. Games, settings and the `other_kinds` are joined with their
    /// counterparts; anything else is taken only where its key is free.
    pub fn restore(&self, file: &str, other_kinds: &[Kind]) -> Result<Restored, BackupError> {
        let mut lines = file.trim_start_matches('\u{feff}').lines().map(str::trim_ascii);
        match lines.next().and_then(|header| header.strip_prefix(HEADER)?.parse::<u32>().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(BackupError::Newer),
            _ => return Err(BackupError::NotABackup),
        }
        let mut restored = Restored::default();
        for line in lines.filter(|line| !line.is_empty()) {
            let (key, text) = line.split_once(' ').unwrap_or_default();
            match self.adopt(key, text, other_kinds) {
                Ok(kind) => restored.games += usize::from(kind == Game::KIND),
                Err(_) => restored.skipped += 1,
            }
        }
        Ok(restored)
    }

    /// Takes in one record's text, and returns its kind.
    pub(crate) fn adopt<'a>(
        &self,
        key: &'a str,
        text: &str,
        other_kinds: &[Kind],
    ) -> Result<&'a str, StoreError> {
        let name = key.strip_prefix(PREFIX).ok_or_else(|| StoreError::Unreadable(key.into()))?;
        let (name, id) = name.split_once('.').unwrap_or((name, ""));
        let own_kinds = [Kind::of::<Game>(), Kind::of::<Settings>()];
        match own_kinds.iter().chain(other_kinds).find(|kind| kind.name == name) {
            Some(kind) => (kind.restore)(self, id, text)?,
            None if self.text(key).is_none() => self.write(key, text)?,
            None => {}
        }
        Ok(name)
    }
}
