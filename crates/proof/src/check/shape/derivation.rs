//! The shapes of forcing chains, death blossoms and contradictions.

use nineset_grid::Constraint;

use super::shared::shared;
use super::uniqueness;
use crate::check::board::Board;
use crate::{Case, Contradiction, Move, Technique};

pub(super) fn fits_split(technique: Technique, split: Constraint, cases: &[Case]) -> bool {
    let is_petal = |case: &Case| {
        matches!(
            case.moves[..],
            [] | [Move::Locked(_) | Move::Forced { by: Constraint::Cell(_), .. }]
        )
    };
    match (technique, split) {
        (Technique::DeathBlossom, Constraint::Cell(_)) => {
            cases.len() >= 2
                && cases.iter().all(|case| is_petal(case) && case.contradiction.is_none())
        }
        (Technique::CellForcingChain, Constraint::Cell(_))
        | (Technique::HouseForcingChain, Constraint::House(..)) => {
            cases.len() >= 3 && cases.iter().all(|case| case.follows_singles(1))
        }
        _ => false,
    }
}

pub(super) fn fits_refutations(board: &Board, technique: Technique, cases: &[Case]) -> bool {
    let within_depth = |depth| cases.iter().all(|case| case.follows_singles(depth));
    match technique {
        Technique::Contradiction1 => within_depth(1),
        Technique::Contradiction2 => within_depth(2),
        Technique::Contradiction3 => within_depth(3),
        _ => match shared(cases.iter().map(|case| &case.contradiction)) {
            Some(Some(Contradiction::Deadly(pattern))) => {
                uniqueness::fits(board, technique, pattern, cases)
            }
            _ => false,
        },
    }
}
