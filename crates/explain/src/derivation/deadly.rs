//! A deadly pattern, as a proof by uniqueness names it.

use nineset_grid::{Candidate, Cell, CellSet, DigitSet};
use nineset_proof::{Case, Contradiction};

use crate::explainer::Elimination;

/// The cells that must not be left with only their two digits.
pub struct Deadly<'a> {
    pub step: Elimination<'a>,
    pub cases: &'a [Case],
    pub pairs: &'a [(Cell, DigitSet)],
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells' other candidates, of which at least one is true.
    pub extras: Vec<Candidate>,
}

impl<'a> Deadly<'a> {
    pub fn read(step: Elimination<'a>, cases: &'a [Case]) -> Option<Self> {
        let pairs = cases.iter().find_map(|case| match &case.contradiction {
            Some(Contradiction::Deadly(pairs)) => Some(pairs),
            _ => None,
        })?;
        let extras = pairs.iter().flat_map(|&(cell, digits)| {
            (step.position.candidates(cell) - digits).map(move |digit| Candidate::new(cell, digit))
        });
        Some(Self {
            step,
            cases,
            pairs,
            cells: pairs.iter().map(|&(cell, _)| cell).collect(),
            digits: pairs.iter().flat_map(|&(_, digits)| digits).collect(),
            extras: extras.collect(),
        })
    }
}
