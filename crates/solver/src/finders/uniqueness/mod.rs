//! Patterns that would give the puzzle a second solution, and the ways round them.

mod pattern;
mod shapes;

use std::ops::ControlFlow::Continue;

use nineset_grid::{Candidate, CandidateSet, Digit, DigitSet, House};
use nineset_proof::{Case, Contradiction, Proof, Technique};

use crate::sink::{Flow, Sink};
use crate::view::View;
use pattern::Pattern;
pub use shapes::{Rectangle, open_rectangles};

pub fn rectangles(view: &View, open: &[Rectangle], sink: &mut Sink) -> Flow {
    open.iter().try_for_each(|(cells, pair)| {
        let pattern = Pattern::new(view, cells, *pair);
        let is_side = pattern.roof_houses().next().is_some();
        match sink.technique {
            Technique::UniqueRectangle1 => pattern.one_way_out(sink),
            Technique::UniqueRectangle2 if is_side => pattern.one_extra_digit(sink),
            Technique::UniqueRectangle3 => pattern.extras_in_a_subset(sink),
            Technique::UniqueRectangle4 => pattern.digit_held_in_roof(sink),
            Technique::UniqueRectangle5 if !is_side => pattern.one_extra_digit(sink),
            Technique::UniqueRectangle6 => pattern.digit_held_in_corners(sink),
            Technique::HiddenRectangle => pattern.hidden(sink),
            _ => Continue(()),
        }
    })
}

pub fn avoidable_rectangles(view: &View, sink: &mut Sink) -> Flow {
    if sink.technique == Technique::AvoidableRectangle1 {
        shapes::part_filled_rectangles(view, 3, &mut |pattern| pattern.one_way_out(sink))
    } else {
        shapes::part_filled_rectangles(view, 2, &mut |pattern| pattern.one_extra_digit(sink))
    }
}

pub fn loops(view: &View, sink: &mut Sink) -> Flow {
    shapes::loops(view, &mut |pattern| {
        pattern.one_way_out(sink)?;
        pattern.one_extra_digit(sink)?;
        pattern.digit_held_in_roof(sink)?;
        pattern.extras_in_a_subset(sink)
    })
}

/// Every open cell has two candidates but one, whose third is all that prevents two solutions.
pub fn bug_plus_one(view: &View, sink: &mut Sink) -> Flow {
    let [_, bivalue] = view.cells_with_one_and_two();
    let Some(cell) = (view.position.open() - bivalue).single() else { return Continue(()) };
    let is_way_out = |&extra: &Digit| {
        let mut rest = view.open;
        rest[extra].remove(cell);
        let is_paired = |d| House::all().all(|h| matches!((rest[d] & h.cells()).len(), 0 | 2));
        view.candidates(cell).len() == 3 && Digit::all().all(is_paired)
    };
    let Some(extra) = view.candidates(cell).find(is_way_out) else { return Continue(()) };
    let pair: DigitSet = view.candidates(cell).without(extra);
    let removed: CandidateSet = pair.map(|digit| Candidate::new(cell, digit)).collect();
    sink.remove(removed, 2, || {
        let digits = |open| if open == cell { pair } else { view.candidates(open) };
        let grave = Contradiction::Deadly(view.position.open().map(|c| (c, digits(c))).collect());
        let case = |suppose| Case { suppose, moves: vec![], contradiction: Some(grave.clone()) };
        Proof::Derivation { split: None, cases: removed.iter().map(case).collect() }
    })
}
