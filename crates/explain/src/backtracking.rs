//! The steps of trial and error, for rule sets that stall.

use nineset_grid::{Candidate, CellSet, Constraint, DigitSet, Position};

use crate::single::{close_digits, close_places};
use crate::story::{Account, Story, region};
use crate::words::{a, capital, house, is_empty, or};
use crate::{Mark, Role};

pub struct Guess<'a>(pub &'a Position, pub Candidate);

impl Account for Guess<'_> {
    fn summary(&self) -> String {
        let Self(position, Candidate { cell, digit }) = *self;
        if position.candidates(cell).without(digit).is_empty() {
            return format!(
                "Only {digit} is left in {cell}, but none of the chosen rules writes it in. So try \
                 it and carry on."
            );
        }
        let options = or(position.candidates(cell).with(digit));
        format!(
            "The chosen rules can go no further. {cell} is {options}, so guess {digit} and carry \
             on."
        )
    }

    fn tell(&self, story: &mut Story) {
        let Self(position, guess) = *self;
        story.look_at(&[guess.cell.block()]);
        story.keep_cells(position, CellSet::of(guess.cell), Role::Base);
        story.keep(Mark::Cells(CellSet::of(guess.cell), Role::Supposed));
        story.keep_all([guess], Role::Supposed);
        story.say(&self.summary());
    }
}

pub struct DeadEnd<'a>(pub &'a Position, pub Constraint);

impl Account for DeadEnd<'_> {
    fn summary(&self) -> String {
        capital(&format!("{}, so the grid cannot be finished from here.", is_empty(self.1)))
    }

    fn tell(&self, story: &mut Story) {
        let Self(position, empty) = *self;
        let reasons = match empty {
            Constraint::Cell(cell) => {
                story.look_at(&[cell.block()]);
                close_digits(position, cell, DigitSet::ALL, story)
            }
            Constraint::House(at, digit) => {
                story.look_at(&[at]);
                let reasons = close_places(position, digit, at.cells() & position.open(), story);
                format!("{} needs {}.{reasons}", house(at), a(digit))
            }
        };
        story.keep(region(empty, Role::Contradiction));
        story.say(&reasons);
        story.say(&self.summary());
    }
}

pub struct Backtrack(pub Candidate);

impl Account for Backtrack {
    fn summary(&self) -> String {
        let Candidate { cell, digit } = self.0;
        format!(
            "Guessing {digit} for {cell} led to a dead end. Undo everything since that guess, and \
             strike the {digit} from {cell}."
        )
    }

    fn tell(&self, story: &mut Story) {
        story.look_at(&[self.0.cell.block()]);
        story.keep(Mark::Cells(CellSet::of(self.0.cell), Role::Supposed));
        story.strike(&[self.0], &self.summary());
    }
}
