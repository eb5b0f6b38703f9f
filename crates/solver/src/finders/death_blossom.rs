//! Death blossom: each digit of a stem cell locks a petal, and every petal rules out the same
//! candidate.

use std::ops::ControlFlow::Continue;

use nineset_grid::{Candidate, CandidateSet, CellSet, Constraint, Digit};
use nineset_proof::{Case, Move, Proof};

use crate::sink::{Flow, Sink};
use crate::view::{Als, View};

/// The most cells in the stem and petals together.
const LARGEST: usize = 20;

pub fn find(view: &View, sink: &mut Sink) -> Flow {
    let [single, bivalue] = view.cells_with_one_and_two();
    let lone_cells =
        bivalue.map(|cell| Als { cells: CellSet::of(cell), digits: view.candidates(cell) });
    let petals: Vec<Petal> = lone_cells
        .chain(view.almost_locked().iter().copied())
        .map(|als| Petal::new(view, als))
        .collect();

    // For each digit, the petals that lose it to some stem, smallest first.
    let losing: [Vec<&Petal>; 9] = std::array::from_fn(|digit| {
        petals.iter().filter(|petal| !petal.sees[Digit::at(digit)].is_empty()).collect()
    });
    let locked_by = |option: Candidate| {
        losing[option.digit.index()].iter().filter(move |petal| petal.sees.contains(option))
    };
    for stem in view.open.cells() - single {
        let options = view.candidates(stem).map(|digit| Candidate::new(stem, digit));
        let mut targets = CandidateSet::from_fn(|digit| view.suspects[digit].without(stem));
        for option in options.clone() {
            let mut ruled_out =
                locked_by(option).fold(CandidateSet::EMPTY, |all, petal| all | petal.sees);
            ruled_out[option.digit] = option.cell.peers();
            targets &= ruled_out;
            if targets.is_empty() {
                break;
            }
        }
        for target in targets.iter() {
            let mut removed = targets;
            let mut cases = Vec::new();
            for option in options.clone() {
                let petal =
                    locked_by(option).find(|petal| petal.rules_out(option.digit).contains(target));
                let petal = petal.filter(|_| !option.conflicts_with(target));
                removed &= petal.map_or(as_petal(view, option), |p| p.rules_out(option.digit));
                let moves = petal.and_then(|petal| petal.locking(option.digit));
                cases.push(Case {
                    suppose: option,
                    moves: Vec::from_iter(moves),
                    contradiction: None,
                });
            }
            let proof = Proof::Derivation { split: Some(Constraint::Cell(stem)), cases };
            if proof.size() <= LARGEST {
                sink.remove(removed, proof.size(), || proof)?;
            }
        }
    }
    Continue(())
}

/// A stem digit that is itself the digit removed needs no petal.
fn as_petal(view: &View, option: Candidate) -> CandidateSet {
    CandidateSet::of(option.digit, view.open[option.digit] & option.cell.peers())
}

struct Petal {
    als: Als,
    /// The candidates that see all of the set's places for their digit.
    sees: CandidateSet,
}

impl Petal {
    fn new(view: &View, als: Als) -> Self {
        let mut sees = CandidateSet::EMPTY;
        for digit in als.digits {
            sees[digit] = view.open[digit] & (view.open[digit] & als.cells).common_peers();
        }
        Self { als, sees }
    }

    fn rules_out(&self, lost: Digit) -> CandidateSet {
        let mut ruled_out = self.sees;
        ruled_out[lost] = CellSet::EMPTY;
        ruled_out
    }

    fn locking(&self, lost: Digit) -> Option<Move> {
        let Some(cell) = self.als.cells.single() else { return Some(Move::Locked(self.als.cells)) };
        let candidate = Candidate::new(cell, self.als.digits.without(lost).single()?);
        Some(Move::Forced { candidate, by: Constraint::Cell(cell) })
    }
}
