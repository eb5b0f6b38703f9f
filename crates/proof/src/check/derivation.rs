//! Suppositions, replayed move by move.

use nineset_grid::{CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet};

use super::board::{Board, HOUSES, ruled_out_by, share_a_house};
use super::refusal::{Refusal, require};
use super::uniqueness::Uniqueness;
use crate::{Case, Contradiction, Move};

/// Everything that the cases rule out.
pub(super) fn refuted(
    board: &Board,
    split: Option<Constraint>,
    cases: &[Case],
    uniqueness: Uniqueness,
) -> Result<CandidateSet, Refusal> {
    let mut possible = CandidateSet::EMPTY;
    for case in cases {
        possible |= follow(board, case, uniqueness)?;
    }
    let supposed: CandidateSet = cases.iter().map(|case| case.suppose).collect();
    match split {
        Some(constraint) => {
            require(supposed == board.left_in(constraint), Refusal::CasesIncomplete(constraint))?;
            Ok(board.live - possible)
        }
        None => {
            let all_fail = cases.iter().all(|case| case.contradiction.is_some());
            require(all_fail, Refusal::Malformed).map(|()| supposed)
        }
    }
}

/// What may still be true at the end of the case: nothing, if it ends in a contradiction.
fn follow(board: &Board, case: &Case, uniqueness: Uniqueness) -> Result<CandidateSet, Refusal> {
    require(board.is_open(case.suppose), Refusal::NotACandidate(case.suppose))?;
    let mut board = board.clone();
    board.place(case.suppose);
    for made in &case.moves {
        match *made {
            Move::Forced { candidate, by } => {
                require(board.only(by)? == candidate, Refusal::NotForced(by, candidate))?;
                board.place(candidate);
            }
            Move::Locked(cells) => lock(&mut board, cells)?,
            Move::Refuted(ref inner) => {
                require(inner.contradiction.is_some(), Refusal::Malformed)?;
                follow(&board, inner, uniqueness)?;
                board.live.remove(inner.suppose);
            }
        }
    }
    match &case.contradiction {
        None => return Ok(board.live),
        Some(Contradiction::Empty(constraint)) => board.exactly::<0>(*constraint).map(drop)?,
        Some(Contradiction::Deadly(pattern)) => {
            require(uniqueness == Uniqueness::Shown, Refusal::UniquenessAssumed)?;
            require(is_deadly(&board, pattern), Refusal::NotDeadly)?;
        }
    }
    Ok(CandidateSet::EMPTY)
}

fn lock(board: &mut Board, cells: CellSet) -> Result<(), Refusal> {
    let digits = board.digits_in(cells);
    let is_locked = !cells.is_empty() && share_a_house(cells) && digits.len() == cells.len();
    require(is_locked, Refusal::NotLocked(cells))?;
    let places = board.live;
    digits.for_each(|digit| board.live -= ruled_out_by(digit, places[digit] & cells));
    Ok(())
}

/// In each house the pattern has as many digits as cells, so a solution uses each of them once
/// there, and still does when every cell takes its other digit. No given changes, so that is a
/// second solution.
fn is_deadly(board: &Board, pattern: &[(Cell, DigitSet)]) -> bool {
    let cells: CellSet = pattern.iter().map(|&(cell, _)| cell).collect();
    let is_confined = |&(cell, pair): &(Cell, DigitSet)| {
        pair.len() == 2 && board.digits_in(CellSet::of(cell)).is_within(pair)
    };
    let is_paired_off = |digit| {
        let holding = pattern.iter().filter(|(_, pair)| pair.contains(digit));
        let holding: CellSet = holding.map(|&(cell, _)| cell).collect();
        holding.is_empty() || HOUSES.iter().all(|&house| matches!((holding & house).len(), 0 | 2))
    };
    !cells.is_empty()
        && cells.len() == pattern.len()
        && !cells.meets(board.given)
        && pattern.iter().all(is_confined)
        && Digit::all().all(is_paired_off)
}
