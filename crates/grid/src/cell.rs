use std::{fmt, str::FromStr};

use crate::notation::{ParseError, notation, ordinal};

/// One of the 81 squares, written `r1c1` to `r9c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at this index, counted row by row from 0, if it is below 81.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// The cell at this index, counted row by row from 0 and wrapping after 80.
    #[inline]
    pub const fn at(index: usize) -> Self {
        Self(if index < 81 { index } else { index % 81 } as u8)
    }

    /// The cell in this row and column, each counted from 0 and wrapping after 8.
    #[inline]
    pub const fn from_row_column(row: usize, column: usize) -> Self {
        Self::at(row % 9 * 9 + column % 9)
    }

    /// Every cell, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// 0 to 80, row by row.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ['r', (b'1' + self.0 / 9) as char, 'c', (b'1' + self.0 % 9) as char]
            .into_iter()
            .try_for_each(|character| fmt::Write::write_char(f, character))
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match *text.as_bytes() {
            [b'r', row, b'c', column] => ordinal(row).zip(ordinal(column)),
            _ => None,
        }
        .map(|(row, column)| Self::from_row_column(row, column))
        .ok_or_else(|| ParseError::new(text, "a cell from r1c1 to r9c9"))
    }
}

notation!(Cell, u8, |cell| cell.0, |index| Cell::new(index.into()));
