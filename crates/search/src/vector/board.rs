//! Deduction and the choice of a guess, on a whole board at once and without a branch on any cell.
//!
//! Everything here is inlined into the search loop, which is what compiles it for the chosen
//! instruction set. Closures would not be.

use fearless_simd::prelude::*;

use super::layout::{ALL_DIGITS, Boxes, Columns, Direction, Rows, Stored};

/// A loop over `0..3` or `0..9`, written out. Left to the compiler, the wasm build unrolls it too
/// late to keep the board out of memory.
macro_rules! unrolled {
    (for $index:ident in 0..3 $body:block) => { unrolled!($index $body 0 1 2) };
    (for $index:ident in 0..9 $body:block) => { unrolled!($index $body 0 1 2 3 4 5 6 7 8) };
    ($index:ident $body:block $($value:literal)*) => {{ $({ let $index: usize = $value; $body })* }};
}

/// The digits that each cell may hold, by slot.
pub(super) struct Board<S: Simd> {
    simd: S,
    slots: [Boxes<S>; 9],
}

/// Where a cell lies in a board.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    slot: u16,
    lane: u16,
}

/// Each lane less its lowest digit.
#[inline(always)]
fn rest<S: Simd>(digits: Boxes<S>) -> Boxes<S> {
    digits & (digits - 1)
}

/// The digits that are in at least two of the three.
#[inline(always)]
fn repeated<S: Simd>([a, b, c]: [Boxes<S>; 3]) -> Boxes<S> {
    a & b | (a | b) & c
}

#[inline(always)]
fn union<S: Simd>([a, b, c]: [Boxes<S>; 3]) -> Boxes<S> {
    a | b | c
}

#[inline(always)]
fn triad<S: Simd, D: Direction>(slots: &[Boxes<S>; 9], line: usize) -> [Boxes<S>; 3] {
    let [a, b, c] = D::TRIADS[line];
    [slots[a], slots[b], slots[c]]
}

/// The digits of each triad.
#[inline(always)]
fn triad_digits<S: Simd, D: Direction>(slots: &[Boxes<S>; 9]) -> [Boxes<S>; 3] {
    [union(triad::<S, D>(slots, 0)), union(triad::<S, D>(slots, 1)), union(triad::<S, D>(slots, 2))]
}

/// The digits that each triad may keep: those for which the other two boxes of the band or stack
/// can share out the other two lines. This one test does pointing and claiming, and clears a placed
/// digit from its line.
#[inline(always)]
fn supported<S: Simd, D: Direction>(slots: &[Boxes<S>; 9]) -> [Boxes<S>; 3] {
    let (mut next, mut last) = (triad_digits::<S, D>(slots), triad_digits::<S, D>(slots));
    unrolled!(for line in 0..3 {
        next[line] = D::neighbour::<S, 1>(next[line]);
        last[line] = D::neighbour::<S, 2>(last[line]);
    });
    [
        next[1] & last[2] | next[2] & last[1],
        next[0] & last[2] | next[2] & last[0],
        next[0] & last[1] | next[1] & last[0],
    ]
}

