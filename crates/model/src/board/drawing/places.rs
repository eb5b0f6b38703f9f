//! Where in its cell a candidate stands while something is drawn on it. A cell is 100 units square,
//! and `board.css` puts the digits in the same places.

use nineset_grid::{Digit, DigitSet};

use crate::board::CellView;

pub const SLOT: i32 = 29;
/// Two large candidates stand on the diagonal, this far each way from the middle.
const HALF: i32 = 23;
/// More centre marks than this stand too close to be drawn on.
const MOST_IN_CENTRE: usize = 5;
const CENTRE_WIDTH: i32 = 92;

/// How much space there is around a candidate.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Usual,
    /// A neighbour stands close.
    Crowded,
    HalfCell,
    WholeCell,
}

impl Room {
    pub fn is_large(self) -> bool {
        matches!(self, Self::HalfCell | Self::WholeCell)
    }
}

/// A cell's candidates, by how they are laid out.
#[derive(Default)]
pub struct Places {
    pub slots: DigitSet,
    pub corner: DigitSet,
    pub centre: DigitSet,
    pub magnified: DigitSet,
}

impl Places {
    /// The player's marks stay where they are, and the candidates that a hint adds join them.
    pub fn of(shown: &CellView) -> Self {
        let CellView { corner, centre, .. } = *shown;
        let added = shown.slots - corner - centre;
        if shown.pencilled().len() <= shown.most_magnified.into() {
            Self { magnified: shown.pencilled(), ..Self::default() }
        } else if !shown.has_corner_style {
            Self { slots: shown.pencilled(), ..Self::default() }
        } else if shown.slots.is_empty() {
            Self { corner, centre, ..Self::default() }
        } else if (corner | centre).is_empty()
            || (centre | added).len() > MOST_IN_CENTRE && !centre.is_empty()
        {
            Self { slots: shown.pencilled(), ..Self::default() }
        } else if centre.is_empty() {
            Self { corner: corner | added, ..Self::default() }
        } else {
            Self { corner, centre: centre | added, ..Self::default() }
        }
    }

    /// A digit's offset from the middle of the cell, and the room that it has.
    pub fn find(&self, digit: Digit) -> ((i32, i32), Room) {
        let room = |is_crowded| if is_crowded { Room::Crowded } else { Room::Usual };
        let index = digit.index() as i32;
        if self.magnified == DigitSet::of(digit) {
            ((0, 0), Room::WholeCell)
        } else if self.magnified.contains(digit) {
            let along = if self.magnified.first() == Some(digit) { -HALF } else { HALF };
            ((along, along), Room::HalfCell)
        } else if let Some(rank) = self.centre.into_iter().position(|held| held == digit) {
            let count = self.centre.len() as i32;
            let pitch = SLOT.min(CENTRE_WIDTH / count);
            (((2 * rank as i32 + 1 - count) * pitch / 2, 0), room(pitch < SLOT))
        } else if self.corner.contains(digit) {
            let is_on_top = |digit: Digit| digit.get() <= 4;
            let is_beside = |other: Digit| {
                other.get().abs_diff(digit.get()) == 1 && is_on_top(other) == is_on_top(digit)
            };
            let offset = match is_on_top(digit) {
                true => (index * 70 / 3 - 35, -SLOT),
                false => ((index - 4) * 70 / 4 - 35, SLOT),
            };
            (offset, room(self.corner.into_iter().any(is_beside)))
        } else {
            (((index % 3 - 1) * SLOT, (index / 3 - 1) * SLOT), Room::Usual)
        }
    }
}
