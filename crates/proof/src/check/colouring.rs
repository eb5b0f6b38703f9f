//! Clusters in two colours.

use nineset_grid::{CandidateSet, CellSet, Constraint};

use super::board::{Board, conflicts};
use super::refusal::{Refusal, require};

/// What is false in every choice of true colours that could be right.
pub(super) fn refuted(
    board: &Board,
    clusters: &[Vec<Constraint>],
) -> Result<CandidateSet, Refusal> {
    require(matches!(clusters.len(), 1 | 2), Refusal::Malformed)?;
    let mut choices = vec![CandidateSet::EMPTY];
    for cluster in clusters {
        let colours = colours(board, cluster)?;
        choices = choices.iter().flat_map(|&chosen| colours.map(|more| chosen | more)).collect();
    }
    Ok(choices.into_iter().fold(board.live, |refuted, chosen| {
        let struck = chosen.iter().fold(CandidateSet::EMPTY, |all, c| all | conflicts(c));
        let is_possible = !chosen.meets(&struck) && (board.live - struck).cells() == CellSet::ALL;
        if is_possible { refuted & struck } else { refuted }
    }))
}

fn colours(board: &Board, cluster: &[Constraint]) -> Result<[CandidateSet; 2], Refusal> {
    require(!cluster.is_empty(), Refusal::Malformed)?;
    let mut colours = [CandidateSet::EMPTY; 2];
    for (index, &constraint) in cluster.iter().enumerate() {
        let [a, b] = board.exactly(constraint)?;
        let keeps_order = index == 0 || colours[0].contains(a) || colours[1].contains(b);
        let swaps_order = colours[0].contains(b) || colours[1].contains(a);
        require(keeps_order != swaps_order, Refusal::NotColourable(constraint))?;
        colours[usize::from(swaps_order)].insert(a);
        colours[usize::from(keeps_order)].insert(b);
    }
    Ok(colours)
}