/// For each triad, the total over the six cells of its line that lie in other boxes.
#[inline(always)]
fn totals_outside<S: Simd, D: Direction>(values: &[Boxes<S>; 9]) -> [Boxes<S>; 3] {
    let mut totals = [values[0]; 3];
    unrolled!(for line in 0..3 {
        let [a, b, c] = triad::<S, D>(values, line);
        totals[line] = D::neighbour::<S, 1>(a + b + c) + D::neighbour::<S, 2>(a + b + c);
    });
    totals
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub(super) fn load(simd: S, stored: &Stored) -> Self {
        let mut slots = [Boxes::splat(simd, 0); 9];
        unrolled!(for slot in 0..9 {
            slots[slot] = Boxes::load_array_ref(simd, &stored.0[slot])
        });
        Self { simd, slots }
    }

    #[inline(always)]
    pub(super) fn store(&self) -> Stored {
        let mut stored = Stored([[0; 16]; 9]);
        unrolled!(for slot in 0..9 {
            self.slots[slot].store_array(&mut stored.0[slot])
        });
        stored
    }

    #[inline(always)]
    fn splat(&self, value: u16) -> Boxes<S> {
        Boxes::splat(self.simd, value)
    }

    /// Applies singles and intersections until nothing changes. False at a dead end.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> bool {
        let mut before = self.splat(0);
        loop {
            self.purge_boxes();
            self.purge_lines();
            if !self.is_alive() {
                return false;
            }
            self.isolate_in_boxes();

            // Digits are only ever taken away, so any change lowers its box's sum.
            let mut sum = self.splat(0);
            unrolled!(for slot in 0..9 {
                sum += self.slots[slot]
            });
            if sum.simd_eq(before).all_true() {
                return true;
            }
            before = sum;
        }
    }

    /// A cell's last digit leaves the open cells of its box.
    #[inline(always)]
    fn purge_boxes(&mut self) {
        let mut singles = self.slots;
        unrolled!(for slot in 0..9 {
            singles[slot] = rest(singles[slot]).simd_eq(0).select(singles[slot], self.splat(0));
        });
        let taken = union(triad_digits::<S, Rows>(&singles));
        unrolled!(for slot in 0..9 {
            self.slots[slot] = self.slots[slot] & !taken | singles[slot]
        });
    }

    #[inline(always)]
    fn purge_lines(&mut self) {
        let by_row = supported::<S, Rows>(&self.slots);
        let by_column = supported::<S, Columns>(&self.slots);
        unrolled!(for slot in 0..9 {
            self.slots[slot] &= by_row[slot / 3] & by_column[slot % 3]
        });
    }

    /// Whether every cell has a digit, and every digit a place in each box.
    #[inline(always)]
    fn is_alive(&self) -> bool {
        let mut least = self.slots[0];
        unrolled!(for slot in 0..9 {
            least = least.min(self.slots[slot])
        });
        let present = union(triad_digits::<S, Rows>(&self.slots));
        least.simd_eq(0).select(least, present).simd_eq(ALL_DIGITS).all_true()
    }

    /// A digit with one place in its box takes that cell. A digit with one place in a line is
    /// covered too, since `purge_lines` has left it just that place in the box.
    #[inline(always)]
    fn isolate_in_boxes(&mut self) {
        let mut twice = repeated(triad_digits::<S, Rows>(&self.slots));
        unrolled!(for line in 0..3 {
            twice |= repeated(triad::<S, Rows>(&self.slots, line))
        });
        unrolled!(for slot in 0..9 {
            let lone = self.slots[slot] & !twice;
            self.slots[slot] = lone.simd_eq(0).select(self.slots[slot], self.splat(0)) | lone;
        });
    }

    /// Of the open cells with the fewest digits, the one that sees the most open cells.
    #[inline(always)]
    pub(super) fn best_guess(&self) -> Option<Spot> {
        let mut open = self.slots;
        let mut in_box = self.splat(0);
        unrolled!(for slot in 0..9 {
            open[slot] = rest(open[slot]).min(1);
            in_box += open[slot];
        });
        let in_row = totals_outside::<S, Rows>(&open);
        let in_column = totals_outside::<S, Columns>(&open);

        // A key holds, from the top: 4 bits for the digits lacking, 8 for the cells seen, 4 for the slot.
        let mut best = self.splat(0);
        unrolled!(for slot in 0..9 {
            let seen = in_box + in_row[slot / 3] + in_column[slot % 3];
            let key = (self.slots[slot].count_zeros() << 12) | (seen << 4) | slot as u16;
            best = best.max(key & (self.splat(0) - open[slot]));
        });
        let key = best.reduce_max();
        let lane = best.simd_eq(key).to_bitmask().trailing_zeros() as u16;
        (key != 0).then_some(Spot { slot: key % 16, lane })
    }

    /// Keeps only the cell's lowest digit, and returns the board that has its other digits instead.
    #[inline(always)]
    pub(super) fn split(&mut self, spot: Spot) -> Stored {
        const LANES: [u16; 16] = [0, 16, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 0, 0, 0, 0];
        let wanted = self.splat(spot.lane * 16 + spot.slot);
        let mut other = Self { simd: self.simd, slots: self.slots };
        unrolled!(for slot in 0..9 {
            let here = (Boxes::load_array(self.simd, LANES) + slot as u16).simd_eq(wanted);
            let digits = self.slots[slot];
            other.slots[slot] = here.select(rest(digits), digits);
            self.slots[slot] = here.select(digits ^ rest(digits), digits);
        });
        other.store()
    }
}
