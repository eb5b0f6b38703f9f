//! Pencil marks three lines tall: each cell is a keypad, with 1 to 3 in its top line.

use nineset_grid::{Cell, Digit};

use crate::error::Fault;
use crate::read::passage::{Gathered, Line, Passage, Piece, Place};
use crate::read::sighting::{Attempt, Sighting};
use crate::read::syntax::marks::{self, LoneDigit};
use crate::read::syntax::tokens::{is_between_rows, is_blank};

pub const PASSAGE: Passage = Passage { place, read };

/// With more cells whose digits stand in the wrong line, these are not keypads.
const MOST_TYPOS: usize = 3;

fn place(line: &Line, gathered: &mut Gathered) -> Place {
    let (text, first) = (&line.plain, gathered.lines.first().map(|first| &first.plain));
    Place::inside_if(match first {
        None => thirds(text).is_some(),
        Some(first) => match thirds(text) {
            Some(_) => bars(text).eq(bars(first)),
            None => is_between_rows(text),
        },
    })
}

fn bars(text: &str) -> impl Iterator<Item = usize> {
    let places = text.match_indices(['|', ':', '!']).map(|(at, _)| at);
    let first = places.clone().next().unwrap_or(0);
    places.map(move |at| at - first)
}

/// The digits that a line shows of each of nine cells. An absent digit is a blank or, between
/// bars, a space.
fn thirds(text: &str) -> Option<[String; 9]> {
    let is_slot = |c: char| c.is_ascii_digit() || is_blank(c);
    let is_drawn = |c: char| is_slot(c) || " |:!()[]<>".contains(c);
    if !(20..200).contains(&text.len()) || !text.chars().all(is_drawn) {
        return None;
    }
    let slots: Vec<_> = text.chars().filter(|&c| is_slot(c)).collect();
    let mut cells: [String; 9] = Default::default();
    let mut add =
        |cell: usize, c: char| cells[cell].extend(Digit::from_char(c).map(Digit::to_char));
    if slots.len() == 27 && slots.iter().any(|&c| c != '-') {
        slots.into_iter().enumerate().for_each(|(at, c)| add(at / 3, c));
        return Some(cells);
    }
    let text = text.replace("||", "|");
    let mut parts: Vec<_> = text.split(['|', ':', '!']).collect();
    if matches!(parts.len(), 5 | 11) {
        parts = parts[1..parts.len() - 1].to_vec();
    }
    let (per_part, width) = (9 / parts.len(), parts.get(1)?.len());
    if !matches!(parts.len(), 3 | 9) || width < 3 * per_part || text.contains("--") {
        return None;
    }
    for (index, part) in parts.iter().enumerate() {
        // Without outer bars, the first part is measured from its right.
        let start = if index == 0 { width.checked_sub(part.trim_start().len())? } else { 0 };
        let part = if index == 0 { part.trim_start() } else { part.trim_end() };
        for (at, c) in part.chars().enumerate() {
            let cell = Some((start + at) * per_part / width).filter(|&cell| cell < per_part)?;
            add(index * per_part + cell, c);
        }
    }
    Some(cells)
}

fn read(lines: &[Line]) -> Option<Vec<Piece>> {
    let rows: Vec<_> = lines.iter().filter_map(|line| Some((line, thirds(&line.plain)?))).collect();
    let sight = |rows: &[(&Line, [String; 9])]| {
        Some(Piece::Sighting(Sighting::grid(rows[0].0.origin(), grid(rows)?)))
    };
    rows.len().is_multiple_of(27).then(|| rows.chunks(27).map(sight).collect())?
}

fn grid(rows: &[(&Line, [String; 9])]) -> Option<Attempt> {
    let thirds = |cell: Cell| {
        let rows = &rows[3 * cell.row().offset()..][..3];
        rows.iter().map(move |(_, cells)| &*cells[cell.column().offset()])
    };
    let groups: Vec<String> = Cell::all().map(|cell| thirds(cell).collect()).collect();
    // A placed digit may stand in the middle of its cell.
    let is_typo = |cell: &Cell| {
        let is_astray = |(line, digits): (usize, &str)| {
            digits.bytes().any(|digit| usize::from(digit - b'1') / 3 != line)
        };
        groups[cell.index()].len() > 1 && thirds(*cell).enumerate().any(is_astray)
    };
    let typos: Vec<_> = Cell::all().filter(is_typo).collect();
    if typos.len() > MOST_TYPOS || groups.iter().filter(|group| group.is_empty()).count() > 64 {
        return None;
    }
    if let Some(&cell) = typos.first() {
        return Some(Err(Fault::BadCell { found: groups[cell.index()].clone(), cell }.into()));
    }
    let groups: Vec<_> = groups.iter().map(String::as_str).collect();
    Some(marks::pencil_marks(&groups, LoneDigit::Pencilled))
}
