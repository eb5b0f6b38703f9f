//! A refutation in the prober's compact terms.

use nineset_grid::{Candidate, CandidateSet, Constraint};
use nineset_proof::{Case, Contradiction, Move, Proof};

use super::tables::{CandidateId, ConstraintId};
use crate::sink::{Flow, Sink};

/// A refuted supposition, trimmed to the moves that its contradiction needs.
#[derive(Clone)]
pub struct Lemma {
    pub suppose: CandidateId,
    pub moves: Vec<Entry>,
    pub empty: ConstraintId,
    pub size: usize,
    /// The trail entries of enclosing suppositions that it needs.
    pub uses: Vec<u16>,
}

#[derive(Clone)]
pub enum Entry {
    Supposed,
    Forced(CandidateId, ConstraintId),
    Refuted(Box<Lemma>),
}

impl Entry {
    pub fn size(&self) -> usize {
        match self {
            Self::Supposed => 0,
            Self::Forced(..) => 1,
            Self::Refuted(lemma) => lemma.size,
        }
    }
}

impl Lemma {
    /// The candidates that its own inner lemmas refute.
    pub fn inner(&self) -> Vec<CandidateId> {
        let refuted = self.moves.iter().filter_map(|entry| match entry {
            Entry::Refuted(lemma) => Some(lemma.suppose),
            _ => None,
        });
        refuted.collect()
    }

    /// Offers the removal of its supposition.
    pub fn report(self, sink: &mut Sink) -> Flow {
        let case = self.into_case();
        let removed = CandidateSet::from_iter([case.suppose]);
        sink.remove(removed, case.size(), || Proof::Derivation { split: None, cases: vec![case] })
    }

    fn into_case(self) -> Case {
        let candidate = |id: CandidateId| Candidate::at(id.into());
        let moves = self.moves.into_iter().filter_map(|entry| match entry {
            Entry::Supposed => None,
            Entry::Forced(id, by) => {
                Some(Move::Forced { candidate: candidate(id), by: Constraint::at(by.into()) })
            }
            Entry::Refuted(lemma) => Some(Move::Refuted(lemma.into_case())),
        });
        Case {
            suppose: candidate(self.suppose),
            moves: moves.collect(),
            contradiction: Some(Contradiction::Empty(Constraint::at(self.empty.into()))),
        }
    }
}
