//! What the reader has practised.

use nineset_game::record::{Record, pack, unpack};
use nineset_proof::Technique;
use serde::{Deserialize, Serialize};

/// The exercises solved without the answer being shown, by technique.
///
/// Techniques are kept by id, so a release that lacks one leaves its count alone.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress(Vec<(String, u32)>);

impl Progress {
    /// How many exercises make a technique count as learnt.
    pub(crate) const GOAL: u32 = 5;

    /// How many exercises of this technique have been solved.
    pub fn solved(&self, technique: Technique) -> u32 {
        self.0.iter().find(|(id, _)| id == technique.id()).map_or(0, |&(_, count)| count)
    }

    pub(crate) fn is_learnt(&self, technique: Technique) -> bool {
        self.solved(technique) >= Self::GOAL
    }

    pub(crate) fn add(&mut self, technique: Technique) {
        self.raise(technique.id().into(), self.solved(technique).saturating_add(1));
    }

    /// "2 of 5 solved", or nothing before the first.
    pub(crate) fn describe(&self, technique: Technique) -> Option<String> {
        match self.solved(technique) {
            0 => None,
            count if count < Self::GOAL => Some(format!("{count} of {} solved", Self::GOAL)),
            count => Some(format!("Learnt, {count} solved")),
        }
    }

    fn raise(&mut self, id: String, count: u32) {
        match self.0.iter_mut().find(|entry| entry.0 == id) {
            Some(entry) => entry.1 = entry.1.max(count),
            None => self.0.push((id, count)),
        }
    }
}

/// Version 1 as it is stored: the id of a technique, and its count.
type StoredV1 = Vec<(String, u32)>;

impl Record for Progress {
    const KIND: &str = "progress";
    const VERSION: u32 = 1;

    fn join(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(id, count)| self.raise(id, count));
        self
    }

    fn to_stored(&self) -> Vec<u8> {
        pack::<StoredV1>(&self.0)
    }

    fn from_stored(_: u32, bytes: &[u8]) -> Option<Self> {
        unpack::<StoredV1>(bytes).map(Self)
    }
}
