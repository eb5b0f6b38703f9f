//! Rectangles and loops that would give a second solution, and so cannot come about.

use nineset_grid::{Candidate, HouseKind};
use nineset_proof::Case;

use super::deadly::Deadly;
use super::escape::Escape;
use super::replay::write_refutations;
use crate::explainer::{Elimination, Explainer};
use crate::explanation::{Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{and, capital, houses, number, or};
use crate::writer::FrameWriter;

pub struct Uniqueness<'a> {
    deadly: Deadly<'a>,
    escape: Escape,
}

impl<'a> Uniqueness<'a> {
    pub fn read(step: Elimination<'a>, cases: &'a [Case]) -> Option<Self> {
        let deadly = Deadly::read(step, cases)?;
        Some(Self { escape: deadly.escape()?, deadly })
    }

    /// "the rectangle of r1c1, r1c4, r2c4 and r2c1".
    fn shape(&self) -> Sentence {
        let Deadly { step, pairs, cells, .. } = self.deadly;
        let note = if cells.meets(step.position.filled()) { ", none of them a given," } else { "" };
        let shape = if pairs.len() == 4 { "rectangle" } else { "loop" };
        phrase!("the {shape} of {and(pairs.iter().map(|&(cell, _)| cell))}{note}")
    }
}

impl Explainer for Uniqueness<'_> {
    fn summary(&self) -> Sentence {
        let Deadly { step, digits, .. } = self.deadly;
        let reason = capital(self.escape.reason.clone());
        phrase!(
            "If {self.shape()} held only {and(digits)}, the two digits could be swapped to give a \
             second solution. {reason} So {step.can_go()}."
        )
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        let Deadly { step, cases, pairs, cells, digits, ref extras } = self.deadly;
        let boxes: Vec<_> =
            HouseKind::Box.houses().filter(|block| block.cells().meets(cells)).collect();
        let look = phrase!("Look for the same two digits in {houses(&boxes)}.");
        out.look(look, boxes.iter().map(|&block| Mark::House(block, Role::Base)));

        out.keep(Mark::Cells(cells, Role::Base));
        let pattern = pairs.iter().flat_map(|&(cell, digits)| {
            (step.position.candidates(cell) & digits).map(move |digit| Candidate::new(cell, digit))
        });
        out.keep_all(pattern, Role::Base);
        out.say(phrase!("Each cell in {self.shape()} could end up as {or(digits)}."));
        out.say(phrase!(
            "If all {number(pairs.len())} did, the two digits could swap places and give a second \
             solution. This puzzle has only one, so that cannot happen."
        ));

        out.keep_all(extras.iter().copied(), Role::Fin);
        for link in &self.escape.links {
            link.marks.iter().for_each(|&mark| out.keep(mark));
            out.say(link.sentence.clone());
        }
        let before = out.checkpoint();
        out.nest(|out| write_refutations(step, cases, out));
        out.rewind(before);
        out.strike(step.removed, phrase!("So {step.can_go()}."));
    }
}
