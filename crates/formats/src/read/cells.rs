//! Turns the text of 81 cells into a position.

use nineset_grid::{Candidate, Cell, Digit, DigitSet, Grid, Position};

use super::Attempt;
use super::tokens::{is_blank, is_cell, is_one_cell};
use crate::entry::Content;
use crate::{Fault, ReadError};

/// The side of the puzzle, if a puzzle of another size has this many cells.
pub(super) fn other_size(cells: usize) -> Option<usize> {
    [4, 6, 12, 16, 25].into_iter().find(|side| side * side == cells)
}

/// Each character as a text of its own.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// The digits among the first 81 cells.
pub(super) fn draft<'a>(cells: impl Iterator<Item = &'a str>) -> Grid {
    let mut grid = Grid::EMPTY;
    Cell::all().zip(cells).for_each(|(cell, text)| grid[cell] = text.parse().ok());
    grid
}

/// Reads cells that are each a digit or a blank.
pub(super) fn givens<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Attempt {
    let count = cells.clone().count();
    let grid = draft(cells.clone());
    let stray = Cell::all().zip(cells).find(|(_, text)| !is_one_cell(text));
    let fault = match (other_size(count), stray) {
        (Some(side), _) if side > 9 => return Err(Fault::Size(side).into()),
        (_, Some((cell, text))) => Fault::BadCell { found: text.to_owned(), cell },
        (Some(side), _) if grid.digits().all(|given| given.digit.index() < side) => {
            return Err(Fault::Size(side).into());
        }
        _ if count == 81 => return Ok(Content::Givens(grid)),
        _ => Fault::CellCount(count),
    };
    Err(ReadError::from(fault).with_draft(grid))
}

/// Whether the text is cells of nine slots each, where slot d holds d or a blank.
pub(super) fn is_slots(text: &[u8]) -> bool {
    let fits = |(&byte, digit)| byte == digit || is_blank(char::from(byte));
    text.chunks(9).all(|cell| cell.iter().zip(b'1'..=b'9').all(fits))
}

/// Reads 729 slots.
pub(super) fn slots(text: &str) -> Attempt {
    let count = text.chars().count();
    if count != 729 {
        return Err(Fault::SlotCount(count).into());
    }
    let mut marks = [Mark::Candidates(DigitSet::EMPTY); 81];
    for (index, found) in text.chars().enumerate().filter(|&(_, found)| !is_blank(found)) {
        let Candidate { cell, digit } = Candidate::at(index);
        if found != digit.to_char() {
            return Err(Fault::BadSlot { found, cell, slot: digit.index() + 1 }.into());
        }
        marks[cell.index()] = Mark::Candidates(marks[cell.index()].listed().with(digit));
    }
    Ok(from_marks(&marks, LoneDigit::PlacedIfSettled))
}

/// What a group of a pencil-mark grid says of its cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Candidates(DigitSet),
    Entered(Digit),
    /// A blank: whatever the digits around it allow.
    Open,
}

impl Mark {
    /// Reads `137`, `u5`, `*24#`, a blank, or `()` for no candidate.
    pub fn parse(group: &str) -> Option<Self> {
        if let Some(digit) = group.strip_prefix(['u', 'U']).and_then(|digit| digit.parse().ok()) {
            return Some(Self::Entered(digit));
        }
        let digits: DigitSet = group.chars().filter_map(Digit::from_char).collect();
        let written = group.bytes().filter(u8::is_ascii_digit).count();
        let inner = group.trim_matches(|c: char| !c.is_ascii_digit());
        let is_marked = group.len() - written <= 3
            && !inner.contains(char::is_alphabetic)
            && !group.contains(['.', ':', '_']);
        match group {
            "()" => Some(Self::Candidates(DigitSet::EMPTY)),
            _ if written > 0 && written == digits.len() && is_marked => {
                Some(Self::Candidates(digits))
            }
            _ => (group.len() <= 1 && group.chars().all(is_cell)).then_some(Self::Open),
        }
    }

    fn listed(self) -> DigitSet {
        match self {
            Self::Candidates(digits) => digits,
            Self::Entered(digit) => DigitSet::of(digit),
            Self::Open => DigitSet::EMPTY,
        }
    }

    /// Whether a plain grid could not say this.
    pub fn is_pencilled(self) -> bool {
        matches!(self, Self::Entered(_)) || self != Self::Open && self.listed().len() != 1
    }
}

/// What a cell with one digit means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LoneDigit {
    Given,
    /// A given if no peer still lists it, and otherwise the last candidate of an open cell.
    PlacedIfSettled,
}

/// Reads 81 groups of a pencil-mark grid.
pub(super) fn pencil_marks(groups: &[&str], lone: LoneDigit) -> Attempt {
    let mut marks = [Mark::Open; 81];
    for (cell, &group) in Cell::all().zip(groups) {
        let fault = || Fault::BadCell { found: group.to_owned(), cell };
        marks[cell.index()] = Mark::parse(group).ok_or_else(fault)?;
    }
    let has_entries = marks.iter().any(|mark| matches!(mark, Mark::Entered(_)));
    Ok(from_marks(&marks, if has_entries { LoneDigit::Given } else { lone }))
}

fn from_marks(marks: &[Mark; 81], lone: LoneDigit) -> Content {
    let mark = |cell: Cell| marks[cell.index()];
    let mut position = Position::new(&Grid::from_fn(|cell| {
        let Mark::Candidates(digits) = mark(cell) else { return None };
        let is_settled = |digit| cell.peers().all(|peer| !mark(peer).listed().contains(digit));
        digits.single().filter(|&digit| lone == LoneDigit::Given || is_settled(digit))
    }));
    for cell in position.open() {
        match mark(cell) {
            Mark::Entered(digit) => position.place(Candidate::new(cell, digit)),
            Mark::Candidates(kept) => {
                (!kept).for_each(|d| position.remove(Candidate::new(cell, d)))
            }
            Mark::Open => {}
        }
    }
    position.into()
}
