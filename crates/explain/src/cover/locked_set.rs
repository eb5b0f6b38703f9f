//! SK loops and multi-sector locked sets: many cells that need all that some houses can give them.

use nineset_grid::{Cell, CellSet, Constraint, DigitSet, House};
use nineset_proof::{SkLoop, Technique};

use crate::explainer::{Elimination, Explainer};
use crate::words::{self, and, number};
use crate::writer::FrameWriter;
use crate::{Mark, Role, Sentence, phrase};

pub struct LockedSet<'a> {
    step: Elimination<'a>,
    cells: CellSet,
    ring: Option<SkLoop>,
    /// Each house, with the digits that it can give the cells.
    links: Vec<(House, DigitSet)>,
}

impl<'a> LockedSet<'a> {
    pub fn read(step: Elimination<'a>, cells: CellSet, covers: &[Constraint]) -> Option<Self> {
        let ring = SkLoop::around(cells).filter(|_| step.technique == Technique::SkLoop);
        let houses = ring.map_or_else(|| House::all().collect(), |ring| ring.houses().to_vec());
        let link = |house| {
            let digits =
                DigitSet::ALL.filter(|&digit| covers.contains(&Constraint::House(house, digit)));
            (house, digits.collect::<DigitSet>())
        };
        let links: Vec<_> =
            houses.into_iter().map(link).filter(|(_, digits)| !digits.is_empty()).collect();
        (!links.is_empty() && !cells.is_empty()).then_some(Self { step, cells, ring, links })
    }

    /// "16 cells in a ring around ...", "20 cells where ... cross ...".
    fn cells(&self) -> Sentence {
        let count = number(self.cells.len());
        if let Some(ring) = self.ring {
            return phrase!("{count} cells in a ring around {and(ring.corners)}");
        }
        let lines = |line: fn(_) -> House| words::houses(&Vec::from_iter(self.cells.map(line)));
        let (rows, columns) = (lines(Cell::row), lines(Cell::column));
        phrase!("{count} cells where {rows} meet {columns}")
    }

    fn conclusion(&self) -> Sentence {
        phrase!(
            "So each of those houses has those digits among the cells, and {self.step.can_go()}."
        )
    }
}

impl Explainer for LockedSet<'_> {
    fn summary(&self) -> Sentence {
        let links = self.links.iter().map(|&(house, digits)| phrase!("{and(digits)} from {house}"));
        let (links, count) = (words::joined(links, "; "), number(self.cells.len()));
        phrase!(
            "There are {self.cells()}, and just {count} digits to be had for them: {links}. {self.conclusion()}"
        )
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        let count = number(self.cells.len());
        out.look(phrase!("Look at the marked cells."), [Mark::Cells(self.cells, Role::Base)]);
        out.keep_set(self.step.position, self.cells, Role::Base);
        out.say(phrase!(
            "Take {self.cells()}. They need {count} digits, and a house can give them each digit only once."
        ));
        let mut total = 0;
        for &(house, digits) in &self.links {
            total += digits.len();
            out.flash(Mark::House(house, Role::Cover));
            let given = digits
                .flat_map(|digit| self.step.group(digit, self.cells & house.cells()).candidates());
            out.keep_all(given, Role::Cover);
            out.say(phrase!("From {house} they can have {and(digits.map(words::a))}, which makes {number(total)}."));
        }
        out.say(phrase!("That covers every candidate of the cells, with not one digit to spare."));
        out.strike(self.step.removed, self.conclusion());
    }
}
