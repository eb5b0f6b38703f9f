//! Supposes a whole batch of candidates at once, one bit each, and follows the links.

use nineset_grid::{Candidate, CandidateSet};

use super::graph::{Graph, NodeId};
use super::kind::Kind;

/// Some of a batch's suspects.
pub type Suspects = u128;
pub const BATCH: usize = Suspects::BITS as usize;

pub struct Reach {
    batch: Vec<Candidate>,
    /// The suspects that come back to contradict themselves.
    pub refuted: Suspects,
    /// For each node, the suspects that conflict with it.
    pub against: Vec<Suspects>,
    /// For each node, the suspects that make it false. Chains read both ways, so these are also the
    /// suspects that it rules out when true.
    pub false_for: Vec<Suspects>,
}

impl Reach {
    pub fn new(graph: &Graph, kind: &Kind, batch: Vec<Candidate>) -> Self {
        let against = conflicts(graph, &batch);
        let mut false_for = against.clone();
        let mut true_for: Vec<Suspects> = vec![0; against.len()];
        // A short chain gains one link a round, so it reads only what earlier rounds found. A loop
        // clears a set's other digits by way of that set twice: one link more.
        let rounds = if kind.is_short() {
            kind.links.end() + usize::from(kind.uses_sets())
        } else {
            usize::MAX
        };
        let hubs = graph.hubs.iter().filter(|hub| hub.sort & kind.sorts != 0);
        let hubs: Vec<&[NodeId]> = hubs.map(|hub| graph.ends(hub)).collect();
        for _ in 0..rounds {
            let earlier = kind.is_short().then(|| false_for.clone());
            let mut has_spread = false;
            for &ends in &hubs {
                let known = earlier.as_ref().unwrap_or(&false_for);
                let (once, twice) = ends.iter().fold((0, 0), |(once, twice), &end| {
                    let own = known[usize::from(end)];
                    (once | own, twice | once & own)
                });
                for &end in ends {
                    let own = earlier.as_ref().unwrap_or(&false_for)[usize::from(end)];
                    let news = (twice | once & !own) & !true_for[usize::from(end)];
                    if news != 0 {
                        has_spread = true;
                        true_for[usize::from(end)] |= news;
                        for &rival in graph.rivals(end, kind.joins_in_cells) {
                            false_for[usize::from(rival)] |= news;
                        }
                    }
                }
            }
            if !has_spread {
                break;
            }
        }
        let refuted = true_for.iter().zip(&against).fold(0, |all, (one, other)| all | one & other);
        Self { batch, refuted, against, false_for }
    }

    pub fn removable(self) -> impl Iterator<Item = Candidate> {
        let numbered = self.batch.into_iter().enumerate();
        numbered.filter(move |(bit, _)| self.refuted >> bit & 1 != 0).map(|(_, suspect)| suspect)
    }
}

fn conflicts(graph: &Graph, batch: &[Candidate]) -> Vec<Suspects> {
    let suspects: CandidateSet = batch.iter().copied().collect();
    let mut bit_of = [0_u8; 729];
    let mut in_cell: [Suspects; 81] = [0; 81];
    for (bit, suspect) in (0..).zip(batch) {
        bit_of[suspect.index()] = bit;
        in_cell[suspect.cell.index()] |= 1 << bit;
    }
    let against = graph.nodes.iter().map(|node| {
        let digit = node.group.digit;
        let among = |cells| {
            let cells: nineset_grid::CellSet = cells & suspects[digit];
            cells.fold(0, |all: Suspects, cell| {
                all | 1 << bit_of[Candidate::new(cell, digit).index()]
            })
        };
        let own_cell = node.group.cells.single();
        among(node.seen)
            | own_cell.map_or(0, |cell| in_cell[cell.index()] & !among(node.group.cells))
    });
    against.collect()
}
