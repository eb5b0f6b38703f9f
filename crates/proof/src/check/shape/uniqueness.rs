//! The shapes of the uniqueness patterns.
//!
//! Any run of forced moves might end in a deadly pattern, so a name says both which cells have
//! other candidates (the roof) and by which moves, if any, a supposition takes those away.

use nineset_grid::{Cell, CellSet, Constraint, DigitSet};

use super::shared::shared;
use crate::check::board::{Board, HOUSES, share_a_house};
use crate::{Case, Move, Technique};

pub(super) fn fits(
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

    // Whether each supposition makes this many moves, all of one sort.
    let each_makes = |count: usize, is_apt: &dyn Fn(&Move) -> bool| {
        cases.iter().all(|case| case.moves.len() == count && case.moves.iter().all(is_apt))
    };
    let is_immediate = cases.iter().all(|case| case.moves.is_empty());
    let is_held_in_roof = |made: &Move| match *made {
        Move::Forced { by: Constraint::House(house, digit), .. } => {
            let house = HOUSES[house.index()];
            roof.is_within(house) && (board.live[digit] & house).is_within(roof)
        }
        _ => false,
    };
    let fills_a_corner = |made: &Move| matches!(*made, Move::Forced { candidate, by: Constraint::House(..) } if cells.contains(candidate.cell));
    let is_subset_beside = |made: &Move| match *made {
        Move::Locked(subset) => !subset.meets(cells | targets),
        Move::Forced { by: Constraint::Cell(cell), .. } => !(cells | targets).contains(cell),
        _ => false,
    };

    let one_way_out = roof.len() == 1 && removes_inside && is_immediate;
    let one_extra_digit = extras.len() == 1 && removes_outside && is_immediate;
    match technique {
        UniqueRectangle1 => is_rectangle && one_way_out,
        UniqueRectangle2 => is_rectangle && roof_is_a_side && one_extra_digit,
        UniqueRectangle3 => {
            is_rectangle && roof_is_a_side && removes_outside && each_makes(1, &is_subset_beside)
        }
        UniqueRectangle4 => {
            is_rectangle && roof_is_a_side && removes_inside && each_makes(1, &is_held_in_roof)
        }
        UniqueRectangle5 => is_rectangle && !share_a_house(roof) && one_extra_digit,
        UniqueRectangle6 => {
            let roof_is_a_diagonal = roof.len() == 2 && !roof_is_a_side;
            is_rectangle && roof_is_a_diagonal && removes_inside && each_makes(1, &fills_a_corner)
        }
        HiddenRectangle => {
            let removes_at_a_corner = cases.len() == 1 && !removes_outside;
            is_rectangle && roof.len() < 4 && removes_at_a_corner && each_makes(2, &fills_a_corner)
        }
        AvoidableRectangle1 => {
            cells.len() == 4 && filled == 3 && targets.is_within(cells) && is_immediate
        }
        AvoidableRectangle2 => cells.len() == 4 && filled == 2 && one_extra_digit,
        UniqueLoop => {
            cells.len() >= 6
                && shared(pattern.iter().map(|&(_, pair)| pair)).is_some()
                && (is_immediate
                    || each_makes(1, &fills_a_corner)
                    || each_makes(1, &is_subset_beside))
        }
        BugPlusOne => cells == !board.filled && extras.len() == 1 && one_way_out,
        _ => false,
    }
}
