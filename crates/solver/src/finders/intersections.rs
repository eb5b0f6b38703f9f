//! Shadow A and B: a digit confined to where a box and a line cross.

use std::ops::ControlFlow::Continue;

use nineset_grid::{CandidateSet, Constraint, Digit, House};
use nineset_proof::{Proof, Technique};

use crate::sink::{Flow, Sink};
use crate::view::View;

pub fn find(view: &View, sink: &mut Sink) -> Flow {
    let (lines, boxes) = (0..18, 18..27);
    let (bases, covers) =
        if sink.technique == Technique::Pointing { (boxes, lines) } else { (lines, boxes) };
    for base in bases.map(House::at) {
        for digit in Digit::all() {
            let places = view.places(digit, base);
            let Some(first) = places.first() else { continue };
            for cover in first.houses() {
                let shadow = view.places(digit, cover) - places;
                if places.is_within(cover.cells())
                    & !shadow.is_empty()
                    & covers.contains(&cover.index())
                {
                    sink.remove(CandidateSet::of(digit, shadow), 1, || Proof::Cover {
                        bases: vec![Constraint::House(base, digit)],
                        covers: vec![Constraint::House(cover, digit)],
                    })?;
                }
            }
        }
    }
    Continue(())
}
