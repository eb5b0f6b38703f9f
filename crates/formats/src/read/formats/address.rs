//! Links that spell their 81 cells out: ours, and any other site's.

use nineset_grid::Cell;

use crate::content::Content;
use crate::error::{Fault, ReadError};
use crate::link::{decode_notes, decode_progress};
use crate::read::sighting::Attempt;
use crate::read::syntax::cells;
use crate::read::syntax::tokens::{cell_count, is_cell, parameter, url_parts, without_emphasis};

const PUZZLE_KEYS: [&str; 5] = ["p", "bd", "s", "puzzle", "load"];
/// Shorter values under those keys are page numbers and search words.
const SHORTEST_PUZZLE: usize = 20;

pub fn is_link(word: &str) -> bool {
    ["#p=", "?bd=", "?s=", "://"].iter().any(|mark| word.contains(mark))
}

pub fn is_spelt_out(text: &str) -> bool {
    text.len() == 81 && text.chars().all(is_cell)
}

pub fn claim(link: &str) -> Option<Attempt> {
    if !is_link(link) {
        return None;
    }
    let is_ours = link.starts_with("#p=");
    let is_session =
        |value: &str| value.len() == 32 && value.bytes().all(|byte| byte.is_ascii_hexdigit());
    let mut values = PUZZLE_KEYS.into_iter().filter_map(|key| parameter(link, key));
    let named =
        values.find(|value| is_ours || value.len() >= SHORTEST_PUZZLE && !is_session(value));
    let unnamed =
        || url_parts(link).filter_map(|part| part.rsplit('=').next()).find(|v| is_spelt_out(v));
    Some(read(without_emphasis(named.or_else(unnamed)?), link))
}

fn read(cells: &str, link: &str) -> Attempt {
    let count = cell_count(cells);
    if cells.chars().count() > count + 2 || count > 100 {
        return Err(Fault::PackedLink.into());
    }
    let givens = cells::grid(cells)?;
    let refuse = |error| ReadError::from(Fault::Link(error)).with_draft(givens);
    let value = |key| parameter(link, key).map(|value| value.trim_end_matches('.'));
    let mut content = match value("at") {
        Some(progress) => decode_progress(&givens, progress).map_err(refuse)?.into(),
        None => Content::new(givens),
    };
    if let Some(notes) = value("notes").filter(|_| link.contains("#p=")) {
        let marks = decode_notes(&givens, notes).map_err(refuse)?;
        Cell::all().for_each(|cell| content.note(cell, marks.centre(cell), marks.corner(cell)));
    }
    Ok(content)
}
