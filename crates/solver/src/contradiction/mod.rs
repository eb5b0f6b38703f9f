//! The last resort: suppose a candidate, follow singles to a contradiction, remove it.

mod depth;
mod lemma;
mod nested;
mod prober;
mod shortest;
mod survey;
mod tableau;
mod tables;

use std::ops::ControlFlow::Continue;

use nineset_grid::{Candidate, CandidateSet};
use nineset_proof::{Case, Proof};

pub use depth::depth;
pub use survey::{Survey, find_nested};

use crate::order::sorted;
use crate::sink::{Flow, Sink, Want};
use crate::view::View;
use prober::{Prober, Trial};
use shortest::Shortest;
use tableau::Tableau;
use tables::CandidateId;

/// The suspects that singles alone refute.
pub fn refutable(view: &View) -> CandidateSet {
    let root = Tableau::new(view.position);
    let mut prober = Prober::new(&root);
    let is_refutable = |&id: &CandidateId| {
        !prober.is_harmless[usize::from(id)]
            && !matches!(prober.probe(&root, id, 0), Trial::Survived)
    };
    ids(view.suspects).filter(is_refutable).map(|id| Candidate::at(id.into())).collect()
}

/// Contradictions that need no nesting, each as short as can be.
pub fn find_plain(view: &View, sink: &mut Sink) -> Flow {
    let refutable = *view.refutable();
    if refutable.is_empty() {
        return Continue(());
    }
    let root = Tableau::new(view.position);
    let mut prober = Prober::new(&root);
    let probe = |suspect| prober.probe(&root, suspect, usize::MAX).lemma();
    let lemmas: Vec<_> = ids(refutable).filter_map(probe).collect();

    let mut shortest = Shortest::new();
    let mut least = usize::MAX;
    for mut lemma in sorted(lemmas, |lemma| lemma.size) {
        // Breadth first is seldom this far from the shortest.
        if lemma.size / 2 > least {
            break;
        }
        if sink.want != Want::Any {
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
