//! Pointing and claiming: Shadow A and Shadow B.

use nineset_grid::{Constraint, House};
use nineset_proof::Group;

use crate::explainer::{Elimination, Explainer};
use crate::explanation::{Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{a, s};
use crate::writer::FrameWriter;

pub struct Intersection<'a> {
    step: Elimination<'a>,
    base: House,
    cover: House,
    places: Group,
}

impl<'a> Intersection<'a> {
    pub fn read(
        step: Elimination<'a>,
        bases: &[Constraint],
        covers: &[Constraint],
    ) -> Option<Self> {
        let (&[Constraint::House(base, digit)], &[Constraint::House(cover, _)]) = (bases, covers)
        else {
            return None;
        };
        Some(Self { step, base, cover, places: step.group(digit, base.cells()) })
    }

    fn pattern(&self) -> Sentence {
        phrase!("In {self.base}, every place for {a(self.places.digit)} lies in {self.cover}.")
    }

    fn consequence(&self) -> Sentence {
        phrase!("So the {self.places.digit} of {self.cover} must be inside {self.base}")
    }
}

impl Explainer for Intersection<'_> {
    fn summary(&self) -> Sentence {
        phrase!("{self.pattern()} {self.consequence()}, and {self.step.can_go()}.")
    }

    /// These are the first removals that a beginner meets, so the frames name no cell.
    fn write_frames(&self, out: &mut FrameWriter) {
        out.look_at(&[self.base]);
        out.keep(Mark::House(self.base, Role::Base));
        out.keep(Mark::Candidates(self.places, Role::Base));
        out.say(self.pattern());
        out.keep(Mark::House(self.cover, Role::Cover));
        let (digit, kind) = (self.places.digit, self.cover.kind().name());
        let struck = phrase!("the {digit}{s(self.step.removed.len())} in the rest of the {kind}");
        out.strike(self.step.removed, phrase!("{self.consequence()}, and {struck} can go."));
    }
}
