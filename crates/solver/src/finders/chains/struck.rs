//! What each suspect strikes by way of plain chains, which shows where a forcing chain splits.

use nineset_grid::Candidate;

use super::graph::Graph;
use super::reach::{Batch, Reach};
use crate::lanes::Lanes;
use crate::view::View;

/// For each candidate, the suspects of one batch that make it false by a plain chain, or at once.
pub struct Struck {
    suspects: Vec<Candidate>,
    by: Vec<Lanes>,
}

impl Struck {
    pub fn new(view: &View, graph: &Graph, batch: &Batch, reach: &Reach) -> Self {
        let mut true_for = vec![Lanes::NONE; 729];
        for (lane, suspect) in batch.suspects.iter().enumerate() {
            true_for[suspect.index()].insert(lane);
        }
        for (node, &lanes) in graph.nodes.iter().zip(&reach.true_for) {
            node.group.candidates().for_each(|candidate| true_for[candidate.index()] |= lanes);
        }
        let mut by = vec![Lanes::NONE; 729];
        for candidate in view.open.iter() {
            for rival in view.conflicts(candidate).iter() {
                by[candidate.index()] |= true_for[rival.index()];
            }
        }
        Self { suspects: batch.suspects.clone(), by }
    }

    /// The suspects that each strike all of these.
    pub fn all_by(
        &self,
        struck: impl Iterator<Item = Candidate>,
    ) -> impl Iterator<Item = Candidate> {
        let lanes = struck.fold(Lanes::all_if(true), |all, one| all & self.by[one.index()]);
        lanes.select(&self.suspects)
    }
}
