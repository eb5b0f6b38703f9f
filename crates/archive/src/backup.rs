//! Everything in one file.

use std::collections::BTreeMap;

use nineset_game::record::{Record, decode, encode, split_key};
use nineset_game::{Backup, Game, StoreError};

use crate::archive::Archive;
use crate::database::Database;
use crate::filing::aside_key;
use crate::summary::Summary;

impl<D: Database> Archive<D> {
    /// The text of a backup file, with moves that could not be saved and saves that cannot be read.
    ///
    /// # Errors
    /// The database is there, but could not be read, so the file would not be whole.
    pub async fn backup(&self) -> Result<String, StoreError> {
        // What cannot be filed now is taken from local storage below.
        self.tidy().await.ok();
        let filed = match self.database.list("", None).await {
            Err(StoreError::Blocked) => Vec::new(),
            listed => listed?,
        };
        let is_summary = |key: &str| split_key(key).is_some_and(|(kind, _)| kind == Summary::KIND);
        let mut records = BTreeMap::new();
        records.extend(filed.into_iter().filter(|(key, _)| !is_summary(key)));
        let local = self.store.backup();
        for (key, text) in Backup::read(&local).iter().flat_map(Backup::records) {
            let filed = records.remove(key).filter(|filed| filed != text);
            let text =
                match filed.map(|filed| (decode::<Game>(key, &filed), decode(key, text), filed)) {
                    Some((Ok(filed), Ok(local), _)) => encode(&filed.join(local)),
                    Some((_, _, filed)) => {
                        records.insert(aside_key(key, &filed), filed);
                        text.to_owned()
                    }
                    None => text.to_owned(),
                };
            records.insert(key.to_owned(), text);
        }
        self.backed_up.replace(self.recent_games());
        Ok(Backup::write(records))
    }
}
