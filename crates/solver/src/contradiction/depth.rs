//! Whether contradiction to some depth gets anywhere, with no record of how.

use nineset_grid::Position;

use super::tableau::{Agenda, Followed, Tableau};
use super::tables::CandidateId;

/// The least nesting of contradiction over singles that finishes a position with one solution.
pub fn depth(position: &Position) -> usize {
    let (mut tableau, mut agenda) = (Tableau::new(position), Agenda::new());
    agenda.extend(tableau.singles());
    let mut depth = 0;
    while saturate(&mut tableau, depth, &mut agenda).is_ok() && !tableau.is_solved() {
        depth += 1;
    }
    depth
}

/// Whether supposing the candidate leads to a contradiction within `depth` levels, its own counted.
fn is_refutable(
    tableau: &Tableau,
    candidate: CandidateId,
    depth: usize,
    agenda: &mut Agenda,
) -> bool {
    let mut trial = tableau.clone();
    agenda.clear();
    trial.place(candidate, agenda, &mut ()).is_err()
        || saturate(&mut trial, depth - 1, agenda).is_err()
}

/// Follows the agenda, then strikes what is refutable within `depth` until nothing is.
fn saturate(tableau: &mut Tableau, depth: usize, agenda: &mut Agenda) -> Followed {
    tableau.follow(agenda, &mut ())?;
    if depth == 0 {
        return Ok(());
    }
    saturate(tableau, depth - 1, agenda)?;
    // Goes round the candidates, and stops after a whole lap without a removal.
    let (mut candidate, mut tried_in_vain) = (0, 0);
    while tried_in_vain < 729 {
        if tableau.has(candidate) && is_refutable(tableau, candidate, depth, agenda) {
            agenda.clear();
            tableau.strike(candidate, agenda)?;
            saturate(tableau, depth - 1, agenda)?;
            tried_in_vain = 0;
        }
        tried_in_vain += 1;
        candidate = (candidate + 1) % 729;
    }
    agenda.clear();
    Ok(())
}
