//! Finds the rectangles and loops in which two digits could be swapped.

use std::ops::ControlFlow::Continue;

use nineset_grid::{Cell, CellSet, DigitSet, House};

use super::pattern::Pattern;
use crate::sink::Flow;
use crate::view::View;

const LONGEST_LOOP: usize = 12;

/// Rectangles of open cells, at least one with just the two digits. The others may have lost one.
pub fn open_rectangles(view: &View, found: &mut dyn FnMut(&Pattern) -> Flow) -> Flow {
    let [_, bivalue] = view.cells_with_one_and_two();
    for corner in bivalue {
        let pair = view.candidates(corner);
        // A rectangle with several such corners is reached from the first.
        let earlier: CellSet =
            bivalue.filter(|&c| c < corner && view.candidates(c) == pair).collect();
        let usable = hosts(view, pair, CellSet::EMPTY) - earlier;
        for cells in rectangles_at(corner, usable) {
            found(&Pattern::new(view, &cells, pair))?;
        }
    }
    Continue(())
}

/// Rectangles in which the player has filled two or three corners, with how many.
pub fn part_filled_rectangles(view: &View, found: &mut dyn FnMut(&Pattern, usize) -> Flow) -> Flow {
    let position = view.position;
    let entered = position.filled() - position.given_cells();
    for corner in position.open() {
        for cells in rectangles_at(corner, entered | position.open()) {
            let filled = cells.into_iter().collect::<CellSet>() & entered;
            if filled.len() < 2 {
                continue;
            }
            // Opposite corners share a digit in the pattern to be avoided.
            let value = |index: usize| position.value(cells[index % 4]);
            let agrees = |index| value(index).zip(value(index + 2)).is_none_or(|(a, b)| a == b);
            let Some(beside) = value(1).or(value(3)).filter(|_| agrees(1)) else { continue };
            let own = value(2).map_or(view.candidates(corner), DigitSet::of);
            for digit in own & view.candidates(corner) {
                let pair = DigitSet::of(beside).with(digit);
                if cells
                    .into_iter()
                    .collect::<CellSet>()
                    .is_within(hosts(view, pair, filled) | filled)
                {
                    found(&Pattern::new(view, &cells, pair), filled.len())?;
                }
            }
        }
    }
    Continue(())
}

/// Loops of six or more open cells, of which at most two have other candidates.
pub fn loops(view: &View, found: &mut dyn FnMut(&Pattern) -> Flow) -> Flow {
    let [_, mut bivalue] = view.cells_with_one_and_two();
    while let Some(start) = bivalue.next() {
        let pair = view.candidates(start);
        let with_both = pair.fold(CellSet::ALL, |cells, digit| cells & view.open[digit]);
        let bare = with_both & bivalue;
        if bare.len() >= 3 {
            let extra = with_both.filter(|&cell| view.candidates(cell) != pair).collect();
            let mut close = |cells: &[Cell]| found(&Pattern::new(view, cells, pair));
            extend_loop(&mut vec![start], bare, extra, 2, &mut close)?;
        }
    }
    Continue(())
}

/// Goes along a row, then along a column, and so on, with two cells at most in any house.
fn extend_loop(
    path: &mut Vec<Cell>,
    bare: CellSet,
    extra: CellSet,
    extras_left: usize,
    found: &mut dyn FnMut(&[Cell]) -> Flow,
) -> Flow {
    let (first, last) = (path[0], path[path.len() - 1]);
    let cells: CellSet = path.iter().copied().collect();
    let count = |house: House| (cells & house.cells()).len();
    if last.houses().into_iter().any(|house| count(house) > 2) {
        return Continue(());
    }
    let is_even = path.len().is_multiple_of(2);
    if is_even && last.column() == first.column() {
        let is_deadly = path.len() >= 6 && path.iter().all(|cell| count(cell.block()) == 2);
        return if is_deadly { found(path) } else { Continue(()) };
    }
    let line = if is_even { last.column() } else { last.row() };
    let usable = if extras_left > 0 { bare | extra } else { bare };
    for next in ((usable & line.cells()) - cells).filter(|_| cells.len() < LONGEST_LOOP) {
        path.push(next);
        extend_loop(path, bare, extra, extras_left - usize::from(extra.contains(next)), found)?;
        path.pop();
    }
    Continue(())
}

/// The open cells that have one of the two digits and see neither placed, except in `own`.
fn hosts(view: &View, pair: DigitSet, own: CellSet) -> CellSet {
    let position = view.position;
    let possible = pair.fold(CellSet::EMPTY, |cells, d| cells | position.possible_cells(d));
    (possible & position.open()) - ((possible & position.filled()) - own).any_peers()
}

/// The rectangles in two boxes with this corner and three usable ones, each in order around it.
fn rectangles_at(corner: Cell, usable: CellSet) -> impl Iterator<Item = [Cell; 4]> {
    let others = usable.without(corner);
    (others & corner.row().cells()).flat_map(move |beside| {
        let block = corner.block().cells();
        let column = others & corner.column().cells();
        let ends = if block.contains(beside) { column - block } else { column & block };
        ends.filter_map(move |below| {
            let opposite = Cell::from_row_column(below.row().offset(), beside.column().offset());
            others.contains(opposite).then_some([corner, beside, opposite, below])
        })
    })
}
