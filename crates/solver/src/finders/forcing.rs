//! Forcing chains: every candidate of a constraint starts a chain that rules out the same thing.

use std::ops::ControlFlow::Continue;
use std::ops::Range;

use nineset_grid::{Candidate, CandidateSet, Constraint};
use nineset_proof::{Case, Contradiction, Move, Proof};

use crate::sink::{Flow, Sink};
use crate::view::View;

/// The most moves in all the chains together.
const LARGEST: usize = 20;

/// `constraints` are the indexes of those to split.
pub fn find(view: &View, constraints: Range<usize>, sink: &mut Sink) -> Flow {
    let mut trees: Vec<Option<Tree>> = std::iter::repeat_with(|| None).take(729).collect();
    for split in constraints.map(Constraint::at) {
        let options = view.position.options(split);
        let mut targets = view.suspects;
        for option in options.clone() {
            targets &= trees[option.index()].get_or_insert_with(|| Tree::new(view, option)).strikes;
            if targets.is_empty() {
                break;
            }
        }
        // With two options it is an ordinary chain, which has its own names.
        if targets.is_empty() || options.clone().count() < 3 {
            continue;
        }
        for target in targets.iter() {
            let trees = options.clone().filter_map(|option| trees[option.index()].as_ref());
            let chains: Vec<_> = trees.map(|tree| tree.chain_against(target)).collect();
            if chains.iter().map(Vec::len).sum::<usize>() + 1 - chains.len() > LARGEST {
                continue;
            }
            let tips = chains.iter().filter_map(|chain| chain.last());
            let removed = tips.fold(targets, |all, tip| all & view.conflicts(tip.candidate));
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
    strikes: CandidateSet,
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
            for (partner, by) in newly_struck.iter().flat_map(|struck| view.partners(struck)) {
                if !is_implied.contains(partner) {
                    is_implied.insert(partner);
                    implied.push(Implied { candidate: partner, cause: Some((index, by)) });
                }
            }
            index += 1;
        }
        Self { implied, strikes }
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
