use std::{fmt, num::NonZeroU8, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::ParseError;

/// One of 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit at this index, counted from 0 and wrapping after 8.
    #[inline]
    pub const fn at(index: usize) -> Self {
        let index = if index < 9 { index } else { index % 9 };
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The digit that this character shows.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// 1 to 9, rising.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..9).map(Self::at)
    }

    /// The value, 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    /// `'1'` to `'9'`.
    pub const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> u8 {
        digit.get()
    }
}

impl TryFrom<u8> for Digit {
    type Error = ParseError;

    fn try_from(value: u8) -> Result<Self, ParseError> {
        Self::new(value).ok_or_else(|| ParseError::new(&value.to_string(), EXPECTED))
    }
}

const EXPECTED: &str = "a digit from 1 to 9";

impl FromStr for Digit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().ok().and_then(Self::from_char).ok_or_else(|| ParseError::new(text, EXPECTED))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.to_char())
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
