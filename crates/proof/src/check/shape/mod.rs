//! Whether a valid proof has the shape that its technique's name promises.
//!
//! A general name admits its special cases: a skyscraper is also a turbot fish and an X-chain.

mod chain;
mod cover;
mod derivation;
mod shared;
mod uniqueness;

use nineset_grid::{CandidateSet, Constraint};

use super::board::{Board, HOUSES};
use crate::{Deduction, Exocet, Proof, Technique, Tridagon};
use shared::shared;

pub(super) fn fits(board: &Board, deduction: &Deduction) -> bool {
    let technique = deduction.technique;
    let removed: CandidateSet = deduction.remove.iter().copied().collect();
    match technique {
        Technique::Tridagon | Technique::TridagonChain => {
            return Tridagon::among(&board.live, deduction).is_some();
        }
        Technique::Exocet => return Exocet::among(&board.live, deduction).is_some(),
        _ => {}
    }
    match &deduction.proof {
        Proof::Only(constraint) => fits_single(board, technique, *constraint),
        Proof::Cover { bases, covers } => cover::fits(board, technique, [bases, covers], &removed),
        Proof::Chain(links) => chain::fits(technique, links, &removed),
        Proof::Colouring(clusters) => fits_colouring(technique, clusters),
        Proof::Derivation { split: Some(split), cases } => {
            derivation::fits_split(technique, *split, cases)
        }
        Proof::Derivation { split: None, cases } => {
            derivation::fits_refutations(board, technique, cases)
        }
    }
}

fn fits_single(board: &Board, technique: Technique, constraint: Constraint) -> bool {
    match (technique, constraint) {
        (Technique::FullHouse, Constraint::House(house, _)) => {
            (HOUSES[house.index()] - board.filled).len() == 1
        }
        (Technique::HiddenSingle, Constraint::House(..))
        | (Technique::NakedSingle, Constraint::Cell(_)) => true,
        _ => false,
    }
}

fn fits_colouring(technique: Technique, clusters: &[Vec<Constraint>]) -> bool {
    let digits = clusters.iter().flatten().map(|constraint| match constraint {
        Constraint::House(_, digit) => Some(digit),
        Constraint::Cell(_) => None,
    });
    let has_one_digit = matches!(shared(digits), Some(Some(_)));
    match technique {
        Technique::SimpleColouring => clusters.len() == 1 && has_one_digit,
        Technique::MultiColouring => clusters.len() == 2 && has_one_digit,
        Technique::Medusa => clusters.len() == 1,
        _ => false,
    }
}
