//! The moves after the grid of a Simple Sudoku `.ss` file: `I407` puts 7 in cell 40, counted from
//! 0, and `E40007` strikes it.

use nineset_grid::{Candidate, Cell, Digit};

use crate::read::join::Move;

pub fn claim(line: &str) -> Option<Move> {
    let (kind, rest) = line.trim().split_at_checked(1)?;
    let (cell, digit) = rest.split_at_checked(2)?;
    let candidate =
        || Some(Candidate::new(Cell::new(cell.parse().ok()?)?, Digit::new(digit.parse().ok()?)?));
    match (kind, digit.len()) {
        ("I", 1) => candidate().map(Move::Place),
        ("E", 3) => candidate().map(Move::Strike),
        _ => None,
    }
}
