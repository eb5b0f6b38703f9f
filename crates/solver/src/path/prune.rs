//! Takes out of a path the removals that no later step needs.

use nineset_grid::{Candidate, Position};
use nineset_proof::{Deduction, Path, Step};

use crate::reasoner::holds;

/// Works backwards, so that a step needed only by a needless one goes too. The path has no guess.
pub fn prune(path: &mut Path) {
    let deductions: Vec<&Deduction> = path.deductions().collect();
    let removes = |&(index, _): &(usize, Position)| {
        deductions.get(index).is_some_and(|deduction| deduction.place.is_none())
    };
    let before_removals: Vec<_> = path.positions().enumerate().filter(removes).collect();

    let mut is_kept = vec![true; deductions.len()];
    for (index, before) in before_removals.into_iter().rev() {
        let later = (index + 1..deductions.len()).filter(|&later| is_kept[later]);
        let later = later.map(|later| deductions[later]);
        is_kept[index] = is_needed(&deductions[index].remove, before, later);
    }
    let mut is_kept = is_kept.into_iter();
    path.steps.retain(|step| !matches!(step, Step::Deduce(_)) || is_kept.next() == Some(true));
}

/// Whether a later step fails if these candidates stay.
fn is_needed<'a>(
    spared: &[Candidate],
    mut position: Position,
    later: impl Iterator<Item = &'a Deduction>,
) -> bool {
    for deduction in later {
        if !spared.iter().any(|&candidate| position.has(candidate)) {
            break;
        }
        if !holds(&position, deduction) {
            return true;
        }
        deduction.apply(&mut position);
    }
    false
}
