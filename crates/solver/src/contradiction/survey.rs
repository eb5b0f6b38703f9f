//! Chooses which candidate to refute by nested contradiction. Trying them all at every step would
//! be slow, so what one step learns of their proofs guides the next.

use std::cmp::Reverse;
use std::ops::ControlFlow::Continue;

use super::prober::{Lemma, Prober, knob};
use super::tableau::Tableau;
use super::{report, suspects};
use crate::sink::{Flow, Sink, Want};
use crate::view::View;

/// What earlier steps on this puzzle found.
#[derive(Default)]
pub struct Survey {
    /// For each candidate, the size of its latest proof; 0 if none is known.
    sizes: Vec<usize>,
    /// The largest proof used so far. A step within it makes the path no harder.
    ceiling: usize,
}

pub fn find_nested(view: &View, depth: usize, survey: &mut Survey, sink: &mut Sink) -> Flow {
    let root = Tableau::new(view.position);
    let mut prober = Prober::new(&root);
    survey.sizes.resize(729, 0);
    let mut ranked: Vec<_> =
        suspects(view).map(|c| (Reverse(prober.strength(&root, c)), c)).collect();
    ranked.sort_unstable();
    if matches!(sink.want, Want::Any | Want::All) {
        let lemmas = ranked.iter().filter_map(|&(_, c)| prober.refute(c, depth, usize::MAX));
        return lemmas.map(Lemma::into_case).try_for_each(|case| report(case, sink));
    }
    let mut known: Vec<_> =
        ranked.iter().map(|r| r.1).filter(|&c| survey.sizes[usize::from(c)] > 0).collect();
    known.sort_by_key(|&c| survey.sizes[usize::from(c)]);
    known.truncate(knob("KNOWN", 3));
    let order =
        known.iter().copied().chain(ranked.iter().map(|r| r.1).filter(|c| !known.contains(c)));

    let mut best: Option<Lemma> = None;
    for (tried, candidate) in order.enumerate() {
        let size = best.as_ref().map_or(usize::MAX, |lemma| lemma.size);
        let wide = if depth == 2 { knob("WIDE", 30) } else { knob("WIDE3", 8) };
        let effort = if size <= survey.ceiling { knob("NARROW", 4) } else { wide };
        if best.is_some() && tried >= effort {
            break;
        }
        let limit = if best.is_some() { size * knob("LIMIT", 100) / 100 } else { usize::MAX };
        let lemma = prober.refute(candidate, depth, limit);
        survey.sizes[usize::from(candidate)] = lemma.as_ref().map_or(0, |lemma| lemma.size);
        best = lemma.filter(|lemma| lemma.size < size).or(best);
    }
    let Some(best) = best else { return Continue(()) };
    survey.ceiling = survey.ceiling.max(best.size);
    report(best.into_case(), sink)
}
