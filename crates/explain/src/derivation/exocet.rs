//! Two base cells whose digits must turn up again in two targets.

use nineset_grid::{CellSet, HouseKind};
use nineset_proof::{self as proof, Case, Deduction};

use super::replay::fold_refutations;
use crate::explainer::{Elimination, Explainer};
use crate::words::{self, a, and, or};
use crate::writer::FrameWriter;
use crate::{Mark, Role, Sentence, phrase};

pub struct Exocet<'a> {
    step: Elimination<'a>,
    cases: &'a [Case],
    pattern: proof::Exocet,
}

impl<'a> Exocet<'a> {
    pub fn read(step: Elimination<'a>, deduction: &Deduction, cases: &'a [Case]) -> Option<Self> {
        Some(Self { step, cases, pattern: proof::Exocet::of(step.position, deduction)? })
    }

    fn base(&self) -> Sentence {
        phrase!("The base cells, {and(self.pattern.base)}, hold two of {and(self.pattern.digits)}")
    }

    fn lines(&self) -> Sentence {
        words::houses(&self.pattern.cross_lines)
    }

    /// What the three boxes through the base are called.
    fn band(&self) -> &'static str {
        if self.pattern.cross_lines[0].kind() == HouseKind::Column { "band" } else { "stack" }
    }

    fn conclusion(&self) -> Sentence {
        phrase!("So the targets hold the same two digits as the base, and {self.step.can_go()}.")
    }
}

impl Explainer for Exocet<'_> {
    fn summary(&self) -> Sentence {
        phrase!(
            "{self.base()}. Outside their {self.band()} of boxes, each of those digits can serve only two of \
             {self.lines()}, so it must also stand in one of the targets, {or(self.pattern.targets)}. \
             {self.conclusion()}"
        )
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        let (position, pattern, band) = (self.step.position, self.pattern, self.band());
        let [base, targets] = [pattern.base, pattern.targets].map(CellSet::from_iter);
        out.look(
            phrase!("Look at {and(base)}, and at the {band} of three boxes that they lie in."),
            [Mark::Cells(base, Role::Base)],
        );
        out.keep_cells(position, base, Role::Base);
        out.say(phrase!("{self.base()}."));
        pattern.cross_lines.iter().for_each(|&line| out.keep(Mark::House(line, Role::Cover)));
        out.say(phrase!(
            "Whichever two they are, each must stand three times in {self.lines()}: once in each."
        ));
        for digit in pattern.digits {
            let covers = pattern.covers(position, digit);
            covers.iter().for_each(|&house| out.flash(Mark::House(house, Role::Fin)));
            out.flash_all(self.step.group(digit, pattern.outside()).candidates(), Role::Fin);
            out.say(match covers.len() {
                0 => phrase!("Outside the base's {band} of boxes, those lines have no place for {a(digit)}."),
                count => {
                    let times = words::agree(count, "once", "twice");
                    phrase!(
                        "Outside the base's {band} of boxes, those lines can have {a(digit)} only in \
                         {words::houses(&covers)}, and so {times} at most."
                    )
                }
            });
        }
        out.keep_set(position, targets, Role::Blue);
        out.say(phrase!(
            "So each of the base's two digits stands in those lines inside the {band} too. Every cell of \
             theirs there sees both base cells or lacks those digits, except the targets, {and(targets)}."
        ));
        out.say(phrase!("To be sure of it, put another digit in a target and try each way to fill the base: all fail."));
        fold_refutations(self.step, self.cases, out);
        out.strike(self.step.removed, self.conclusion());
    }
}
