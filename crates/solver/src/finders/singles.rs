//! Constraints with one candidate left.

use std::ops::ControlFlow::Continue;

use nineset_grid::{Candidate, Constraint, Digit, DigitSet};
use nineset_proof::Proof;

use crate::sink::{Flow, Sink};
use crate::view::{View, houses_by_ease};

pub fn full_houses(view: &View, sink: &mut Sink) -> Flow {
    let open = view.position.open();
    for house in houses_by_ease() {
        let Some(cell) = (house.cells() & open).single() else { continue };
        if let Some(digit) = view.candidates(cell).single() {
            sink.place(Candidate::new(cell, digit), Proof::Only(Constraint::House(house, digit)))?;
        }
    }
    Continue(())
}

pub fn hidden(view: &View, sink: &mut Sink) -> Flow {
    for house in houses_by_ease() {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for slot in 0..9 {
            let digits = view.position.possible_digits(house.cell(slot));
            twice |= once & digits;
            once |= digits;
        }
        for digit in once - twice {
            if let Some(cell) = view.places(digit, house).first() {
                let proof = Proof::Only(Constraint::House(house, digit));
                sink.place(Candidate::new(cell, digit), proof)?;
            }
        }
    }
    Continue(())
}

pub fn naked(view: &View, sink: &mut Sink) -> Flow {
    let [with_one, _] = view.cells_with_one_and_two();
    for digit in Digit::all() {
        for cell in with_one & view.open[digit] {
            sink.place(Candidate::new(cell, digit), Proof::Only(Constraint::Cell(cell)))?;
        }
    }
    Continue(())
}
