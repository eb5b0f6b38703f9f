//! Contradictions by singles alone.

use std::ops::ControlFlow::Continue;

use nineset_grid::Candidate;

use super::prober::Prober;
use super::shortest::Shortest;
use super::tableau::Tableau;
use crate::sink::{Flow, Sink, Want};
use crate::view::View;

/// Contradictions that need no nesting, each as short as can be.
pub fn find_plain(view: &View, sink: &mut Sink) -> Flow {
    let root = Tableau::new(view.position);
    let mut prober = Prober::new(&root);
    let mut lemmas = Vec::new();
    let mut smallest = usize::MAX;
    for failure in prober.sieve.sift(&root, &|_, _| false) {
        let is_suspect = view.suspects.contains(Candidate::at(failure.candidate.into()));
        if failure.round > smallest || !is_suspect {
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
    lemmas.sort_by_key(|(lemma, _)| lemma.size);
    for (mut lemma, round) in lemmas {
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
            lemma.report(sink)?;
        }
    }
    Continue(())
}
