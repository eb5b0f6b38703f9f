//! The catalogue of techniques, in the one published order.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Level, UnknownName};

macro_rules! families {
    ($($family:ident $id:literal $name:literal,)*) => {
        /// A group of related techniques.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Family {
            $(#[doc = $name] $family,)*
        }

        impl Family {
            /// Every family.
            pub const ALL: &[Self] = &[$(Self::$family,)*];

            /// The name in flags and links.
            pub const fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }

            /// The name for people.
            pub const fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }
        }
    };
}

families! {
    Singles "singles" "Singles",
    Intersections "intersections" "Intersections",
    Subsets "subsets" "Subsets",
    Fish "fish" "Fish",
    SingleDigit "single-digit" "Single-digit patterns",
    Wings "wings" "Wings",
    Uniqueness "uniqueness" "Uniqueness",
    Colouring "colouring" "Colouring",
    Chains "chains" "Chains",
    Als "als" "Almost locked sets",
    Forcing "forcing" "Forcing chains",
    Contradiction "contradiction" "Contradiction",
}

macro_rules! techniques {
    ($($level:ident { $($technique:ident $family:ident $id:literal $name:literal,)* })*) => {
        /// A named way to make a step. The order is that of [`Technique::ALL`]: simplest first.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!("`", $id, "`")] $technique,)*)*
        }

        impl Technique {
            /// Every technique, simplest first.
            pub const ALL: &[Self] = &[$($(Self::$technique,)*)*];

            /// The name in flags, links and JSON.
            pub const fn id(self) -> &'static str {
                [$($($id,)*)*][self as usize]
            }

            /// The usual name, as it stands inside a sentence.
            pub const fn name(self) -> &'static str {
                [$($($name,)*)*][self as usize]
            }

            /// The family that it belongs to.
            pub const fn family(self) -> Family {
                [$($(Family::$family,)*)*][self as usize]
            }

            /// The level of its simplest use; see [`Deduction::level`](crate::Deduction::level).
            pub const fn level(self) -> Level {
                match self {
                    $($(Self::$technique)|* => Level::$level,)*
                }
            }
        }
    };
}

