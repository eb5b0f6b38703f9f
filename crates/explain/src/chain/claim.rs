//! A chain, and what it claims of its two ends.

use nineset_grid::{Candidate, CellSet, Constraint};
use nineset_proof::{Group, Link, Technique, Within};

use crate::explainer::{Elimination, clashes};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{self, a, and, capital, is, it, or, sees_so_goes};
use crate::writer::FrameWriter;

pub struct Chain<'a> {
    pub step: Elimination<'a>,
    pub links: &'a [Link],
    /// The two ends, of which at least one is true.
    pub start: Group,
    pub end: Group,
}

/// The cells of a link that lies within a cell or an almost locked set.
pub fn set_of(link: &Link) -> Option<CellSet> {
    match link.within {
        Within::Als(cells) => Some(cells),
        Within::Constraint(Constraint::Cell(cell)) => Some(CellSet::of(cell)),
        Within::Constraint(Constraint::House(..)) => None,
    }
}

pub fn reversed(link: &Link) -> Link {
    Link { from: link.to, to: link.from, ..*link }
}

impl Chain<'_> {
    /// Whether the ends conflict and something goes that they alone would not remove.
    pub fn is_loop(&self) -> bool {
        let by_ends = |&gone: &Candidate| clashes(gone, self.start) && clashes(gone, self.end);
        self.start.candidates().all(|start| clashes(start, self.end))
            && (self.step.technique == Technique::ContinuousLoop
                || !self.step.removed.iter().all(by_ends))
    }

    /// A strong link as a plain fact.
    pub fn choice(&self, link: &Link) -> Sentence {
        let cells = link.from.cells | link.to.cells;
        match link.within {
            Within::Constraint(Constraint::House(at, digit)) => {
                phrase!("In {at}, {a(digit)} can go only in {or(cells)}.")
            }
            _ => phrase!("{and(cells)} can only be {or(self.step.digits_in(cells))}."),
        }
    }

    /// What the chain proves about its ends.
    pub fn alternatives(&self) -> Sentence {
        let (start, end) = (self.start, self.end);
        if start == end {
            is(start)
        } else if start.digit == end.digit {
            phrase!("at least one of {and(start.cells | end.cells)} is {start.digit}")
        } else {
            phrase!("either {is(start)} or {is(end)}")
        }
    }

    /// Why the removals follow from [`Chain::alternatives`].
    pub fn conclusion(&self) -> Sentence {
        let Self { step, start, end, .. } = *self;
        let ends = (start.cells | end.cells).len();
        if start == end {
            phrase!("That means {step.can_go()}.")
        } else if start.digit == end.digit {
            capital(sees_so_goes(step.removed, &words::all(ends))).then(".")
        } else {
            let (removed, count) = (words::candidates_last(step.removed), step.removed.len());
            phrase!("Either one rules out {removed}, so {it(count)} can go.")
        }
    }

    pub fn look(&self, out: &mut FrameWriter) {
        let digit = self.start.digit;
        let is_one_digit =
            self.links.iter().all(|link| link.to.digit == digit && link.from.digit == digit);
        let hub = match (self.step.technique, self.links) {
            (Technique::XyWing, [_, pivot, _]) => pivot.from,
            _ => self.start,
        };
        match hub.cells.first() {
            Some(cell) if !is_one_digit => out.look_from(cell),
            _ => out.look_at_digit(self.step.position, digit),
        }
    }
}
