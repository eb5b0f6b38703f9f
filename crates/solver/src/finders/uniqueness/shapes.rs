//! Finds the rectangles and loops in which two digits could be swapped.

use std::ops::ControlFlow::Continue;

use nineset_grid::{Cell, CellSet, DigitSet, House};

use super::pattern::Pattern;
use crate::sink::Flow;
use crate::view::View;

const LONGEST_LOOP: usize = 12;

/// Four cells in order around it, and the two digits.
pub type Rectangle = ([Cell; 4], DigitSet);

/// Rectangles of open cells, at least one with just the two digits. The others may have lost one.
pub fn open_rectangles(view: &View) -> Vec<Rectangle> {
    let [_, mut bivalue] = view.cells_with_one_and_two();
    let mut rectangles = Vec::new();
    while let Some(first) = bivalue.first() {
        let pair = view.candidates(first);
        let bare = pair.fold(bivalue, |cells, digit| cells & view.open[digit]);
        bivalue -= bare;
        let mut usable = hosts(view, pair, CellSet::EMPTY);
        for corner in bare {
            rectangles_at(corner, usable, |cells| rectangles.push((cells, pair)));
            usable.remove(corner);
        }
    }
    rectangles
}

/// Rectangles in which the player has filled this many corners: three, or two with two candidates
/// in each of the others.
pub fn part_filled_rectangles(
    view: &View,
    count: usize,
    found: &mut dyn FnMut(&Pattern) -> Flow,
) -> Flow {
    let position = view.position;
    let entered = position.filled() - position.given_cells();
    let [_, bivalue] = view.cells_with_one_and_two();
    let (corners, usable) =
        if count == 3 { (position.open(), entered) } else { (bivalue, entered | bivalue) };
    let mut rectangles = Vec::new();
    corners.for_each(|corner| rectangles_at(corner, usable, |cells| rectangles.push(cells)));
    for cells in rectangles {
        let corner = cells[0];
        let filled = cells.into_iter().collect::<CellSet>() & entered;
        if filled.len() != count {
            continue;
        }
        // Opposite corners share a digit in the pattern to be avoided.
        let value = |index: usize| position.value(cells[index % 4]);
        let agrees = |index| value(index).zip(value(index + 2)).is_none_or(|(a, b)| a == b);
        let Some(beside) = value(1).or(value(3)).filter(|_| agrees(1)) else { continue };
        let own = value(2).map_or(view.candidates(corner), DigitSet::of);
        for digit in own & view.candidates(corner) {
            let pair = DigitSet::of(beside).with(digit);
            if cells.into_iter().collect::<CellSet>().is_within(hosts(view, pair, filled) | filled)
            {
                found(&Pattern::new(view, &cells, pair))?;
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
fn rectangles_at(corner: Cell, usable: CellSet, mut found: impl FnMut([Cell; 4])) {
    let others = usable.without(corner);
    let (block, column) = (corner.block().cells(), others & corner.column().cells());
    for beside in others & corner.row().cells() {
        for below in if block.contains(beside) { column - block } else { column & block } {
            let opposite = Cell::from_row_column(below.row().offset(), beside.column().offset());
            if others.contains(opposite) {
                found([corner, beside, opposite, below]);
            }
        }
    }
}
