//! What the networks see in each cell, before the rules of Sudoku have a say.

use std::array::from_fn;

use nineset_grid::{Cell, Digit, DigitSet};

use crate::geometry::{Point, point};
use crate::ink::Ink;
use crate::network::{CELLS, DIGITS, HANDS, MARKS, Network, costs, strongest};
use crate::norms::{FEWEST_BY_HAND, Norms};
use crate::patch::{Board, Patch, Tone, median};

/// A digit's patch is this much wider than the digit.
const DIGIT_MARGIN: f32 = 1.35;
/// Ink counts in full from this share of the contrast of the board's digits.
const FLOOR_SHARE: f32 = 0.4;
const LEAST_FLOOR: f32 = 8.0;
/// Blurred print can look a little like handwriting, so it takes these log odds to be read as such.
const CLEARLY_BY_HAND: f32 = 2.0;
/// How much of the reading of a handwritten digit is left to the network that knows only those.
const HANDS_SHARE: f32 = 0.75;
/// The log odds of a mark that nobody would doubt.
const CLEAR_MARK: f32 = 6.0;
/// A screenshot's ground varies by less than this.
const SCREEN_GRAIN: f32 = 0.7;
/// A reading that costs this much more than the best is not worth a thought.
pub const UNTHINKABLE: f32 = 10.0;

/// One cell. Costs are in nats: how much less likely a reading is than the likeliest.
pub struct Sight {
    /// The cost of no large digit, then of each of 1 to 9.
    pub costs: [f32; 10],
    /// The log odds of each pencil mark.
    pub marks: [f32; 9],
    /// The log odds that the digit is handwritten.
    pub written: f32,
    pub ground: Tone,
    pub ink: Ink,
}

impl Sight {
    fn blank(ground: Tone) -> Self {
        let costs = from_fn(|content| if content == 0 { 0.0 } else { UNTHINKABLE });
        Self { costs, marks: [-UNTHINKABLE; 9], written: 0.0, ground, ink: Ink::default() }
    }

    pub fn digit(&self) -> Option<Digit> {
        Digit::new(strongest(&self.costs.map(|cost| -cost)) as u8)
    }

    pub fn cost(&self, content: Option<Digit>) -> f32 {
        self.costs[content.map_or(0, |digit| usize::from(digit.get()))]
    }

    /// The cost of the next best reading.
    pub fn margin(&self) -> f32 {
        let mut costs = self.costs;
        costs.sort_unstable_by(f32::total_cmp);
        costs[1]
    }

    pub fn marked(&self) -> DigitSet {
        Digit::all().filter(|digit| self.marks[digit.index()] > 0.0).collect()
    }
}

/// How far a digit's patch is shifted, in the digit's size, and how much it is widened.
type Framing = (Point, f32);
const CENTRED: Framing = (point(0.0, 0.0), 1.0);

/// A first look at a cell.
#[derive(Clone, Copy)]
struct Glance {
    cell: Cell,
    /// The log odds of a large digit, of its being handwritten, and of marks as against a blank.
    filled: f32,
    written: f32,
    marked: f32,
    /// Where the digit is, and its longer side.
    centre: Point,
    size: f32,
}

pub fn centre(cell: Cell) -> Point {
    point((cell.index() % 9) as f32 + 0.5, (cell.index() / 9) as f32 + 0.5)
}

/// The cells of a board, after a look at which of them hold something.
pub struct Survey<'a> {
    board: Board<'a>,
    patches: Vec<Patch>,
    floor: f32,
    glances: Vec<Glance>,
    /// Whether the board is a screenshot's, going by how even its cells are.
    pub is_screen: bool,
}

