//! The browser's IndexedDB.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStoreParams, Query, Transaction, TransactionMode,
};
use nineset_archive::{Database, Write};
use nineset_game::StoreError;
use wasm_bindgen::JsValue;

const NAME: &str = "nineset";
const TABLE: &str = "records";

/// One table of text under text keys. It connects on first use.
#[derive(Default)]
pub struct IndexedDb(RefCell<Option<Rc<idb::Database>>>);

impl IndexedDb {
    /// A browser may close a connection at any time, as Safari does to a tab in the background.
    async fn begin(&self, mode: TransactionMode) -> Result<Transaction, StoreError> {
        let connected = self.0.borrow().clone();
        if let Some(Ok(transaction)) =
            connected.map(|database| database.transaction(&[TABLE], mode))
        {
            return Ok(transaction);
        }
        let database = Rc::new(connect().await.map_err(|_| StoreError::Blocked)?);
        self.0.replace(Some(database.clone()));
        database.transaction(&[TABLE], mode).map_err(|_| StoreError::Blocked)
    }
}

async fn connect() -> Result<idb::Database, idb::Error> {
    let mut request = Factory::new()?.open(NAME, Some(1))?;
    request.on_upgrade_needed(|event| {
        event
            .database()
            .and_then(|new| new.create_object_store(TABLE, ObjectStoreParams::new()))
            .ok();
    });
    request.await
}

impl Database for IndexedDb {
    async fn list(
        &self,
        prefix: &str,
        most: Option<u32>,
    ) -> Result<Vec<(String, String)>, StoreError> {
        let transaction = self.begin(TransactionMode::ReadOnly).await?;
        let read = async {
            let table = transaction.object_store(TABLE)?;
            let range =
                KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)?;
            let range = || Some(Query::KeyRange(range.clone()));
            let keys = table.get_all_keys(range(), most)?.await?;
            let texts = table.get_all(range(), most)?.await?;
            let entry = |(key, text): (JsValue, JsValue)| key.as_string().zip(text.as_string());
            Ok(keys.into_iter().zip(texts).filter_map(entry).collect())
        };
        read.await.map_err(|_: idb::Error| StoreError::Unreadable(prefix.to_owned()))
    }

    async fn update(
        &self,
        keys: &[String],
        change: impl FnOnce(Vec<Option<String>>) -> Vec<Write>,
    ) -> Result<(), StoreError> {
        let transaction = self.begin(TransactionMode::ReadWrite).await?;
        let write = async {
            let (table, mut kept) = (transaction.object_store(TABLE)?, Vec::new());
            let reads = keys.iter().map(|key| Ok(table.get(JsValue::from(key))?.into_future()));
            for read in reads.collect::<Result<Vec<_>, idb::Error>>()? {
                kept.push(read.await?.and_then(|text| text.as_string()));
            }
            for (key, text) in change(kept) {
                match text {
                    Some(text) => drop(table.put(&text.into(), Some(&key.into()))?),
                    None => drop(table.delete(JsValue::from(key))?),
                }
            }
            transaction.commit()?.await
        };
        match write.await {
            Ok(outcome) if outcome.is_committed() => Ok(()),
            _ => Err(StoreError::Full),
        }
    }
}
