//! The counting argument.
//!
//! Weigh a candidate as the covers that contain it less the bases that do. A solution meets every
//! constraint once, so its candidates weigh exactly covers less bases. If nothing that can be true
//! beside the target weighs below zero, the target cannot weigh more than that.

use nineset_grid::{Candidate, CandidateSet, Constraint};

use super::board::{Board, conflicts, members};
use super::refusal::{Refusal, require};

/// Those of `targets` that the count rules out.
pub(super) fn refuted(
    board: &Board,
    bases: &[Constraint],
    covers: &[Constraint],
    targets: &[Candidate],
) -> Result<CandidateSet, Refusal> {
    let mut is_named = [false; Constraint::COUNT];
    for &constraint in bases.iter().chain(covers) {
        require(!is_named[constraint.index()], Refusal::Repeated(constraint))?;
        is_named[constraint.index()] = true;
    }
    let in_bases = in_any(board, bases);
    let fins = fins(board, bases, covers);
    let is_refuted = |&target: &Candidate| {
        let struck = conflicts(target);
        // A cover that no base can use any more only loosens the bound.
        let survivors = in_bases - struck;
        let useful = covers.iter().filter(|&&cover| members(cover).meets(&survivors));
        let spare_covers = useful.clone().filter(|cover| !cover.contains(target)).count();
        let unmet_bases = bases.iter().filter(|base| !base.contains(target)).count();
        fins.is_within(&struck) && spare_covers < unmet_bases
    };
    Ok(targets.iter().copied().filter(is_refuted).collect())
}

/// The live candidates that weigh below zero.
pub(super) fn fins(board: &Board, bases: &[Constraint], covers: &[Constraint]) -> CandidateSet {
    let containing = |constraints: &[Constraint], candidate| {
        constraints.iter().filter(|constraint| constraint.contains(candidate)).count()
    };
    let in_bases = in_any(board, bases).iter();
    in_bases.filter(|&c| containing(covers, c) < containing(bases, c)).collect()
}

fn in_any(board: &Board, constraints: &[Constraint]) -> CandidateSet {
    constraints.iter().fold(CandidateSet::EMPTY, |all, &c| all | board.left_in(c))
}
