//! Chains and loops of strong links.

use nineset_grid::{CandidateSet, CellSet};

use super::board::{Board, ruled_out_by, share_a_house};
use super::refusal::{Refusal, require};
use crate::{Group, Link, Within};

/// Everything that the chain rules out.
pub(super) fn refuted(board: &Board, links: &[Link]) -> Result<CandidateSet, Refusal> {
    for (index, link) in links.iter().enumerate() {
        require(is_strong(board, link), Refusal::NotStrong(index + 1))?;
    }
    if let Some(index) = broken_joint(links) {
        return Err(Refusal::BrokenJoint(index + 2));
    }
    let mut refuted = between_ends(links);

    let turned: Vec<_> = links.iter().map(|l| Link { from: l.to, to: l.from, ..*l }).collect();
    if broken_joint(&turned).is_none() {
        refuted |= between_ends(&turned);
    }
    if is_loop(links) {
        refuted |= around_loop(board, links);
    }
    Ok(refuted)
}

pub(super) fn is_loop(links: &[Link]) -> bool {
    matches!(links, [first, .., last] if conflict(last.to, first.from))
}

/// Every stretch of a chain is a chain: any `from`, or any `to` at or after it, is true.
fn between_ends(links: &[Link]) -> CandidateSet {
    let (mut by_a_start, mut refuted) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for link in links {
        by_a_start |= against(link.from);
        refuted |= by_a_start & against(link.to);
    }
    refuted
}

/// A loop has as many joints as links. Each link has at least one true end and each joint at most
/// one, so all have exactly one.
fn around_loop(board: &Board, links: &[Link]) -> CandidateSet {
    let mut refuted = CandidateSet::EMPTY;
    for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
        refuted |= against(link.to) & against(next.from);
        if let Within::Als(cells) = link.within {
            for kept in board.digits_in(cells).without(link.from.digit).without(link.to.digit) {
                refuted |= ruled_out_by(kept, board.live[kept] & cells);
            }
        }
    }
    refuted
}

fn broken_joint(links: &[Link]) -> Option<usize> {
    links.windows(2).position(|pair| !conflict(pair[0].to, pair[1].from))
}

fn is_strong(board: &Board, &Link { from, to, within }: &Link) -> bool {
    let ends_are_apart = !from.cells.is_empty() && !to.cells.is_empty() && from != to;
    ends_are_apart
        && match within {
            Within::Constraint(constraint) => board.left_in(constraint) == set(from) | set(to),
            Within::Als(cells) => {
                let is_whole = |end: Group| end.cells == board.live[end.digit] & cells;
                is_almost_locked(board, cells) && is_whole(from) && is_whole(to)
            }
        }
}

fn is_almost_locked(board: &Board, cells: CellSet) -> bool {
    cells.len() > 1 && share_a_house(cells) && board.digits_in(cells).len() == cells.len() + 1
}

fn conflict(one: Group, other: Group) -> bool {
    set(other).is_within(&against(one))
}

pub(super) fn against(group: Group) -> CandidateSet {
    ruled_out_by(group.digit, group.cells)
}

fn set(group: Group) -> CandidateSet {
    CandidateSet::of(group.digit, group.cells)
}
