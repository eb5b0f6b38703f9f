//! The last resort: suppose a candidate, follow singles to a contradiction, remove it.

mod depth;
mod lemma;
mod nested;
mod prober;
mod screen;
mod shortest;
mod sieve;
mod survey;
mod tableau;
mod tables;

use std::ops::ControlFlow::Continue;

use nineset_grid::CandidateSet;
use nineset_proof::{Case, Proof};

pub use depth::{depth, undecided};
pub use survey::{Survey, find_nested};

use crate::order::sorted;
use crate::sink::{Flow, Sink, Want};
use crate::view::View;
use prober::Prober;
use shortest::Shortest;
use tableau::Tableau;
use tables::CandidateId;

/// Contradictions that need no nesting, each as short as can be.
pub fn find_plain(view: &View, sink: &mut Sink) -> Flow {
    let root = Tableau::new(view.position);
    let mut prober = Prober::new(&root);
    let mut lemmas = Vec::new();
    let mut smallest = usize::MAX;
    for failure in prober.sieve.sift(&root, &|_, _| false) {
        if failure.round > smallest {
            continue;
        }
        let budget = smallest.saturating_mul(2).saturating_add(1);
        if let Some(lemma) = prober.probe(&root, failure.candidate, budget).lemma() {
            smallest = if sink.want == Want::All { smallest } else { smallest.min(lemma.size) };
            lemmas.push((lemma, failure.round));
        }
    }

    let mut shortest = Shortest::new();
    let mut least = usize::MAX;
    for (mut lemma, round) in sorted(lemmas, |(lemma, _)| lemma.size) {
        // Breadth first is seldom this far from the shortest.
        if lemma.size / 2 > least {
            break;
        }
        if sink.want != Want::Any && round < least.min(lemma.size) {
            let support = shortest.support(&root, lemma.suppose, least.min(lemma.size) - 1);
            lemma =
                support.and_then(|moves| prober.refute_with(lemma.suppose, moves)).unwrap_or(lemma);
        }
        if lemma.size <= least {
            least = if sink.want == Want::All { least } else { lemma.size };
            report(lemma.into_case(), sink)?;
        }
    }
    Continue(())
}

fn ids(candidates: CandidateSet) -> impl Iterator<Item = CandidateId> {
    candidates.iter().map(|candidate| candidate.index() as CandidateId)
}

fn report(case: Case, sink: &mut Sink) -> Flow {
    let removed = CandidateSet::from_iter([case.suppose]);
    sink.remove(removed, case.size(), || Proof::Derivation { split: None, cases: vec![case] })
}
