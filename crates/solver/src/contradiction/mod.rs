//! The last resort: suppose a candidate, follow singles to a contradiction, remove it.

mod depth;
mod prober;
mod shortest;
mod survey;
mod tableau;

use std::ops::ControlFlow::Continue;

use nineset_grid::CandidateSet;
use nineset_proof::{Case, Proof};

pub use depth::depth;
pub use survey::{Survey, find_nested};

use crate::sink::{Flow, Sink, Want};
use crate::view::View;
use prober::Prober;
use shortest::Shortest;
use tableau::{CandidateId, Tableau};

/// Contradictions that need no nesting, each as short as can be.
pub fn find_plain(view: &View, sink: &mut Sink) -> Flow {
    let root = Tableau::new(view.position);
    let mut prober = Prober::new(&root);
    let probe = |suspect| prober.refute(suspect, 1, usize::MAX);
    let mut lemmas: Vec<_> = suspects(view).filter_map(probe).collect();
    lemmas.sort_by_key(|lemma| lemma.size);

    let mut shortest = Shortest::new();
    let mut limit = usize::MAX;
    for lemma in lemmas {
        let case = match sink.want {
            Want::Any => lemma.into_case(),
            _ => shortest.shorten(&mut prober, &root, lemma, limit).into_case(),
        };
        if case.size() <= limit {
            limit = if sink.want == Want::All { limit } else { case.size() };
            report(case, sink)?;
        }
    }
    Continue(())
}

fn suspects(view: &View) -> impl Iterator<Item = CandidateId> {
    view.suspects.iter().map(|suspect| suspect.index() as CandidateId)
}

fn report(case: Case, sink: &mut Sink) -> Flow {
    let removed = CandidateSet::from_iter([case.suppose]);
    sink.remove(removed, case.size(), || Proof::Derivation { split: None, cases: vec![case] })
}
