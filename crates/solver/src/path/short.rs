//! The path with the fewest steps beyond the founding rules: a beam search.
//!
//! The founding rules stall in one place whatever their order, so a route is just its advanced steps,
//! and ends where the founding rules stall after them. Each round extends the routes in hand by every
//! step on offer, and keeps the few that leave the fewest candidates for the size of their proofs.
//! The first round in which a route finishes the puzzle is the last.

use std::collections::HashSet;

use nineset_grid::{CandidateSet, Position};
use nineset_proof::{Deduction, Path, RuleSet, Technique};

use super::prune::prune;
use super::walk::walk;
use crate::reasoner::{Reasoner, is_finished};
use crate::sink::Want;

// These trade time for shorter paths.
const ROUTES_KEPT: usize = 4;
/// A proof must be this much larger to count for as much as one more candidate left.
const SIZE_PER_CANDIDATE: usize = 5;

/// The shorter of `plain`, which has no guess, and the best path that the search finds.
pub fn shorten(plain: Path, reasoner: &Reasoner, progress: &mut dyn FnMut(f32)) -> Path {
    let hardest = plain.deductions().map(|step| step.technique).max();
    let Some(hardest) = hardest.filter(|&hardest| !RuleSet::BASICS.contains(hardest)) else {
        return plain;
    };
    let reasoner = reasoner.narrowed(RuleSet::PATTERNS | RuleSet::up_to(hardest));
    let Some(advanced) = search(&plain.start, &reasoner, length(&plain).0, progress) else {
        return plain;
    };
    let (mut founding, mut advanced) = (reasoner.narrowed(RuleSet::BASICS), advanced.into_iter());
    let deduce = |position: &Position| founding.next_on_path(position).or_else(|| advanced.next());
    let (mut short, _) = walk(&plain.start, plain.outcome, usize::MAX, deduce, &mut |_| {});
    prune(&mut short);
    if length(&short) < length(&plain) { short } else { plain }
}

/// The number of steps beyond the founding rules, and their total size.
fn length(path: &Path) -> (usize, usize) {
    let advanced = path.deductions().filter(|step| !RuleSet::BASICS.contains(step.technique));
    advanced.fold((0, 0), |(count, size), step| (count + 1, size + step.proof.size()))
}

/// Some advanced steps, and the position where the founding rules stall after them.
struct Route {
    steps: Vec<Deduction>,
    size: usize,
    stall: Position,
}

impl Route {
    /// The candidates that have yet to go.
    fn surplus(&self) -> usize {
        self.stall.open().map(|cell| self.stall.candidates(cell).len().saturating_sub(1)).sum()
    }
}

/// At most `most_steps` advanced steps with which the founding rules finish the puzzle.
fn search(
    start: &Position,
    reasoner: &Reasoner,
    most_steps: usize,
    progress: &mut dyn FnMut(f32),
) -> Option<Vec<Deduction>> {
    let unnested = RuleSet::up_to(Technique::Contradiction1);
    let mut founding = reasoner.narrowed(RuleSet::BASICS);
    let mut advanced = reasoner.narrowed(unnested - RuleSet::BASICS);
    let mut nested = reasoner.narrowed(RuleSet::ALL - unnested);

    let mut routes = vec![Route { steps: Vec::new(), size: 0, stall: founding.reduce(start) }];
    let surplus_at_start = routes[0].surplus().max(1);
    let mut least_surplus = surplus_at_start;
    for _ in 0..most_steps {
        let mut longer = Vec::new();
        for (place, route) in routes.iter().enumerate() {
            let mut offered = smallest_for_each_removal(advanced.all(&route.stall));
            if offered.is_empty() && place == 0 {
                offered.extend(nested.next(&route.stall, Want::Shortest));
            }
            for step in offered {
                let mut after = route.stall.clone();
                step.apply(&mut after);
                let (size, stall) = (route.size + step.proof.size(), founding.reduce(&after));
                let steps = route.steps.iter().cloned().chain([step]).collect();
                longer.push(Route { steps, size, stall });
            }
        }
        let finished = longer.iter().filter(|route| is_finished(&route.stall));
        if let Some(best) = finished.min_by_key(|route| route.size) {
            return Some(best.steps.clone());
        }
        longer.sort_by_cached_key(|route| SIZE_PER_CANDIDATE * route.surplus() + route.size);
        let mut seen = HashSet::new();
        routes = longer
            .into_iter()
            .filter(|route| seen.insert(route.stall.clone()))
            .take(ROUTES_KEPT)
            .collect();
        least_surplus = least_surplus.min(routes.first()?.surplus());
        progress(1.0 - least_surplus as f32 / surplus_at_start as f32);
    }
    None
}

/// Of steps that make the same removals, the one with the smallest proof, or else the simplest.
fn smallest_for_each_removal(mut steps: Vec<Deduction>) -> Vec<Deduction> {
    steps.sort_by_cached_key(|step| step.proof.size());
    let mut seen = HashSet::new();
    steps.retain(|step| seen.insert(CandidateSet::from_iter(step.remove.iter().copied())));
    steps
}
