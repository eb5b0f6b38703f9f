use std::{fmt, str::FromStr};

use crate::notation::notation;
use crate::{Candidate, Cell, CellSet, Digit, House, ParseError};

/// Nine candidates of which a solution has exactly one. Written `r1c2` or `5b3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Constraint {
    /// The cell holds one digit.
    Cell(Cell),
    /// The house holds the digit once.
    House(House, Digit),
}

impl Constraint {
    /// How many there are.
    pub const COUNT: usize = 324;

    /// The constraint at this index, wrapping after 323.
    #[inline]
    pub const fn at(index: usize) -> Self {
        match index % Self::COUNT {
            cell @ 0..81 => Self::Cell(Cell::at(cell)),
            index => Self::House(House::at((index - 81) / 9), Digit::at((index - 81) % 9)),
        }
    }

    /// The cells, then each house's digits.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::at)
    }

    /// 0 to 323, in the order of [`Constraint::all`].
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => 81 + house.index() * 9 + digit.index(),
        }
    }

    /// The cells that it concerns.
    #[inline]
    pub const fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(cell),
            Self::House(house, _) => house.cells(),
        }
    }

    /// Its nine candidates, whether or not a position still has them.
    pub fn members(self) -> impl Iterator<Item = Candidate> + Clone {
        (0..9).map(move |slot| match self {
            Self::Cell(cell) => Candidate::new(cell, Digit::at(slot)),
            Self::House(house, digit) => Candidate::new(house.cell(slot), digit),
        })
    }

    /// Whether the candidate is one of its nine.
    #[inline]
    pub fn contains(self, candidate: Candidate) -> bool {
        match self {
            Self::Cell(cell) => cell == candidate.cell,
            Self::House(house, digit) => {
                digit == candidate.digit && house.cells().contains(candidate.cell)
            }
        }
    }
}

impl Candidate {
    /// The constraints that it would meet: its cell, and its digit in its row, column and box.
    #[inline]
    pub const fn constraints(self) -> [Constraint; 4] {
        let [row, column, block] = self.cell.houses();
        [
            Constraint::Cell(self.cell),
            Constraint::House(row, self.digit),
            Constraint::House(column, self.digit),
            Constraint::House(block, self.digit),
        ]
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::House(house, digit) => write!(f, "{digit}{house}"),
        }
    }
}

impl FromStr for Constraint {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let in_house = || {
            let (digit, house) = text.split_at_checked(1)?;
            Some(Self::House(house.parse().ok()?, digit.parse().ok()?))
        };
        (text.parse().ok().map(Self::Cell).or_else(in_house))
            .ok_or_else(|| ParseError::new(text, "a constraint such as r1c2 or 5b3"))
    }
}

notation!(Constraint, u16, |constraint| constraint.index() as u16, |index| {
    (usize::from(index) < Constraint::COUNT).then(|| Constraint::at(index.into()))
});
