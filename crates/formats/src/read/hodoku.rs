//! HoDoKu's library line, `:code:digits:grid:removed:...`, and its grid alone.

use nineset_grid::{Candidate, Cell, Digit, Position};

use super::Attempt;
use super::cells::{characters, givens};
use super::tokens::{cell_count, is_cell};
use crate::Fault;

pub(super) fn read(text: &str) -> Option<Attempt> {
    let is_grid = |field: &str| cell_count(field) > 40;
    let text = text.trim().trim_matches(['"', '\'', '`', ',']);
    let fields: Vec<_> = text.splitn(12, ':').map(str::trim).collect();
    let is_code =
        |code: &str| code.bytes().take_while(u8::is_ascii_digit).count() >= 4 && code.len() < 12;
    if let Some(at) = (3..fields.len()).find(|&at| is_grid(fields[at]) && is_code(fields[at - 2])) {
        return Some(position(fields[at], fields.get(at + 1).unwrap_or(&"")));
    }
    let is_marked = |word: &&str| {
        let is_digit_first = |part: &str| part.starts_with(|c| Digit::from_char(c).is_some());
        word.contains('+')
            && word.split('+').skip(1).all(is_digit_first)
            && word.chars().all(|c| c == '+' || is_cell(c))
            && is_grid(word)
    };
    text.split_whitespace().find(is_marked).map(|grid| position(grid, ""))
}

fn position(grid: &str, removed: &str) -> Attempt {
    let mut digits = givens(characters(grid).filter(|&text| text != "+"))?.givens();
    let mut entries = Vec::new();
    for (earlier, (at, _)) in grid.match_indices('+').enumerate() {
        let cell = Cell::at(at - earlier);
        let digit = digits[cell].take().filter(|_| at - earlier < 81);
        entries
            .push(Candidate::new(cell, digit.ok_or(Fault::BadCell { found: "+".into(), cell })?));
    }
    let mut position = Position::new(&digits);
    entries.into_iter().for_each(|entry| position.place(entry));
    for text in removed.split_whitespace() {
        position.remove(candidate(text).ok_or_else(|| Fault::BadCandidate(text.to_owned()))?);
    }
    Ok(position.into())
}

fn candidate(text: &str) -> Option<Candidate> {
    let digits: Vec<_> = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
    let [digit, row, column] = digits[..] else { return None };
    Some(Candidate::new(Cell::from_row_column(row.index(), column.index()), digit))
}
