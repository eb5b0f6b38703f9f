//! The shapes of forcing chains, death blossoms, contradictions and uniqueness patterns.

use nineset_grid::{Cell, CellSet, Constraint, DigitSet};

use super::shared;
use crate::check::board::{Board, share_a_house};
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
            cases.len() >= 3 && cases.iter().all(|case| follows_singles(case, 1))
        }
        _ => false,
    }
}

pub(super) fn fits_refutations(board: &Board, technique: Technique, cases: &[Case]) -> bool {
    let within_depth = |depth| cases.iter().all(|case| follows_singles(case, depth));
    match technique {
        Technique::Contradiction1 => within_depth(1),
        Technique::Contradiction2 => within_depth(2),
        Technique::Contradiction3 => within_depth(3),
        _ => match shared(cases.iter().map(|case| &case.contradiction)) {
            Some(Some(Contradiction::Deadly(pattern))) => {
                cases.iter().all(|case| case.depth() == 1)
                    && fits_deadly(board, technique, pattern, cases)
            }
            _ => false,
        },
    }
}

/// Whether the case uses nothing but singles and suppositions nested at most this deep.
fn follows_singles(case: &Case, depth: usize) -> bool {
    !matches!(case.contradiction, Some(Contradiction::Deadly(_)))
        && case.moves.iter().all(|made| match made {
            Move::Forced { .. } => true,
            Move::Locked(_) => false,
            Move::Refuted(inner) => depth > 1 && follows_singles(inner, depth - 1),
        })
}

fn fits_deadly(
    board: &Board,
    technique: Technique,
    pattern: &[(Cell, DigitSet)],
    cases: &[Case],
) -> bool {
    use Technique::*;

    let extras_of = |&(cell, pair): &(Cell, DigitSet)| board.digits_in(CellSet::of(cell)) - pair;
    let cells: CellSet = pattern.iter().map(|&(cell, _)| cell).collect();
    let with_extras = pattern.iter().filter(|entry| !extras_of(entry).is_empty());
    let roof: CellSet = with_extras.map(|&(cell, _)| cell).collect();
    let extras = pattern.iter().map(extras_of).fold(DigitSet::EMPTY, |all, more| all | more);
    let targets: CellSet = cases.iter().map(|case| case.suppose.cell).collect();

    let filled = (cells & board.filled).len();
    let is_rectangle = cells.len() == 4 && filled == 0;
    let roof_is_a_side = roof.len() == 2 && share_a_house(roof);
    let (removes_inside, removes_outside) = (targets.is_within(roof), !targets.meets(cells));
    match technique {
        UniqueRectangle1 => is_rectangle && roof.len() == 1 && removes_inside,
        UniqueRectangle2 => is_rectangle && roof_is_a_side && extras.len() == 1 && removes_outside,
        UniqueRectangle3 => {
            let uses_a_subset = cases.iter().any(|case| !case.moves.is_empty());
            is_rectangle && roof_is_a_side && uses_a_subset && removes_outside
        }
        UniqueRectangle4 => is_rectangle && roof_is_a_side && removes_inside,
        UniqueRectangle5 => {
            is_rectangle && !share_a_house(roof) && extras.len() == 1 && removes_outside
        }
        UniqueRectangle6 => is_rectangle && roof.len() == 2 && !roof_is_a_side && removes_inside,
        HiddenRectangle => {
            let forces_both_sides = matches!(cases, [case] if case.moves.len() == 2);
            is_rectangle && roof.len() < 4 && forces_both_sides && !removes_outside
        }
        AvoidableRectangle1 => cells.len() == 4 && filled == 3 && targets.is_within(cells),
        AvoidableRectangle2 => {
            cells.len() == 4 && filled == 2 && extras.len() == 1 && removes_outside
        }
        UniqueLoop => cells.len() >= 6 && shared(pattern.iter().map(|&(_, pair)| pair)).is_some(),
        BugPlusOne => cells == !board.filled && roof.len() == 1 && extras.len() == 1,
        _ => false,
    }
}
