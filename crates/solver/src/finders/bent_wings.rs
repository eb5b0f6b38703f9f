//! XYZ- and WXYZ-wings: n cells with n digits, all but one of which can stand there only once. So
//! that one stands there at least once.

use std::ops::ControlFlow::Continue;

use nineset_grid::{CandidateSet, CellSet, Constraint, DigitSet};
use nineset_proof::Proof;

use crate::sink::{Flow, Sink};
use crate::view::View;

pub fn find(view: &View, size: usize, sink: &mut Sink) -> Flow {
    let digit_sets = (0..512).map(DigitSet::from_bits).filter(|digits| digits.len() == size);
    for digits in digit_sets {
        let has_others = (!digits).fold(CellSet::EMPTY, |cells, other| cells | view.open[other]);
        Wing { view, digits }.grow(CellSet::EMPTY, view.position.open() - has_others, sink)?;
    }
    Continue(())
}

struct Wing<'a> {
    view: &'a View<'a>,
    digits: DigitSet,
}

impl Wing<'_> {
    fn grow(&self, cells: CellSet, mut spare: CellSet, sink: &mut Sink) -> Flow {
        let missing = self.digits.len() - cells.len();
        if missing == 0 {
            return self.report(cells, sink);
        }
        while spare.len() >= missing {
            let Some(cell) = spare.next() else { break };
            if self.loose_digits(cells.with(cell)).len() <= 1 {
                self.grow(cells.with(cell), spare, sink)?;
            }
        }
        Continue(())
    }

    /// The digits whose places among these cells share no house.
    fn loose_digits(&self, cells: CellSet) -> DigitSet {
        let is_loose = |places: CellSet| {
            places.first().is_some_and(|_| places.common_houses().next().is_none())
        };
        self.digits.filter(|&digit| is_loose(self.view.open[digit] & cells)).collect()
    }

    fn report(&self, cells: CellSet, sink: &mut Sink) -> Flow {
        let view = self.view;
        let Some(loose) = self.loose_digits(cells).single() else { return Continue(()) };
        // Three cells of two candidates each are an XY-wing.
        let is_xy_wing =
            cells.len() == 3 && cells.into_iter().all(|c| view.candidates(c).len() < 3);
        if is_xy_wing || view.digits_in(cells) != self.digits {
            return Continue(());
        }
        let removed = view.open[loose] & (view.open[loose] & cells).common_peers();
        sink.remove(CandidateSet::of(loose, removed), cells.len(), || {
            let confine = |digit| {
                let house = (view.open[digit] & cells).common_houses().last()?;
                Some(Constraint::House(house, digit))
            };
            Proof::Cover {
                bases: cells.map(Constraint::Cell).collect(),
                covers: self.digits.without(loose).filter_map(confine).collect(),
            }
        })
    }
}
