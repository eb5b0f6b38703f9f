//! The shapes of intersections, subsets, fish, bent wings, Sue de Coq and larger locked sets.

use nineset_grid::{CandidateSet, CellSet, Constraint, Digit, House, HouseKind};

use super::shared::shared;
use crate::check::board::{Board, HOUSES, share_a_house};
use crate::check::cover::fins;
use crate::{SkLoop, Technique};

pub(super) fn fits(
    board: &Board,
    technique: Technique,
    [bases, covers]: [&[Constraint]; 2],
    removed: &CandidateSet,
) -> bool {
    let fins = fins(board, bases, covers);
    let is_exact = fins.is_empty() && bases.len() == covers.len();
    let has_size =
        |sizes: [Technique; 8]| sizes.get(bases.len().wrapping_sub(1)) == Some(&technique);
    match (cells(bases), houses(bases), cells(covers), houses(covers)) {
        (Some(cells), _, _, Some(covers)) => match technique {
            Technique::XyzWing => cells.len() == 3 && is_bent_wing(board, cells, &covers, &fins),
            Technique::WxyzWing => cells.len() == 4 && is_bent_wing(board, cells, &covers, &fins),
            Technique::SueDeCoq => is_exact && is_sue_de_coq(cells, &covers),
            Technique::SkLoop => {
                is_exact
                    && SkLoop::around(cells).is_some_and(|ring| {
                        covers.iter().all(|(house, _)| ring.houses().contains(house))
                    })
            }
            Technique::Msls => is_exact && spans_four_boxes(cells),
            _ => {
                is_exact
                    && has_size(Technique::PURGE)
                    && is_subset(cells, &covers)
                    && removed.cells().is_within(cells.common_peers())
            }
        },
        (_, Some(bases), Some(cells), _) => {
            is_exact
                && has_size(Technique::ISOLATE)
                && is_subset(cells, &bases)
                && removed.cells().is_within(cells)
        }
        (_, Some(bases), _, Some(covers)) => {
            bases.len() == covers.len()
                && fish_name(board, &bases, &covers, &fins) == Some(technique)
        }
        _ => false,
    }
}

fn cells(constraints: &[Constraint]) -> Option<CellSet> {
    let cell = |constraint: &Constraint| match *constraint {
        Constraint::Cell(cell) => Some(cell),
        Constraint::House(..) => None,
    };
    constraints.iter().map(cell).collect()
}

fn houses(constraints: &[Constraint]) -> Option<Vec<(House, Digit)>> {
    let house = |constraint: &Constraint| match *constraint {
        Constraint::House(house, digit) => Some((house, digit)),
        Constraint::Cell(_) => None,
    };
    constraints.iter().map(house).collect()
}

fn is_subset(cells: CellSet, digits: &[(House, Digit)]) -> bool {
    let house = shared(digits.iter().map(|&(house, _)| house));
    cells.len() > 1 && house.is_some_and(|house| cells.is_within(house.cells()))
}

/// As many digits as cells, each confined to a house except the one that is removed.
fn is_bent_wing(
    board: &Board,
    cells: CellSet,
    covers: &[(House, Digit)],
    fins: &CandidateSet,
) -> bool {
    board.digits_in(cells).len() == cells.len()
        && covers.len() == cells.len() - 1
        && shared(fins.iter().map(|fin| fin.digit)).is_some()
        && !share_a_house(cells)
}

fn is_sue_de_coq(cells: CellSet, covers: &[(House, Digit)]) -> bool {
    let of_shape = |is_box: bool| {
        let houses = covers.iter().map(|&(house, _)| house);
        shared(houses.filter(|house| (house.kind() == HouseKind::Box) == is_box)).map(House::cells)
    };
    of_shape(true).zip(of_shape(false)).is_some_and(|(block, line)| {
        cells.is_within(block | line) && (cells & block & line).len() >= 2 && !share_a_house(cells)
    })
}

/// Subsets and Sue de Coq lie within three.
fn spans_four_boxes(cells: CellSet) -> bool {
    HOUSES[18..].iter().filter(|block| block.meets(cells)).count() >= 4
}

fn fish_name(
    board: &Board,
    bases: &[(House, Digit)],
    covers: &[(House, Digit)],
    fins: &CandidateSet,
) -> Option<Technique> {
    use HouseKind::{Box, Column, Row};
    use Technique::*;

    let digit = shared(bases.iter().chain(covers).map(|&(_, digit)| digit))?;
    let has = |side: &[(House, Digit)], kind| side.iter().any(|(house, _)| house.kind() == kind);
    let crosses = |along, across| !has(bases, across) && !has(covers, along);
    if !crosses(Row, Column) && !crosses(Column, Row) {
        return None;
    }
    let body = board.live[digit] - fins[digit];
    let names = if bases.len() == 1 {
        return fins.is_empty().then_some(if has(bases, Box) { Pointing } else { Claiming });
    } else if has(bases, Box) || has(covers, Box) {
        [FrankenXWing, FrankenSwordfish, FrankenJellyfish]
    } else if fins.is_empty() {
        [XWing, Swordfish, Jellyfish]
    } else if bases.iter().all(|(house, _)| (body & house.cells()).len() >= 2) {
        [FinnedXWing, FinnedSwordfish, FinnedJellyfish]
    } else {
        [SashimiXWing, SashimiSwordfish, SashimiJellyfish]
    };
    names.get(bases.len().checked_sub(2)?).copied()
}
