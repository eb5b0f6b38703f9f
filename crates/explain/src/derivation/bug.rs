//! BUG+1: the one candidate that keeps a grid of pairs from having two solutions.

use nineset_grid::{Candidate, CellSet};
use nineset_proof::{Case, Technique};

use super::deadly::Deadly;
use crate::explainer::{Elimination, Explainer};
use crate::explanation::{Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{and, digits_of};
use crate::writer::FrameWriter;

pub struct Bug<'a> {
    step: Elimination<'a>,
    extra: Candidate,
}

impl<'a> Bug<'a> {
    pub fn read(step: Elimination<'a>, cases: &'a [Case]) -> Option<Self> {
        let [extra] = Deadly::read(step, cases)?.extras[..] else { return None };
        (step.technique == Technique::BugPlusOne).then_some(Self { step, extra })
    }

    fn pattern(&self) -> Sentence {
        let cell = self.extra.cell;
        phrase!(
            "Every empty cell has just two candidates, except {cell}, which has \
             {and(self.step.position.candidates(cell))}."
        )
    }

    fn threat(&self) -> Sentence {
        phrase!(
            "Without its {self.extra.digit}, every candidate would appear exactly twice in each \
             row, column and box"
        )
    }

    fn conclusion(&self) -> Sentence {
        phrase!(
            "{self.extra.cell} must be {self.extra.digit}, and its \
             {and(digits_of(self.step.removed))} can go."
        )
    }
}

impl Explainer for Bug<'_> {
    fn summary(&self) -> Sentence {
        phrase!(
            "{self.pattern()} {self.threat()}, and such a grid never has just one solution. So \
             {self.conclusion()}"
        )
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        let Self { step, extra: extra @ Candidate { cell, digit } } = *self;
        let open = step.position.open();
        out.look(
            phrase!("Count the candidates in every empty cell."),
            [Mark::Cells(open, Role::Base)],
        );
        out.rely_on(step.position, open);
        out.keep(Mark::Cells(CellSet::of(cell), Role::Fin));
        out.say(self.pattern());

        out.flash(Mark::House(cell.row(), Role::Base));
        out.flash(Mark::Candidates(
            step.group(digit, cell.row().cells().without(cell)),
            Role::Base,
        ));
        out.keep_all([extra], Role::Fin);
        out.say(phrase!(
            "Count along {cell.row()}: the {digit} appears three times, and every other candidate \
             twice. So that {digit} is the odd one out in {cell}."
        ));
        out.say(phrase!(
            "{self.threat()}. Such a grid has two solutions or none, because every cell could \
             switch to its other candidate."
        ));
        out.strike(
            step.removed,
            phrase!("This puzzle has exactly one solution, so {self.conclusion()}"),
        );
    }
}
