//! State that travels through the page unread.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Data that the page holds and hands back without looking inside.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealed(#[serde(with = "serde_bytes")] Vec<u8>);

impl Sealed {
    pub(crate) fn new(content: &impl Serialize) -> Self {
        Self(postcard::to_allocvec(content).unwrap_or_default())
    }

    pub(crate) fn open<T: DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(&self.0).ok()
    }
}
