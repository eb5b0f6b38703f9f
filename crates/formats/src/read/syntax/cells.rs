//! Turns the text of 81 cells into givens.

use nineset_grid::{Cell, Grid};

use super::tokens::is_one_cell;
use crate::content::Content;
use crate::error::{Fault, ReadError};
use crate::read::sighting::Attempt;

/// The side of the puzzle, if a puzzle of another size has this many cells.
pub fn other_size(cells: usize) -> Option<usize> {
    [4, 6, 12, 16, 25].into_iter().find(|side| side * side == cells)
}

/// Each character as a text of its own.
pub fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// The digits among the first 81 cells.
pub fn draft<'a>(cells: impl Iterator<Item = &'a str>) -> Grid {
    let mut grid = Grid::EMPTY;
    Cell::all().zip(cells).for_each(|(cell, text)| grid[cell] = text.parse().ok());
    grid
}

/// Reads cells that are each a digit or a blank.
pub fn givens<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Attempt {
    let count = cells.clone().count();
    let grid = draft(cells.clone());
    let stray = Cell::all().zip(cells).find(|(_, text)| !is_one_cell(text));
    let fault = match (other_size(count), stray) {
        (Some(side), _) if side > 9 => return Err(Fault::Size(side).into()),
        (_, Some((cell, text))) => Fault::BadCell { found: text.to_owned(), cell },
        (Some(side), _) if grid.digits().all(|given| given.digit.index() < side) => {
            return Err(Fault::Size(side).into());
        }
        _ if count == 81 => return Ok(Content::new(grid)),
        _ => Fault::CellCount(count),
    };
    Err(ReadError::from(fault).with_draft(grid))
}

/// Reads 81 characters that are each a digit or a blank.
pub fn grid(text: &str) -> Result<Grid, ReadError> {
    givens(characters(text)).map(|content| content.givens)
}
