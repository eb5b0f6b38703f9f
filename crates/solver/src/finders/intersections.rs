//! Shadow A and B: a digit confined to where a box and a line cross.

use std::ops::ControlFlow::Continue;

use nineset_grid::{CandidateSet, Constraint, Digit};
use nineset_proof::{Proof, Technique};

use crate::sink::{Flow, Sink};
use crate::view::{View, crossings};

pub fn find(view: &View, sink: &mut Sink) -> Flow {
    for (block, line) in crossings() {
        let (base, cover) =
            if sink.technique == Technique::Pointing { (block, line) } else { (line, block) };
        for digit in Digit::all() {
            let places = view.places(digit, base);
            if places.is_within(cover.cells()) && !places.is_empty() {
                let shadow = view.places(digit, cover) - places;
                sink.remove(CandidateSet::of(digit, shadow), 1, || Proof::Cover {
                    bases: vec![Constraint::House(base, digit)],
                    covers: vec![Constraint::House(cover, digit)],
                })?;
            }
        }
    }
    Continue(())
}
