use std::{fmt, str::FromStr};

use crate::notation::{notation, ordinal};
use crate::{CellSet, House, HouseKind, ParseError};

/// One of the 81 squares, written `r1c1` to `r9c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static HOUSES: [[House; 3]; 81] = {
    let mut houses = [[House::at(0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        houses[index] = [
            House::new(HouseKind::Row, row),
            House::new(HouseKind::Column, column),
            House::new(HouseKind::Box, row / 3 * 3 + column / 3),
        ];
        index += 1;
    }
    houses
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).houses();
        let houses = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(houses & !(1 << index));
        index += 1;
    }
    peers
};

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

    /// The cell's row.
    #[inline]
    pub const fn row(self) -> House {
        self.houses()[0]
    }

    /// The cell's column.
    #[inline]
    pub const fn column(self) -> House {
        self.houses()[1]
    }

    /// The cell's box (`box` is a keyword).
    #[inline]
    pub const fn block(self) -> House {
        self.houses()[2]
    }

    /// The cell's row, column and box.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether `other` is a different cell in one of this cell's houses.
    #[inline]
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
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
