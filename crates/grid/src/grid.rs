use std::ops::{Index, IndexMut};
use std::{fmt, str::FromStr};

use crate::notation::notation;
use crate::{Candidate, Cell, CellSet, Digit, ParseError};

/// A digit or a blank in each cell. The digits may clash.
///
/// Written as 81 characters, row by row, with `.` for a blank; `0` is read as a blank too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    /// Every cell blank.
    pub const EMPTY: Self = Self([None; 81]);

    /// The grid that holds what `content` says for each cell.
    #[inline]
    pub fn from_fn(mut content: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| content(Cell::at(index))))
    }

    /// The digits and their cells, row by row.
    #[inline]
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|placed| placed.cell).collect()
    }

    /// The cells whose digit stands again in one of their houses.
    pub fn clashes(&self) -> CellSet {
        let mut holding = [CellSet::EMPTY; 9];
        self.digits().for_each(|Candidate { cell, digit }| holding[digit.index()].insert(cell));
        holding.into_iter().fold(CellSet::EMPTY, |all, cells| all | cells & cells.any_peers())
    }

    /// Whether every cell is filled and nothing clashes.
    pub fn is_solved(&self) -> bool {
        self.filled() == CellSet::ALL && self.clashes().is_empty()
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.0.map(|content| content.map_or(b'.', |digit| b'0' + digit.get()));
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_cell = |byte: &u8| *byte == b'.' || byte.is_ascii_digit();
        match <&[u8; 81]>::try_from(text.as_bytes()) {
            Ok(line) if line.iter().fold(true, |all, byte| all & is_cell(byte)) => {
                Ok(Self(line.map(|byte| Digit::new(byte.wrapping_sub(b'0')))))
            }
            _ => Err(ParseError::new(text, "a line of 81 digits and dots")),
        }
    }
}

notation!(Grid, String, Grid::to_string, |line| line.parse().ok());
