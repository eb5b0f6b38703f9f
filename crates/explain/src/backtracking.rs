//! The steps of trial and error, for rule sets that stall.

use nineset_grid::{Candidate, CellSet, Constraint, DigitSet, Position};

use crate::explainer::Explainer;
use crate::explanation::{Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::single::{close_digits, close_places};
use crate::words::{capital, is_empty, or};
use crate::writer::{FrameWriter, region};

pub struct Guess<'a>(pub &'a Position, pub Candidate);

impl Explainer for Guess<'_> {
    fn summary(&self) -> Sentence {
        let Self(position, Candidate { cell, digit }) = *self;
        if position.candidates(cell).without(digit).is_empty() {
            return phrase!(
                "Only {digit} is left in {cell}, but none of the chosen rules writes it in. So try \
                 it and carry on."
            );
        }
        let options = or(position.candidates(cell).with(digit));
        phrase!(
            "The chosen rules can go no further. {cell} is {options}, so guess {digit} and carry \
             on."
        )
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        let Self(position, guess) = *self;
        out.look_at(&[guess.cell.block()]);
        out.keep_cells(position, CellSet::of(guess.cell), Role::Base);
        out.keep(Mark::Cells(CellSet::of(guess.cell), Role::Supposed));
        out.keep_all([guess], Role::Supposed);
        out.say(self.summary());
    }
}

pub struct DeadEnd<'a>(pub &'a Position, pub Constraint);

impl Explainer for DeadEnd<'_> {
    fn summary(&self) -> Sentence {
        capital(phrase!("{is_empty(self.1)}, so the grid cannot be finished from here."))
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        let Self(position, empty) = *self;
        out.keep(region(empty, Role::Contradiction));
        match empty {
            Constraint::Cell(cell) => {
                out.look_at(&[cell.block()]);
                close_digits(position, cell, DigitSet::ALL, out);
            }
            Constraint::House(at, digit) => {
                out.look_at(&[at]);
                close_places(position, at, digit, at.cells() & position.open(), out);
            }
        }
        out.say(self.summary());
    }
}

pub struct Backtrack(pub Candidate);

impl Explainer for Backtrack {
    fn summary(&self) -> Sentence {
        let Candidate { cell, digit } = self.0;
        phrase!(
            "Guessing {digit} for {cell} led to a dead end. Undo everything since that guess, and \
             strike the {digit} from {cell}."
        )
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        out.look_at(&[self.0.cell.block()]);
        out.keep(Mark::Cells(CellSet::of(self.0.cell), Role::Supposed));
        out.strike(&[self.0], self.summary());
    }
}