techniques! {
    Beginner {
        FullHouse Singles "full-house" "full house",
        HiddenSingle Singles "hidden-single" "hidden single",
    }
    Easy {
        NakedSingle Singles "naked-single" "naked single",
    }
    Medium {
        Pointing Intersections "pointing" "pointing",
        Claiming Intersections "claiming" "claiming",
        NakedPair Subsets "naked-pair" "naked pair",
        HiddenPair Subsets "hidden-pair" "hidden pair",
        NakedTriple Subsets "naked-triple" "naked triple",
        HiddenTriple Subsets "hidden-triple" "hidden triple",
    }
    Hard {
        NakedQuad Subsets "naked-quad" "naked quad",
        HiddenQuad Subsets "hidden-quad" "hidden quad",
        Purge5 Subsets "purge-5" "naked set of five",
        Isolate5 Subsets "isolate-5" "hidden set of five",
        Purge6 Subsets "purge-6" "naked set of six",
        Isolate6 Subsets "isolate-6" "hidden set of six",
        Purge7 Subsets "purge-7" "naked set of seven",
        Isolate7 Subsets "isolate-7" "hidden set of seven",
        Purge8 Subsets "purge-8" "naked set of eight",
        Isolate8 Subsets "isolate-8" "hidden set of eight",
        XWing Fish "x-wing" "X-wing",
        XyWing Wings "xy-wing" "XY-wing",
        UniqueRectangle1 Uniqueness "unique-rectangle-1" "unique rectangle type 1",
        Skyscraper SingleDigit "skyscraper" "skyscraper",
        TwoStringKite SingleDigit "two-string-kite" "two-string kite",
        TurbotFish SingleDigit "turbot-fish" "turbot fish",
        Swordfish Fish "swordfish" "swordfish",
        XyzWing Wings "xyz-wing" "XYZ-wing",
        UniqueRectangle2 Uniqueness "unique-rectangle-2" "unique rectangle type 2",
        UniqueRectangle4 Uniqueness "unique-rectangle-4" "unique rectangle type 4",
        BugPlusOne Uniqueness "bug-plus-one" "BUG+1",
        WWing Wings "w-wing" "W-wing",
        EmptyRectangle SingleDigit "empty-rectangle" "empty rectangle",
        FinnedXWing Fish "finned-x-wing" "finned X-wing",
        SashimiXWing Fish "sashimi-x-wing" "sashimi X-wing",
        UniqueRectangle3 Uniqueness "unique-rectangle-3" "unique rectangle type 3",
        UniqueRectangle5 Uniqueness "unique-rectangle-5" "unique rectangle type 5",
        UniqueRectangle6 Uniqueness "unique-rectangle-6" "unique rectangle type 6",
        HiddenRectangle Uniqueness "hidden-rectangle" "hidden rectangle",
        AvoidableRectangle1 Uniqueness "avoidable-rectangle-1" "avoidable rectangle type 1",
        AvoidableRectangle2 Uniqueness "avoidable-rectangle-2" "avoidable rectangle type 2",
        UniqueLoop Uniqueness "unique-loop" "unique loop",
        Jellyfish Fish "jellyfish" "jellyfish",
        FinnedSwordfish Fish "finned-swordfish" "finned swordfish",
        SashimiSwordfish Fish "sashimi-swordfish" "sashimi swordfish",
        WxyzWing Wings "wxyz-wing" "WXYZ-wing",
        FinnedJellyfish Fish "finned-jellyfish" "finned jellyfish",
        SashimiJellyfish Fish "sashimi-jellyfish" "sashimi jellyfish",
    }
    Expert {
        RemotePair Chains "remote-pair" "remote pair",
        SimpleColouring Colouring "simple-colouring" "simple colouring",
        MultiColouring Colouring "multi-colouring" "multi-colouring",
        XChain Chains "x-chain" "X-chain",
        XyChain Chains "xy-chain" "XY-chain",
        Medusa Colouring "medusa" "Medusa",
        ContinuousLoop Chains "continuous-loop" "continuous loop",
        AlternatingChain Chains "alternating-chain" "alternating chain",
        SueDeCoq Als "sue-de-coq" "Sue de Coq",
        FrankenXWing Fish "franken-x-wing" "Franken X-wing",
        AlsXz Als "als-xz" "ALS-XZ",
        AlsXyWing Als "als-xy-wing" "ALS-XY-wing",
        AlsChain Als "als-chain" "ALS chain",
        GroupedChain Chains "grouped-chain" "grouped chain",
        DeathBlossom Als "death-blossom" "death blossom",
        FrankenSwordfish Fish "franken-swordfish" "Franken swordfish",
        FrankenJellyfish Fish "franken-jellyfish" "Franken jellyfish",
    }
    Extreme {
        CellForcingChain Forcing "cell-forcing-chain" "cell forcing chain",
        HouseForcingChain Forcing "house-forcing-chain" "house forcing chain",
        Contradiction1 Contradiction "contradiction-1" "contradiction",
    }
    Monster {
        Contradiction2 Contradiction "contradiction-2" "nested contradiction",
        Contradiction3 Contradiction "contradiction-3" "doubly nested contradiction",
    }
}

impl Technique {
    /// Purge 1 to 8: the naked single and the naked subsets.
    pub const PURGE: [Self; 8] = [
        Self::NakedSingle,
        Self::NakedPair,
        Self::NakedTriple,
        Self::NakedQuad,
        Self::Purge5,
        Self::Purge6,
        Self::Purge7,
        Self::Purge8,
    ];

    /// Isolate 1 to 8: the hidden single and the hidden subsets.
    pub const ISOLATE: [Self; 8] = [
        Self::HiddenSingle,
        Self::HiddenPair,
        Self::HiddenTriple,
        Self::HiddenQuad,
        Self::Isolate5,
        Self::Isolate6,
        Self::Isolate7,
        Self::Isolate8,
    ];

    /// The founding rule of which this is a case.
    pub fn founding_name(self) -> Option<&'static str> {
        match self {
            Self::FullHouse | Self::HiddenSingle => Some("Only Candidate"),
            Self::Pointing => Some("Shadow A"),
            Self::Claiming => Some("Shadow B"),
            _ if Self::PURGE.contains(&self) => Some("Purge"),
            _ if Self::ISOLATE.contains(&self) => Some("Isolate"),
            _ => None,
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    /// Reads an id, or a founding name that stands for one technique.
    fn from_str(id: &str) -> Result<Self, UnknownName> {
        let sized = |prefix, sizes: [Self; 8]| {
            let size: usize = id.strip_prefix(prefix)?.parse().ok()?;
            sizes.get(size.checked_sub(1)?).copied()
        };
        match id {
            "only-candidate" => Some(Self::HiddenSingle),
            "shadow-a" => Some(Self::Pointing),
            "shadow-b" => Some(Self::Claiming),
            _ => Self::ALL.iter().copied().find(|technique| technique.id() == id),
        }
        .or_else(|| sized("purge-", Self::PURGE))
        .or_else(|| sized("isolate-", Self::ISOLATE))
        .ok_or_else(|| UnknownName::new(id, "rule"))
    }
}

// Always by id, so that stored data outlives changes to the order.
impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
    }
}
