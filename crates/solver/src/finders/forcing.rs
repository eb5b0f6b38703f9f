//! Forcing chains: every candidate of a constraint starts a chain that rules out the same thing.

use std::ops::ControlFlow::Continue;
use std::ops::Range;

use nineset_grid::{Candidate, CandidateSet, Constraint};
use nineset_proof::{Case, Contradiction, Move, Proof};

use super::chains::Webs;
use crate::sink::{Flow, Sink};
use crate::view::View;

/// The most moves in all the chains together.
const LARGEST: usize = 20;

pub fn by_cell(view: &View, webs: &Webs, sink: &mut Sink) -> Flow {
    find(view, webs, 0..81, sink)
}

pub fn by_house(view: &View, webs: &Webs, sink: &mut Sink) -> Flow {
    find(view, webs, 81..Constraint::COUNT, sink)
}

/// Chains read both ways, so the constraints to split are those that a target's own chains empty.
fn find(view: &View, webs: &Webs, splits: Range<usize>, sink: &mut Sink) -> Flow {
    let mut trees: Vec<Tree> = Vec::new();
    for split in splits.map(Constraint::at) {
        let options = view.position.options(split);
        // With two options it is an ordinary chain, which has its own names.
        if options.clone().count() < 3 {
            continue;
        }
        let targets = webs.struck(view).iter().flat_map(|batch| batch.all_by(options.clone()));
        for target in targets.filter(|&target| !split.contains(target)) {
            let chain_from = |option| {
                let known = trees.iter().position(|tree| tree.implied[0].candidate == option);
                let index = known.unwrap_or(trees.len());
                trees.extend(known.is_none().then(|| Tree::new(view, option)));
                trees[index].chain_against(target)
            };
            let chains: Vec<_> = options.clone().map(chain_from).collect();
            let size = 1 + chains.iter().map(|chain| chain.len().saturating_sub(1)).sum::<usize>();
            if size > LARGEST.min(sink.size_limit()) || chains.iter().any(Vec::is_empty) {
                continue;
            }
            let tips = chains.iter().filter_map(|chain| chain.last());
            let removed = tips.fold(view.open, |all, tip| all & view.conflicts(tip.candidate));
            let cases = chains.iter().map(|chain| case(view, chain)).collect();
            let proof = Proof::Derivation { split: Some(split), cases };
            sink.remove(removed, proof.size(), || proof)?;
        }
    }
    Continue(())
}

#[derive(Clone, Copy)]
struct Implied {
    candidate: Candidate,
    /// The earlier entry that leaves this constraint no other candidate.
    cause: Option<(usize, Constraint)>,
}

/// All that follows from one candidate through two-way choices, nearest first.
struct Tree {
    implied: Vec<Implied>,
}

impl Tree {
    fn new(view: &View, root: Candidate) -> Self {
        let mut implied = vec![Implied { candidate: root, cause: None }];
        let mut is_implied = CandidateSet::from_iter([root]);
        let mut strikes = CandidateSet::EMPTY;
        let mut index = 0;
        while let Some(&Implied { candidate, .. }) = implied.get(index) {
            let newly_struck = view.conflicts(candidate) - strikes;
            strikes |= newly_struck;
            for struck in newly_struck.iter() {
                view.partners(struck).for_each(|(partner, by)| {
                    if !is_implied.contains(partner) {
                        is_implied.insert(partner);
                        implied.push(Implied { candidate: partner, cause: Some((index, by)) });
                    }
                });
            }
            index += 1;
        }
        Self { implied }
    }

    /// The shortest chain from the root to a candidate that conflicts with the target.
    fn chain_against(&self, target: Candidate) -> Vec<Implied> {
        let tip = self.implied.iter().find(|entry| entry.candidate.conflicts_with(target));
        let back = std::iter::successors(tip, |entry| Some(&self.implied[entry.cause?.0]));
        let mut chain: Vec<_> = back.copied().collect();
        chain.reverse();
        chain
    }
}

/// A chain that runs into one of its own earlier moves ends there, in a contradiction.
fn case(view: &View, chain: &[Implied]) -> Case {
    let mut case = Case { suppose: chain[0].candidate, moves: Vec::new(), contradiction: None };
    let mut live = view.open;
    for &Implied { candidate, cause } in chain {
        if let Some((_, by)) = cause {
            if !live.contains(candidate) {
                case.contradiction = Some(Contradiction::Empty(by));
                break;
            }
            case.moves.push(Move::Forced { candidate, by });
        }
        live -= view.conflicts(candidate);
    }
    case
}
