//! Versioned records in a key-value store that may be full, blocked or damaged.

use std::cell::RefCell;
use std::rc::Rc;

use base64ct::{Base64Unpadded, Encoding};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) const PREFIX: &str = "nineset.";

/// Why a record could not be read or kept.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// The browser allows no storage.
    #[error("This browser blocks storage, so your games last only until this tab closes.")]
    Blocked,
    /// There is no room.
    #[error("Storage is full, so your latest moves last only until this tab closes.")]
    Full,
    /// The text under this key is no record.
    #[error("A save is damaged and cannot be read. It has been left as it is.")]
    Unreadable(String),
    /// The record under this key has a later version.
    #[error("A save comes from a newer release of Nineset. It has been left as it is.")]
    Newer(String),
}

/// Text under keys, such as a browser's local storage.
pub trait Storage {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Puts text under a key.
    fn set(&self, key: &str, text: &str) -> Result<(), StoreError>;
    /// Takes a key out.
    fn remove(&self, key: &str);
    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// A value that is kept between visits, as its version, a colon, and postcard in base 64.
///
/// The encoding is by position, so any change to the fields needs a new version.
pub trait Record: Serialize + DeserializeOwned {
    /// A word that starts the keys of all such records.
    const KIND: &str;
    /// The version written.
    const VERSION: u32;

    /// Combines this with a copy from elsewhere, such as a backup. By default that copy wins.
    #[must_use]
    fn join(self, other: Self) -> Self {
        other
    }
}

#[derive(Default)]
struct Memory(RefCell<Vec<(String, String)>>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.remove(key);
        self.0.borrow_mut().push((key.to_owned(), text.to_owned()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|entry| entry.0 != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|entry| entry.0.clone()).collect()
    }
}

/// A handle to the records. What the storage refuses is held in memory, so that it can still be
/// read and backed up.
#[derive(Clone)]
pub struct Store {
    storage: Rc<dyn Storage>,
    unsaved: Rc<Memory>,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.unsaved, &other.unsaved)
    }
}

impl Store {
    /// Keeps records in this storage.
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage, unsaved: Rc::default() }
    }

    /// Keeps records for as long as a handle lives.
    pub fn in_memory() -> Self {
        Self::new(Rc::new(Memory::default()))
    }

    /// Reads a record. The `id` tells records of one kind apart, and is empty if there is just one.
    pub fn load<T: Record>(&self, id: &str) -> Result<Option<T>, StoreError> {
        let key = key(T::KIND, id);
        let read = |from: &dyn Storage| from.get(&key).map(|text| decode::<T>(&key, &text));
        match (read(&*self.storage), read(&*self.unsaved)) {
            // Another tab may have found room meanwhile.
            (Some(Ok(kept)), Some(Ok(unsaved))) => Ok(Some(kept.join(unsaved))),
            (kept, unsaved) => unsaved.or(kept).transpose(),
        }
    }

    /// Writes a record, unless that would overwrite one that is unreadable or newer.
    pub fn save<T: Record>(&self, id: &str, record: &T) -> Result<(), StoreError> {
        let bytes = postcard::to_allocvec(record).unwrap_or_default();
        self.replace(&key(T::KIND, id), T::VERSION, &bytes, |key, old| decode::<T>(key, old).err())
    }

    /// The part of saving that is the same for every kind of record.
    fn replace(
        &self,
        key: &str,
        version: u32,
        bytes: &[u8],
        fault_in: fn(&str, &str) -> Option<StoreError>,
    ) -> Result<(), StoreError> {
        let text = format!("{version}:{}", Base64Unpadded::encode_string(bytes));
        match self.storage.get(key).and_then(|old| fault_in(key, &old)) {
            Some(fault) => self.unsaved.set(key, &text).and(Err(fault)),
            None => self.write(key, &text),
        }
    }

    /// Deletes a record, unless it is unreadable or newer.
    pub fn delete<T: Record>(&self, id: &str) {
        let key = key(T::KIND, id);
        self.unsaved.remove(&key);
        if self.load::<T>(id).is_ok() {
            self.storage.remove(&key);
        }
    }

    /// Every readable record of a kind.
    pub fn all<T: Record>(&self) -> Vec<T> {
        self.ids(T::KIND).iter().filter_map(|id| self.load(id).ok()?).collect()
    }

    /// How many records of a kind there are, readable or not.
    pub fn count<T: Record>(&self) -> usize {
        self.ids(T::KIND).len()
    }

    fn ids(&self, kind: &str) -> Vec<String> {
        let start = key(kind, "") + ".";
        self.keys().iter().filter_map(|key| Some(key.strip_prefix(&start)?.to_owned())).collect()
    }

    /// Moves text that cannot be read to a key of its own, where backups still find it.
    pub(crate) fn set_aside(&self, key: &str, now: u64) -> Result<(), StoreError> {
        if let Some(text) = self.storage.get(key) {
            self.storage.set(&format!("{PREFIX}aside.{now}.{key}"), &text)?;
            self.storage.remove(key);
        }
        self.flush()
    }

    /// Tries again to keep what the storage had no room for.
    pub(crate) fn flush(&self) -> Result<(), StoreError> {
        for key in self.unsaved.keys() {
            let text = self.text(&key).unwrap_or_default();
            if self.storage.get(&key).is_none() {
                self.write(&key, &text)?;
            } else if let Err(StoreError::Full) = self.adopt(&key, &text, &[]) {
                return Err(StoreError::Full);
            }
        }
        Ok(())
    }

    pub(crate) fn text(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).or_else(|| self.storage.get(key))
    }

    pub(crate) fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.unsaved.remove(key);
        self.storage.set(key, text).or_else(|error| self.unsaved.set(key, text).and(Err(error)))
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| key.starts_with(PREFIX) && self.unsaved.get(key).is_none());
        keys.extend(self.unsaved.keys());
        keys
    }
}

fn key(kind: &str, id: &str) -> String {
    [PREFIX, kind, if id.is_empty() { "" } else { "." }, id].concat()
}

pub(crate) fn decode<T: Record>(key: &str, text: &str) -> Result<T, StoreError> {
    let bytes = payload(key, text, T::VERSION)?;
    match postcard::take_from_bytes(&bytes) {
        Ok((record, [])) => Ok(record),
        _ => Err(StoreError::Unreadable(key.to_owned())),
    }
}

fn payload(key: &str, text: &str, version: u32) -> Result<Vec<u8>, StoreError> {
    let unreadable = || StoreError::Unreadable(key.to_owned());
    let (found, body) = text.split_once(':').ok_or_else(unreadable)?;
    match found.parse::<u32>() {
        Ok(found) if found == version => Base64Unpadded::decode_vec(body).map_err(|_| unreadable()),
        Ok(found) if found > version => Err(StoreError::Newer(key.to_owned())),
        _ => Err(unreadable()),
    }
}
