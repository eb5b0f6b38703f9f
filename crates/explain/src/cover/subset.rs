//! Naked and hidden subsets: Purge and Isolate.

use nineset_grid::{CellSet, Constraint, DigitSet, House};

use super::constraints::{as_cells, as_houses};
use crate::explainer::{Elimination, Explainer};
use crate::explanation::{Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{a, all, and, cells_of, digits_of, houses, number, or};
use crate::writer::FrameWriter;

/// A longer list of removals is harder to take in than the rule that gives them.
const MOST_LISTED: usize = 3;

pub struct Naked<'a> {
    step: Elimination<'a>,
    cells: CellSet,
    digits: DigitSet,
    /// The houses from which it purges: two where it lies in both a line and a box.
    houses: Vec<House>,
}

impl<'a> Naked<'a> {
    pub fn read(step: Elimination<'a>, bases: &[Constraint]) -> Option<Self> {
        let cells = as_cells(bases)?;
        let targets = cells_of(step.removed);
        let houses = match cells.common_houses().find(|house| targets.is_within(house.cells())) {
            Some(house) => vec![house],
            None => cells.common_houses().collect(),
        };
        let digits = step.digits_in(cells);
        (!houses.is_empty() && digits.len() == cells.len()).then_some(Self {
            step,
            cells,
            digits,
            houses,
        })
    }

    fn pattern(&self) -> Sentence {
        let (place, cells) = (houses(&self.houses), and(self.cells));
        match self.cells.len() {
            2 => phrase!(
                "In {place}, the cells {cells} can each hold only {or(self.digits.map(a))}."
            ),
            _ => phrase!(
                "In {place}, the cells {cells} can hold only {and(self.digits)} between them."
            ),
        }
    }

    fn conclusion(&self) -> Sentence {
        let size = self.cells.len();
        let (cells, digits) = (number(size), all(size));
        let can_go = match self.step.removed.len() {
            0..=MOST_LISTED => self.step.can_go(),
            _ => phrase!(
                "the {and(digits_of(self.step.removed))} can go from the rest of \
                 {houses(&self.houses)}"
            ),
        };
        phrase!("Those {cells} cells use up {digits} digits, so {can_go}.")
    }
}

impl Explainer for Naked<'_> {
    fn summary(&self) -> Sentence {
        phrase!("{self.pattern()} {self.conclusion()}")
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        out.look_at(&self.houses[..1]);
        self.houses.iter().for_each(|&house| out.keep(Mark::House(house, Role::Cover)));
        out.keep_cells(self.step.position, self.cells, Role::Base);
        out.say(self.pattern());
        out.strike(self.step.removed, self.conclusion());
    }
}

pub struct Hidden<'a> {
    step: Elimination<'a>,
    cells: CellSet,
    digits: DigitSet,
    house: House,
}

impl<'a> Hidden<'a> {
    pub fn read(step: Elimination<'a>, bases: &[Constraint]) -> Option<Self> {
        let (houses, digits) = as_houses(bases)?;
        let &[house] = &houses[..] else { return None };
        let cells: CellSet =
            digits.flat_map(|digit| step.group(digit, house.cells()).cells).collect();
        (digits.len() == cells.len()).then_some(Self { step, cells, digits, house })
    }

    fn pattern(&self) -> Sentence {
        let digits = or(self.digits.map(a));
        phrase!("In {self.house}, only {and(self.cells)} can hold {digits}.")
    }

    fn conclusion(&self) -> Sentence {
        let (size, digits) = (number(self.cells.len()), and(self.digits));
        let can_go = match self.step.removed.len() {
            0..=MOST_LISTED => self.step.can_go(),
            _ => phrase!("all their other candidates can go"),
        };
        phrase!("So those {size} cells are {digits} in some order, and {can_go}.")
    }
}

impl Explainer for Hidden<'_> {
    fn summary(&self) -> Sentence {
        phrase!("{self.pattern()} {self.conclusion()}")
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        out.look_at(&[self.house]);
        out.keep(Mark::House(self.house, Role::Base));
        out.keep(Mark::Cells(self.cells, Role::Cover));
        for digit in self.digits {
            out.keep(Mark::Candidates(self.step.group(digit, self.cells), Role::Base));
        }
        out.say(self.pattern());
        out.strike(self.step.removed, self.conclusion());
    }
}
