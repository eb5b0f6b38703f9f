use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::UnknownName;

/// How hard a step is. A puzzle has the level of the hardest step that it cannot do without.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Full houses, and hidden singles within boxes.
    Beginner,
    /// Any singles.
    Easy,
    /// Intersections, pairs and triples.
    Medium,
    /// Quads, plain and finned fish, single-digit patterns, wings and uniqueness.
    Hard,
    /// Colouring, chains, almost locked sets and Franken fish.
    Expert,
    /// Forcing chains, or contradiction without nesting.
    Extreme,
    /// The patterns of the hardest puzzles, or nested contradiction.
    Monster,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 7] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
        Self::Monster,
    ];

    /// The name in flags, links and JSON.
    pub const fn id(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert", "extreme", "monster"][self as usize]
    }

    /// The name for people.
    pub const fn name(self) -> &'static str {
        ["Beginner", "Easy", "Medium", "Hard", "Expert", "Extreme", "Monster"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        (Self::ALL.into_iter().find(|level| level.id() == id))
            .ok_or_else(|| UnknownName::new(id, "level"))
    }
}
