//! Where finders report. The sink decides what to keep, and when they may stop.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

use nineset_grid::{Candidate, CandidateSet, Constraint};
use nineset_proof::{Deduction, Proof, Technique};

use crate::view::View;

/// `Break` once the sink wants no more.
pub type Flow = ControlFlow<()>;

/// Which of a technique's uses the caller wants.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Want {
    /// Whichever turns up first, where the choice cannot matter.
    Any,
    /// The shortest proof, and of those one that opens a single.
    Shortest,
    /// One that opens a single, and of those the shortest proof.
    Helpful,
    /// Every use that removes something that no other one use does.
    All,
    /// The shortest proof that removes this candidate.
    Removing(Candidate),
}

/// Lower is better.
type Rank = (usize, usize, Reverse<usize>);

struct Kept {
    deduction: Deduction,
    removed: CandidateSet,
    size: usize,
    rank: Rank,
}

pub struct Sink<'a> {
    view: &'a View<'a>,
    pub technique: Technique,
    pub want: Want,
    kept: Vec<Kept>,
}

impl<'a> Sink<'a> {
    pub fn new(view: &'a View<'a>, technique: Technique, want: Want) -> Self {
        Self { view, technique, want, kept: Vec::new() }
    }

    /// The largest proof that could still be kept.
    pub fn size_limit(&self) -> usize {
        match (self.want, self.kept.first()) {
            (Want::Shortest | Want::Removing(_), Some(best)) => best.size,
            (Want::Helpful, Some(best)) if best.rank.0 == 0 => best.size,
            _ => usize::MAX,
        }
    }

    pub fn place(&mut self, candidate: Candidate, proof: Proof) -> Flow {
        if self.kept.iter().all(|kept| kept.deduction.place != Some(candidate)) {
            let deduction = Deduction {
                technique: self.technique,
                place: Some(candidate),
                remove: vec![],
                proof,
            };
            let rank = Rank::default();
            self.kept.push(Kept { deduction, removed: CandidateSet::EMPTY, size: 1, rank });
        }
        if self.want == Want::All { Continue(()) } else { Break(()) }
    }

    /// Offers some removals, perhaps none. `proof` is called only if they are kept.
    pub fn remove(
        &mut self,
        removed: CandidateSet,
        size: usize,
        proof: impl FnOnce() -> Proof,
    ) -> Flow {
        let Some(rank) = self.make_room(&removed, size) else { return Continue(()) };
        let by_cell = removed.cells().flat_map(|cell| Constraint::Cell(cell).members());
        let remove = by_cell.filter(|&candidate| removed.contains(candidate)).collect();
        let deduction =
            Deduction { technique: self.technique, place: None, remove, proof: proof() };
        self.kept.push(Kept { deduction, removed, size, rank });
        if self.want == Want::Any { Break(()) } else { Continue(()) }
    }

    /// Drops what the offer betters and ranks it, unless it is not worth keeping.
    fn make_room(&mut self, removed: &CandidateSet, size: usize) -> Option<Rank> {
        let misses = matches!(self.want, Want::Removing(target) if !removed.contains(target));
        if removed.is_empty() || misses || size > self.size_limit() {
            return None;
        }
        if self.want == Want::All {
            let is_known = |kept: &Kept| {
                removed.is_within(&kept.removed) && (kept.size <= size || kept.removed != *removed)
            };
            if self.kept.iter().any(is_known) {
                return None;
            }
            self.kept.retain(|kept| !kept.removed.is_within(removed));
            return Some(Rank::default());
        }
        let is_idle = usize::from(self.want != Want::Any && !self.view.opens_a_single(removed));
        let rank = match self.want {
            Want::Helpful => (is_idle, size, Reverse(removed.len())),
            _ => (size, is_idle, Reverse(removed.len())),
        };
        if self.kept.first().is_some_and(|best| best.rank <= rank) {
            return None;
        }
        self.kept.clear();
        Some(rank)
    }

    /// What was kept, shortest first.
    pub fn into_deductions(mut self) -> impl Iterator<Item = Deduction> {
        self.kept.sort_by_key(|kept| kept.size);
        self.kept.into_iter().map(|kept| kept.deduction)
    }
}