impl<'a> Survey<'a> {
    pub fn of(board: Board<'a>) -> Self {
        let patches: Vec<_> =
            Cell::all().map(|cell| board.patch(centre(cell), 1.0, CELLS.side)).collect();
        let mut contrasts: Vec<_> = patches.iter().map(Patch::contrast).collect();
        contrasts.sort_unstable_by(|a, b| b.total_cmp(a));
        // A puzzle has at least 17 digits.
        let floor = (contrasts[14] * FLOOR_SHARE).max(LEAST_FLOOR);
        let outputs = CELLS.run(&patches, floor);
        let is_screen = median(patches.iter().map(Patch::grain)) < SCREEN_GRAIN;
        let norms = Norms::of(&outputs, is_screen);
        let glance = |(cell, [blank, marks, printed, written, x, y, size]): (Cell, [f32; 7])| {
            // What is far fainter than the board's ink shows through the page, or was rubbed out.
            let strength = patches[cell.index()].contrast() / floor;
            let blank = blank + (25.0 * (0.5 - strength)).clamp(0.0, 6.0);
            // The network was not taught where marks are, and these may yet prove a digit.
            let offset = match marks > printed.max(written) {
                true => patches[cell.index()].centre_of_ink(),
                false => point(x.clamp(-0.3, 0.3), y.clamp(-0.3, 0.3)),
            };
            let (printed, marks) =
                (printed - norms.against_print(size), marks - norms.against_marks(size));
            let either = |a: f32, b: f32| a.max(b) + (-(a - b).abs()).exp().ln_1p();
            Glance {
                cell,
                filled: either(printed, written) - either(blank, marks),
                written: written - printed,
                marked: marks - blank,
                centre: centre(cell) + offset,
                size: size.exp().clamp(0.25, 1.0),
            }
        };
        let glances = Cell::all().zip(outputs).map(glance).collect();
        Self { board, patches, floor, glances, is_screen }
    }

    fn close_up(&self, glance: &Glance, (shift, zoom): Framing, side: usize) -> Patch {
        let width = glance.size * DIGIT_MARGIN * zoom;
        self.board.patch(glance.centre + shift * glance.size, width, side)
    }

    /// The outputs of a network whose first nine are the digits. Where it hesitates, several
    /// framings are averaged.
    fn digits<const N: usize>(&self, network: &Network<N>, glances: &[&Glance]) -> Vec<[f32; N]> {
        const FRAMINGS: [Framing; 4] = [
            (point(-0.04, -0.03), 0.92),
            (point(0.04, 0.03), 0.92),
            (point(0.03, -0.04), 1.1),
            (point(-0.03, 0.04), 1.1),
        ];
        let patches: Vec<_> =
            glances.iter().map(|glance| self.close_up(glance, CENTRED, network.side)).collect();
        let mut outputs = network.run(&patches, LEAST_FLOOR);
        for (glance, output) in glances.iter().zip(&mut outputs) {
            let rivals = costs::<9>(output).into_iter().filter(|&cost| cost < 4.0).count();
            if rivals > 1 && glance.filled > 0.0 {
                let patches = FRAMINGS.map(|framing| self.close_up(glance, framing, network.side));
                let more = network.run(&patches, LEAST_FLOOR);
                *output = from_fn(|i| (output[i] + more.iter().map(|o| o[i]).sum::<f32>()) / 5.0);
            }
        }
        outputs
    }

    /// For each large digit, the odds of the nine, and the log odds that it is handwritten.
    fn large_digits(&self, glances: &[&Glance]) -> Vec<([f32; 9], f32)> {
        let read = |(glance, output): (&&Glance, [f32; 14])| {
            let (mut odds, written) = (from_fn(|i| output[i]), (glance.written + output[13]) / 2.0);
            if written > CLEARLY_BY_HAND {
                let by_hand = self.digits(&HANDS, &[glance])[0];
                odds = from_fn(|i| output[i] + (by_hand[i] - output[i]) * HANDS_SHARE);
            }
            (odds, written)
        };
        glances.iter().zip(self.digits(&DIGITS, glances)).map(read).collect()
    }

    /// How many quarter turns clockwise set the digits upright.
    pub fn turns(&self) -> usize {
        let mut filled: Vec<_> = self.glances.iter().filter(|it| it.filled > 0.0).collect();
        filled.sort_by(|a, b| a.written.total_cmp(&b.written));
        let close_up = |glance: &&Glance| self.close_up(glance, CENTRED, DIGITS.side);
        let mut patches: Vec<_> = filled.iter().take(14).map(close_up).collect();
        let mut uprightness = [0.0; 4];
        for total in &mut uprightness {
            let outputs = DIGITS.run(&patches, LEAST_FLOOR);
            let odds = |output: &[f32; 14]| output[9] - output[10].max(output[11]).max(output[12]);
            *total = outputs.iter().map(|output| odds(output).clamp(-4.0, 4.0)).sum();
            patches.iter_mut().for_each(Patch::turn);
        }
        // Most pictures are upright, which settles a board with few digits.
        uprightness[0] += 2.0;
        strongest(&uprightness)
    }

