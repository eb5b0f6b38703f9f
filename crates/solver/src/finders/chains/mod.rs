//! One search for every chain of strong links. A [`Kind`] says which chains have a given name.
//!
//! It runs in two passes. [`reach`] follows all suspects at once, a bit each, and shows which of
//! them some chain removes; most often none does. [`search`] then builds the chains, walking only
//! the nodes that lie on one.

mod graph;
mod kind;
mod reach;
mod search;
mod struck;

use std::cell::OnceCell;
use std::ops::ControlFlow::Continue;

use nineset_grid::{CandidateSet, Digit, DigitSet};

pub use kind::Kind;
pub use struck::{Struck, struck_by_chains};

use crate::sink::{Flow, Sink};
use crate::view::View;
use graph::Graph;
use kind::sort::{CELL, GROUPS, PAIR};
use reach::{Batch, Reach};

/// A position's strong links, built when first needed.
#[derive(Default)]
pub struct Graphs {
    one_digit: OnceCell<Web>,
    plain: OnceCell<Web>,
    with_sets: OnceCell<Web>,
}

/// A graph, and how far each batch of suspects reaches by any chain in it.
struct Web {
    graph: Graph,
    batches: Vec<(Batch, Reach)>,
}

impl Web {
    fn new(view: &View, sorts: u8, digits: DigitSet, suspects: CandidateSet) -> Self {
        let graph = Graph::new(view, sorts, digits);
        let follow = |batch| {
            let reach = Reach::new(&graph, &Kind::ANY, &batch, None);
            (batch, reach)
        };
        Self { batches: Batch::list(&graph, suspects).into_iter().map(follow).collect(), graph }
    }

    fn plain<'a>(view: &'a View) -> &'a Self {
        view.graphs.plain.get_or_init(|| Self::new(view, CELL | PAIR, DigitSet::ALL, view.suspects))
    }
}

pub fn find(view: &View, kind: &Kind, sink: &mut Sink) -> Flow {
    let Web { graph, batches } = if kind.uses_sets() {
        let build = || Web::new(view, Kind::ANY.sorts, DigitSet::ALL, view.suspects);
        view.graphs.with_sets.get_or_init(build)
    } else if kind.has_one_digit() {
        let digits: DigitSet = Digit::all().filter(|&d| !view.misfits(d).is_empty()).collect();
        if digits.is_empty() {
            return Continue(());
        }
        let misfits = || CandidateSet::from_fn(|digit| view.misfits(digit));
        view.graphs.one_digit.get_or_init(|| Web::new(view, PAIR | GROUPS, digits, misfits()))
    } else {
        Web::plain(view)
    };
    for (batch, widest) in batches.iter().filter(|(_, widest)| !widest.refuted.is_empty()) {
        let narrower =
            (!kind.takes_every_link()).then(|| Reach::new(graph, kind, batch, Some(widest)));
        search::run(view, graph, kind, batch, narrower.as_ref().unwrap_or(widest), sink)?;
    }
    Continue(())
}
