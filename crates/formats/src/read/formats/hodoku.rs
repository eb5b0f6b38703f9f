//! HoDoKu's library line, `:code:digits:grid:removed:...`, its short form `grid:removed`, and its
//! grid alone.

use nineset_grid::{Candidate, Cell, Digit};

use crate::content::Content;
use crate::error::Fault;
use crate::read::sighting::Attempt;
use crate::read::syntax::cells::{characters, givens};
use crate::read::syntax::tokens::{cell_count, is_cell};

pub fn claim(text: &str) -> Option<Attempt> {
    let is_grid = |field: &str| cell_count(field) > 40;
    let text = text.trim().trim_matches(['"', '\'', '`', ',']);
    let fields: Vec<_> = text.splitn(12, ':').map(str::trim).collect();
    let is_code =
        |code: &str| code.bytes().take_while(u8::is_ascii_digit).count() >= 4 && code.len() < 12;
    if let Some(at) = (3..fields.len()).find(|&at| is_grid(fields[at]) && is_code(fields[at - 2])) {
        return Some(position(fields[at], fields.get(at + 1).unwrap_or(&"")));
    }
    let words = text.split_whitespace().flat_map(|word| word.split_inclusive(':'));
    let mut marked = words.filter(|word| word.contains(['+', ':']));
    let word = marked.find(|word| is_grid(word) && is_cells(word.trim_end_matches(':')))?;
    let grid = word.trim_end_matches(':');
    let rest = text.split_once(word).filter(|_| word.ends_with(':')).map_or("", |(_, rest)| rest);
    let removed = rest.split([':', '#']).next().unwrap_or_default();
    let mut listed = removed.split_whitespace().map(candidate);
    let starts_list = listed.next().is_some_and(|first| first.is_some());
    if grid.contains('+') {
        return Some(position(grid, if starts_list { removed } else { "" }));
    }
    // After a plain grid, a lone number that is no candidate there is a remark.
    let is_candidate = |content: Content| {
        candidate(removed.trim()).is_some_and(|struck| content.position().has(struck))
    };
    let is_list = starts_list
        && (listed.next().is_some_and(|second| second.is_some())
            || position(grid, "").is_ok_and(is_candidate));
    is_list.then(|| position(grid, removed))
}

/// Whether the word is cells, with `+` only before digits.
fn is_cells(word: &str) -> bool {
    let is_digit_first = |part: &str| part.starts_with(|c| Digit::from_char(c).is_some());
    word.split('+').skip(1).all(is_digit_first) && word.chars().all(|c| c == '+' || is_cell(c))
}

fn position(grid: &str, removed: &str) -> Attempt {
    let mut content = givens(characters(grid).filter(|&text| text != "+"))?;
    for (earlier, (at, _)) in grid.match_indices('+').enumerate() {
        let cell = Cell::at(at - earlier);
        let digit = content.givens[cell].take().filter(|_| at - earlier < 81);
        content.enter(cell, Some(digit.ok_or(Fault::BadCell { found: "+".into(), cell })?));
    }
    for text in removed.split_whitespace() {
        content.strike(candidate(text).ok_or_else(|| Fault::BadCandidate(text.to_owned()))?);
    }
    Ok(content)
}

fn candidate(text: &str) -> Option<Candidate> {
    let digits: Vec<_> = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
    let [digit, row, column] = digits[..] else { return None };
    Some(Candidate::new(Cell::from_row_column(row.index(), column.index()), digit))
}
