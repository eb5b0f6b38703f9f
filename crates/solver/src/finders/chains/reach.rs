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
        let mut true_for = vec![0; against.len()];
        let mut newly_true = true_for.clone();
        let mut refuted = 0;
        // A loop clears a set's other digits by way of that set twice: one link more.
        let rounds = if kind.is_short() {
            kind.links.end() + usize::from(kind.uses_sets())
        } else {
            usize::MAX
        };
        for _ in 0..rounds {
            for hub in graph.hubs.iter().filter(|hub| hub.sort & kind.sorts != 0) {
                let ends = graph.ends(hub).iter().map(|&end| usize::from(end));
                let (once, twice) = ends.clone().fold((0, 0), |(once, twice), end| {
                    (once | false_for[end], twice | once & false_for[end])
                });
                ends.for_each(|end| newly_true[end] |= twice | once & !false_for[end]);
            }
            let mut has_spread = false;
            for (node, newly) in newly_true.iter_mut().enumerate() {
                let news: Suspects = std::mem::take(newly) & !true_for[node];
                if news != 0 {
                    has_spread = true;
                    true_for[node] |= news;
                    refuted |= news & against[node];
                    for &rival in graph.rivals(node as NodeId, kind.joins_in_cells) {
                        false_for[usize::from(rival)] |= news;
                    }
                }
            }
            if !has_spread {
                break;
            }
        }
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
