//! One search for every chain of strong links. A [`Kind`] says which chains have a given name.
//!
//! It runs in two passes. [`reach`] follows all suspects at once, a bit each, and shows which of
//! them some chain removes; most often none does. [`search`] then builds the chains, walking only
//! the nodes that lie on one.

mod graph;
mod kind;
mod reach;
mod search;

use std::cell::OnceCell;
use std::ops::ControlFlow::Continue;

use nineset_grid::{Candidate, CandidateSet, Digit, DigitSet};

pub use kind::Kind;

use crate::sink::{Flow, Sink};
use crate::view::View;
use graph::Graph;
use kind::sort::{CELL, GROUPS, PAIR};
use reach::Reach;

/// A position's strong links, built when first needed.
#[derive(Default)]
pub struct Graphs {
    one_digit: OnceCell<Graph>,
    plain: OnceCell<Graph>,
    /// With it, all that any chain removes, since a pass over this graph is costly.
    with_sets: OnceCell<(Graph, CandidateSet)>,
}

pub fn find(view: &View, kind: &Kind, sink: &mut Sink) -> Flow {
    let (graph, suspects) = if kind.uses_sets() {
        let (graph, removable) = view.graphs.with_sets.get_or_init(|| {
            let graph = Graph::new(view, Kind::ANY.sorts, DigitSet::ALL);
            let removable = in_batches(view.suspects)
                .flat_map(|batch| Reach::new(&graph, &Kind::ANY, batch).removable())
                .collect();
            (graph, removable)
        });
        (graph, *removable)
    } else if kind.has_one_digit() {
        let digits: DigitSet = Digit::all().filter(|&d| !view.misfits(d).is_empty()).collect();
        if digits.is_empty() {
            return Continue(());
        }
        let graph = view.graphs.one_digit.get_or_init(|| Graph::new(view, PAIR | GROUPS, digits));
        (graph, CandidateSet::from_fn(|digit| view.misfits(digit)))
    } else {
        (
            view.graphs.plain.get_or_init(|| Graph::new(view, CELL | PAIR, DigitSet::ALL)),
            view.suspects,
        )
    };
    in_batches(suspects)
        .try_for_each(|batch| search::run(view, graph, kind, &Reach::new(graph, kind, batch), sink))
}

fn in_batches(suspects: CandidateSet) -> impl Iterator<Item = Vec<Candidate>> {
    let mut rest = suspects.iter();
    std::iter::repeat_with(move || rest.by_ref().take(reach::BATCH).collect::<Vec<_>>())
        .take_while(|batch| !batch.is_empty())
}
