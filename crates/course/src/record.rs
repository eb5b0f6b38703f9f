//! What is stored of a player's way through the course.

use std::collections::{BTreeMap, BTreeSet};

use nineset_game::record::{Record, pack, unpack};
use nineset_proof::Technique;
use serde::{Deserialize, Serialize};

/// The lessons read and the techniques practised.
///
/// Both are kept by id, so a release that lacks one leaves it alone.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CourseRecord {
    pub(crate) read: BTreeSet<String>,
    practised: BTreeMap<String, Practised>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Practised {
    /// When an exercise was last solved or missed, in milliseconds since 1970.
    pub changed_at: u64,
    /// When one was last solved.
    pub solved_at: u64,
    /// The exercises solved without the answer being shown.
    pub solved: u32,
    /// How many stalls the reviews had counted by then. Only later ones call for more practice.
    pub stalls_answered: u32,
    /// After a miss, when the technique comes back.
    pub revision: Option<Revision>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Revision {
    /// In days since 1 January 1970, where the player is.
    pub due: u32,
    /// How many times it has come back and been solved since the miss.
    pub passes: u8,
}

impl CourseRecord {
    pub(crate) fn of(&self, technique: Technique) -> Practised {
        self.practised.get(technique.id()).copied().unwrap_or_default()
    }

    pub(crate) fn set(&mut self, technique: Technique, practised: Practised) {
        self.practised.insert(technique.id().into(), practised);
    }
}

/// Version 1 as it is stored: the ids read, and by id the fields of [`Practised`] in their order.
type StoredV1 = (BTreeSet<String>, BTreeMap<String, (u64, u64, u32, u32, Option<(u32, u8)>)>);

impl Record for CourseRecord {
    const KIND: &str = "course";
    const VERSION: u32 = 1;

    fn to_stored(&self) -> Vec<u8> {
        let practised = self.practised.iter().map(|(id, each)| {
            let revision = each.revision.map(|Revision { due, passes }| (due, passes));
            (
                id.clone(),
                (each.changed_at, each.solved_at, each.solved, each.stalls_answered, revision),
            )
        });
        pack::<StoredV1>(&(self.read.clone(), practised.collect()))
    }

    fn from_stored(_: u32, bytes: &[u8]) -> Option<Self> {
        let (read, practised) = unpack::<StoredV1>(bytes)?;
        let practised = practised.into_iter().map(|(id, stored)| {
            let (changed_at, solved_at, solved, stalls_answered, revision) = stored;
            let revision = revision.map(|(due, passes)| Revision { due, passes });
            (id, Practised { changed_at, solved_at, solved, stalls_answered, revision })
        });
        Some(Self { read, practised: practised.collect() })
    }

    /// Nothing learnt on either device is lost, and the later practice sets what comes back.
    fn join(mut self, other: Self) -> Self {
        self.read.extend(other.read);
        for (id, theirs) in other.practised {
            let ours = self.practised.entry(id).or_default();
            let later = if theirs.changed_at > ours.changed_at { theirs } else { *ours };
            *ours = Practised { solved: ours.solved.max(theirs.solved), ..later };
        }
        self
    }
}
