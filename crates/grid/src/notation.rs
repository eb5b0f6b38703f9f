//! How values are written down: as text for people and JSON, as a number for binary formats.

use crate::text::excerpt;

/// Text that is not the notation for the value asked for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("\"{found}\" is not {expected}")]
pub struct ParseError {
    found: String,
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn new(found: &str, expected: &'static str) -> Self {
        Self { found: excerpt(found), expected }
    }
}

/// Reads `1` to `9` as 0 to 8.
pub(crate) fn ordinal(byte: u8) -> Option<usize> {
    matches!(byte, b'1'..=b'9').then(|| usize::from(byte - b'1'))
}

/// Derives `Debug` and serde from `Display` and `FromStr`, with a compact form for binary formats.
macro_rules! notation {
    ($type:ty, $compact:ty, $pack:expr, $unpack:expr) => {
        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    return serializer.collect_str(self);
                }
                let pack: fn(&$type) -> $compact = $pack;
                pack(self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                use serde::de::Error;
                if input.is_human_readable() {
                    return String::deserialize(input)?.parse().map_err(D::Error::custom);
                }
                let unpack: fn($compact) -> Option<$type> = $unpack;
                unpack(<$compact>::deserialize(input)?)
                    .ok_or_else(|| D::Error::custom(concat!("not a valid ", stringify!($type))))
            }
        }
    };
}

pub(crate) use notation;