    /// Reads every cell of an upright board.
    pub fn sights(&self) -> [Sight; 81] {
        let mut sights = from_fn(|i| Sight::blank(self.patches[i].ground));
        let mut glances = self.glances.clone();
        let marked: Vec<_> =
            glances.iter_mut().filter(|it| it.filled < 4.0 && it.marked > -4.0).collect();
        let patches: Vec<_> =
            marked.iter().map(|it| self.board.patch(centre(it.cell), 1.0, MARKS.side)).collect();
        for (glance, marks) in marked.into_iter().zip(MARKS.run(&patches, self.floor)) {
            // Two clear marks side by side are no digit, whatever they looked like from afar.
            if marks.iter().filter(|&&odds| odds > CLEAR_MARK).count() > 1 {
                glance.filled -= CLEAR_MARK;
            }
            if glance.filled <= 0.0 {
                sights[glance.cell.index()].marks = marks.map(|odds| odds + glance.marked.min(0.0));
            }
        }
        let filled: Vec<_> = glances.iter().filter(|it| it.filled > -8.0).collect();
        for (glance, (odds, written)) in filled.iter().zip(self.large_digits(&filled)) {
            let sight = &mut sights[glance.cell.index()];
            sight.costs[0] = glance.filled.max(0.0);
            sight.costs[1..]
                .copy_from_slice(&costs::<9>(&odds).map(|c| c - glance.filled.min(0.0)));
            sight.written = written;
            sight.ink = Ink::of(
                &self.board.patch(glance.centre, glance.size * DIGIT_MARGIN, 40),
                glance.size,
            );
        }
        let is_blank =
            |it: &Glance| it.filled <= 0.0 && self.patches[it.cell.index()].contrast() < self.floor;
        let has_blanks = glances.iter().any(is_blank);
        take_lone_marks_for_digits(&mut sights, has_blanks);
        sights
    }
}

/// Nobody pencils in a single mark on a whole board, nor one each in the last few cells. Among
/// handwriting those are digits written small, though ones to look at again.
fn take_lone_marks_for_digits(sights: &mut [Sight; 81], has_blanks: bool) {
    let is_by_hand = |sight: &&Sight| sight.digit().is_some() && sight.written > CLEARLY_BY_HAND;
    let open = || sights.iter().filter(|it| it.digit().is_none()).map(|it| it.marked().len());
    let are_lone = match has_blanks {
        true => open().sum::<usize>() == 1,
        false => open().filter(|&marks| marks > 1).count() * 3 <= open().count(),
    };
    if !are_lone || sights.iter().filter(is_by_hand).count() < FEWEST_BY_HAND {
        return;
    }
    let is_lone =
        |sight: &&mut Sight| sight.digit().is_none() && (!has_blanks || !sight.marked().is_empty());
    for sight in sights.iter_mut().filter(is_lone) {
        let odds = from_fn::<_, 9, _>(|i| sight.marks[i] / 4.0 - sight.costs[i + 1]);
        sight.costs[0] = 1.0;
        sight.costs[1..].copy_from_slice(&costs::<9>(&odds));
        (sight.marks, sight.written) = ([-UNTHINKABLE; 9], UNTHINKABLE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A board with some handwritten ones, and a pencilled 3 in each of its last cells.
    fn read(by_hand: usize, marked: usize) -> [Sight; 81] {
        let mut sights = from_fn(|i| {
            let mut sight = Sight::blank(Tone::default());
            if i < by_hand {
                (sight.costs[0], sight.costs[1], sight.written) = (UNTHINKABLE, 0.0, 5.0);
            } else if i >= 81 - marked {
                sight.marks[2] = 5.0;
            }
            sight
        });
        take_lone_marks_for_digits(&mut sights, by_hand + marked < 81);
        sights
    }

    #[test]
    fn a_lone_mark_is_a_digit_only_among_handwriting() {
        let last = |sights: [Sight; 81]| (sights[80].digit(), sights[80].marked().len());
        assert_eq!(last(read(20, 1)), (Digit::new(3), 0));
        assert_eq!(last(read(20, 2)), (None, 1));
        assert_eq!(last(read(78, 3)), (Digit::new(3), 0));
        assert_eq!(last(read(0, 1)), (None, 1));
    }
}
