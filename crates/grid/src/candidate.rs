use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Cell, Digit, ParseError};

/// The claim that a cell holds a digit, written `5r1c2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// The claim that `cell` holds `digit`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The candidate at this index, wrapping after 728.
    #[inline]
    pub const fn at(index: usize) -> Self {
        Self::new(Cell::at(index / 9), Digit::at(index % 9))
    }

    /// 0 to 728: nine for each cell in turn.
    #[inline]
    pub const fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }

    /// Whether the two cannot both be true.
    #[inline]
    pub fn conflicts_with(self, other: Self) -> bool {
        if self.digit == other.digit { self.cell.sees(other.cell) } else { self.cell == other.cell }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Candidate {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.split_at_checked(1)
            .and_then(|(digit, cell)| Some(Self::new(cell.parse().ok()?, digit.parse().ok()?)))
            .ok_or_else(|| ParseError::new(text, "a candidate such as 5r1c2"))
    }
}
