//! Where each cell lies in the vectors, and how a box reads its neighbours.
//!
//! A board is nine vectors, one for each *slot* of a box. A vector has a 16-bit lane for each box,
//! and a lane has a bit for each digit that the cell may hold.
//!
//! ```text
//!  slots of a box        lanes of a vector
//!     0  1  2              0  1  2  -      Lanes marked - are padding and hold zero.
//!     3  4  5              4  5  6  -
//!     6  7  8              8  9 10  -      A band is one 64-bit word, so the boxes beside
//!                          -  -  -  -      a box, or above and below it, are a shuffle away.
//! ```
//!
//! Whatever happens inside a box is then plain arithmetic between vectors, in all boxes at once.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u64x4};
use nineset_grid::{Digit, DigitSet, Grid};

/// One value for each box.
pub(super) type Boxes<S> = u16x16<S>;

/// Every digit in the lanes that are boxes.
pub(super) const ALL_DIGITS: [u16; 16] =
    [511, 511, 511, 0, 511, 511, 511, 0, 511, 511, 511, 0, 0, 0, 0, 0];

/// A board in memory, by slot and lane.
#[derive(Clone, Copy)]
pub(super) struct Stored(pub(super) [[u16; 16]; 9]);

/// Where each cell lies, counting lanes through all the slots.
const PLACES: [u8; 81] = {
    let mut places = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let (slot, lane) = (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3);
        places[cell] = (slot * 16 + lane) as u8;
        cell += 1;
    }
    places
};

impl Stored {
    #[inline(always)]
    pub(super) fn new(digits: &[DigitSet; 81]) -> Self {
        let mut slots = [[0; 16]; 9];
        for (&place, digits) in PLACES.iter().zip(digits) {
            slots.as_flattened_mut()[usize::from(place)] = digits.bits();
        }
        Self(slots)
    }

    #[inline(always)]
    fn cell(&self, index: usize) -> u16 {
        self.0.as_flattened()[usize::from(PLACES[index])]
    }

    pub(super) fn digits(&self) -> [DigitSet; 81] {
        array::from_fn(|index| DigitSet::from_bits(self.cell(index)))
    }

    /// The digits of a solved board.
    pub(super) fn grid(&self) -> Grid {
        Grid::from_fn(|cell| Digit::new(self.cell(cell.index()).trailing_zeros() as u8 + 1))
    }
}

/// A direction on the board: along the rows of a band, or along the columns of a stack.
pub(super) trait Direction {
    /// The slots of a box's three *triads*, where it meets each line in this direction.
    const TRIADS: [[usize; 3]; 3];

    /// For each box, the value of the box one or two `STEPS` further on, wrapping round. The
    /// padding lanes may hold anything.
    fn neighbour<S: Simd, const STEPS: usize>(values: Boxes<S>) -> Boxes<S>;
}

pub(super) struct Rows;
pub(super) struct Columns;

impl Direction for Rows {
    const TRIADS: [[usize; 3]; 3] = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];

    #[inline(always)]
    fn neighbour<S: Simd, const STEPS: usize>(values: Boxes<S>) -> Boxes<S> {
        values.swizzle_dyn_within_blocks(const { rotation_in_bands(STEPS) })
    }
}

impl Direction for Columns {
    const TRIADS: [[usize; 3]; 3] = [[0, 3, 6], [1, 4, 7], [2, 5, 8]];

    #[inline(always)]
    fn neighbour<S: Simd, const STEPS: usize>(values: Boxes<S>) -> Boxes<S> {
        // In halves, so that 128-bit processors need one shuffle for each rotation.
        let (first_two, third) = values.bitcast::<u64x4<S>>().split();
        let last_two = first_two.slide::<1>(third);
        match STEPS {
            1 => last_two.combine(first_two).bitcast(),
            _ => third.zip_low(first_two).combine(last_two).bitcast(),
        }
    }
}

/// The byte shuffle, within each 128-bit half, that rotates the three boxes of every band.
const fn rotation_in_bands(steps: usize) -> [u8; 32] {
    let mut sources = [0; 32];
    let mut byte = 0;
    while byte < 32 {
        let (band, stack) = (byte / 8 % 2, byte / 2 % 4);
        let source = if stack == 3 { stack } else { (stack + steps) % 3 };
        sources[byte] = (band * 8 + source * 2 + byte % 2) as u8;
        byte += 1;
    }
    sources
}
