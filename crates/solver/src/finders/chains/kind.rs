//! What each named chain may be made of.

use std::ops::RangeInclusive;

use nineset_grid::{Constraint, HouseKind};
use nineset_proof::{Link, Technique, Within};

/// The sorts of strong link, as bits.
pub mod sort {
    /// The two candidates of a cell.
    pub const CELL: u8 = 1;
    /// The two places of a digit in a house.
    pub const PAIR: u8 = 2;
    /// The two groups of places of a digit in a house.
    pub const GROUPS: u8 = 4;
    /// Two digits of an almost locked set.
    pub const SET: u8 = 8;
}
use sort::{CELL, GROUPS, PAIR, SET};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Open, with one digit at both ends.
    SameDigit,
    /// Open, with any ends.
    Open,
    /// Closed.
    Loop,
    /// Closed, or open with one digit at both ends.
    SameDigitOrLoop,
    /// Open or closed.
    Any,
}

pub struct Kind {
    pub sorts: u8,
    /// Whether a joint may lie between two candidates of one cell.
    pub joins_in_cells: bool,
    pub ending: Ending,
    pub links: RangeInclusive<usize>,
    /// Any further demand on a finished chain.
    pub fits: fn(&[Link]) -> bool,
}

/// The largest proof, which counts every cell of an almost locked set.
pub const LARGEST: usize = 28;
const LONGEST: usize = 16;

impl Kind {
    pub const ANY: Self = Self {
        sorts: CELL | PAIR | GROUPS | SET,
        joins_in_cells: true,
        ending: Ending::Any,
        links: 2..=LONGEST,
        fits: |_| true,
    };

    pub fn of(technique: Technique) -> Option<Self> {
        use Technique::*;

        let by_digit = |sorts, links| Self {
            sorts,
            links,
            joins_in_cells: false,
            ending: Ending::SameDigit,
            ..Self::ANY
        };
        let of_sets =
            |links| Self { ending: Ending::SameDigitOrLoop, ..by_digit(CELL | SET, links) };
        Some(match technique {
            Skyscraper => Self { fits: is_skyscraper, ..by_digit(PAIR, 2..=2) },
            TwoStringKite => Self { fits: is_kite, ..by_digit(PAIR, 2..=2) },
            TurbotFish => by_digit(PAIR, 2..=2),
            EmptyRectangle => Self { fits: is_empty_rectangle, ..by_digit(PAIR | GROUPS, 2..=2) },

            XChain => by_digit(PAIR, 2..=LONGEST),
            XyChain => by_digit(CELL, 3..=LONGEST),
            ContinuousLoop => Self { sorts: CELL | PAIR, ending: Ending::Loop, ..Self::ANY },
            AlternatingChain => Self { sorts: CELL | PAIR, ending: Ending::Open, ..Self::ANY },
            GroupedChain => Self::ANY,
            AlsXz => of_sets(2..=2),
            AlsXyWing => of_sets(3..=3),
            AlsChain => of_sets(2..=LONGEST),
            _ => return None,
        })
    }

    pub fn is_short(&self) -> bool {
        *self.links.end() < LONGEST
    }

    /// Whether it may use any link of its graph, joined in any way.
    pub fn takes_every_link(&self) -> bool {
        self.joins_in_cells && !self.is_short()
    }

    pub fn uses_sets(&self) -> bool {
        self.sorts & SET != 0
    }

    pub fn has_one_digit(&self) -> bool {
        self.sorts & (CELL | SET) == 0 && !self.joins_in_cells
    }

    pub fn allows_loops(&self) -> bool {
        matches!(self.ending, Ending::Loop | Ending::SameDigitOrLoop | Ending::Any)
    }
}

fn house_kind(link: &Link) -> Option<HouseKind> {
    match link.within {
        Within::Constraint(Constraint::House(house, _)) => Some(house.kind()),
        _ => None,
    }
}

/// The kinds of house of the first link, the joint and the second link; the joint may have two.
fn course(links: &[Link]) -> impl Iterator<Item = [HouseKind; 3]> {
    let (first, second) = (links[0], links[1]);
    let joints = (first.to.cells | second.from.cells).common_houses();
    joints.filter_map(move |joint| Some([house_kind(&first)?, joint.kind(), house_kind(&second)?]))
}

fn is_skyscraper(links: &[Link]) -> bool {
    use HouseKind::{Column, Row};
    // With both pairs of ends in line, it is an X-wing.
    let mut tops = (links[0].from.cells | links[1].to.cells).common_houses();
    course(links).any(|kinds| matches!(kinds, [Row, Column, Row] | [Column, Row, Column]))
        && tops.all(|house| house.kind() == HouseKind::Box)
}

fn is_kite(links: &[Link]) -> bool {
    use HouseKind::{Box, Column, Row};
    course(links).any(|kinds| matches!(kinds, [Row, Box, Column]))
}

/// A pair in a line, then a box where the digit lies in one row and one column.
fn is_empty_rectangle(links: &[Link]) -> bool {
    use HouseKind::{Box, Column, Row};
    let (pair, cross) = (links[0], links[1]);
    let lies_in = |kind| cross.to.cells.common_houses().any(|house| house.kind() == kind);
    (pair.from.cells | pair.to.cells).len() == 2
        && course(links).any(|kinds| match kinds {
            [Column, Row, Box] => lies_in(Column),
            [Row, Column, Box] => lies_in(Row),
            _ => false,
        })
}
