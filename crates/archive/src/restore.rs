//! Adding a backup to what is kept.

use std::fmt;

use nineset_game::record::{Record, decode, key, split_key};
use nineset_game::{Backup, BackupError, Game, Kind, Settings, StoreError};
use nineset_grid::text::counted;

use crate::archive::Archive;
use crate::database::Database;
use crate::filing::{BATCH, file_finishes, file_games};
use crate::finished::Finished;

/// Which game is open, and which puzzles are made ahead, are each browser's own business.
const LOCAL_KINDS: [&str; 2] = ["latest", "stock"];

/// What came of a restore. `Display` says it to the player.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The games that were added, or joined with those already here.
    pub games: usize,
    /// Those of them that had been played differently here, and now have both histories.
    pub parted: usize,
    /// The games, the oldest ones, that there was no room for.
    pub without_room: usize,
    /// The lines that are damaged or from a newer release.
    pub unreadable: usize,
    /// Whether the file has been cut off, or has lost lines.
    pub is_incomplete: bool,
    /// The backup's settings, where the player has chosen others here. They have not been taken.
    pub other_settings: Option<Settings>,
}

impl<D: Database> Archive<D> {
    /// Adds a backup to what is kept, and tells `progress` how far it has come, from 0 to 1.
    /// Records of the other `kinds` are joined with their counterparts too.
    ///
    /// # Errors
    /// The file is no backup, or has a later version. Nothing has been changed.
    pub async fn restore(
        &self,
        file: &str,
        kinds: &[Kind],
        progress: impl Fn(f32),
    ) -> Result<Outcome, BackupError> {
        let backup = Backup::read(file)?;
        let mut outcome = Outcome { is_incomplete: backup.is_incomplete(), ..Outcome::default() };
        let (mut games, mut finishes, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for (key, text) in backup.records() {
            match split_key(key).unwrap_or_default() {
                (Game::KIND, _) => games.push((key, text)),
                (Finished::KIND, id) => match decode(key, text) {
                    Ok(finished) => finishes.push((id, finished)),
                    Err(_) => outcome.unreadable += 1,
                },
                (Settings::KIND, _) if self.has_settings() => {
                    let own = self.store.load::<Settings>("").ok().flatten();
                    outcome.other_settings =
                        decode(key, text).ok().filter(|&other| Some(other) != own);
                }
                (kind, _) if LOCAL_KINDS.contains(&kind) => {}
                _ => others.push((key, text)),
            }
        }
        outcome.unreadable += self.store.restore(&Backup::write(others), kinds)?.skipped;

        // Games played here must be in the database, to be joined with their counterparts.
        self.tidy().await.ok();
        for batch in finishes.chunks(BATCH * 10) {
            // A game that finds room brings its finish along.
            file_finishes(&self.database, batch).await.ok();
        }
        for (index, batch) in games.chunks(BATCH).enumerate() {
            progress((index * BATCH) as f32 / games.len() as f32);
            self.restore_games(batch, &mut outcome).await;
        }
        for game in self.recent_games() {
            self.fetch(&game.id()).await.ok();
        }
        Ok(outcome)
    }

    async fn restore_games(&self, batch: &[(&str, &str)], outcome: &mut Outcome) {
        let read = |&(name, text): &(&str, &str)| {
            decode::<Game>(name, text).ok().filter(|game| key::<Game>(&game.id()) == name)
        };
        let games: Vec<Game> = batch.iter().filter_map(read).collect();
        outcome.unreadable += batch.len() - games.len();
        if outcome.without_room == 0 {
            match file_games(&self.database, &games).await {
                Ok(parted) => {
                    (outcome.games, outcome.parted) =
                        (outcome.games + games.len(), outcome.parted + parted);
                    return;
                }
                Err(StoreError::Blocked) => {
                    outcome.games += games.len();
                    return games.into_iter().for_each(|game| self.join_locally(game));
                }
                Err(_) => {}
            }
        }
        // One at a time, so that the room that is left goes to the latest.
        for game in games.chunks(1) {
            if outcome.without_room == 0 && file_games(&self.database, game).await.is_ok() {
                outcome.games += 1;
            } else {
                outcome.without_room += 1;
            }
        }
    }

    fn has_settings(&self) -> bool {
        !matches!(self.store.load::<Settings>(""), Ok(None))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_incomplete {
            f.write_str("This backup is cut off or incomplete, so games may be missing. ")?;
        }
        write!(f, "{} restored.", counted(self.games, "game"))?;
        if self.parted > 0 {
            let games = counted(self.parted, "game");
            write!(
                f,
                " {games} had been played differently here: open one to choose between its versions."
            )?;
        }
        if self.without_room > 0 {
            let games = counted(self.without_room, "older game");
            write!(f, " Storage is full, which left out {games}. Keep the backup.")?;
        }
        if self.unreadable > 0 {
            let lines = counted(self.unreadable, "line");
            write!(f, " Left out, as damaged or from a newer release: {lines}.")?;
        }
        Ok(())
    }
}
