//! Puzzles in links: ours, and other sites' where they are spelt out.

use super::Attempt;
use super::cells::{characters, givens};
use super::tokens::{cell_count, is_cell};
use crate::link::decode_progress;
use crate::{Fault, ReadError};

const PUZZLE_KEYS: [&str; 5] = ["p", "bd", "s", "puzzle", "load"];
/// Shorter values under those keys are page numbers and search words.
const SHORTEST_PUZZLE: usize = 20;

/// The links in a line.
pub(super) fn links(text: &str) -> impl Iterator<Item = &str> {
    let is_link = |word: &&str| {
        ["#p=", "?bd=", "?s="].iter().any(|mark| word.contains(mark)) || word.contains("://")
    };
    text.split([' ', '\t', '"', '\'', '`', '<', '>', '(', ')', '[', ']', ',', '|']).filter(is_link)
}

/// The puzzle in a link, or `None` if it is a link to something else.
pub(super) fn read(link: &str) -> Option<Attempt> {
    let link = percent_decoded(link);
    let parts = || link.trim_end_matches(['!', '?', ';', ':']).split(['?', '#', '&', '/']);
    let value_of = |key: &str| {
        let pairs = parts().filter_map(|part| part.split_once('='));
        pairs
            .filter(|(name, _)| name.eq_ignore_ascii_case(key))
            .map(|(_, value)| value)
            .max_by_key(|value| value.len())
    };
    let is_ours = link.starts_with("#p=");
    let mut values = PUZZLE_KEYS.into_iter().filter_map(value_of);
    let is_session =
        |value: &str| value.len() == 32 && value.bytes().all(|byte| byte.is_ascii_hexdigit());
    let named =
        values.find(|value| is_ours || value.len() >= SHORTEST_PUZZLE && !is_session(value));
    let unnamed = || {
        let mut values = parts().filter_map(|part| part.rsplit('=').next());
        values.find(|value| value.len() == 81 && value.chars().all(is_cell))
    };
    let cells = super::line::without_emphasis(named.or_else(unnamed)?);
    let count = cell_count(cells);
    if cells.chars().count() > count + 2 || count > 100 {
        return Some(Err(Fault::PackedLink.into()));
    }
    Some(givens(characters(cells)).and_then(|content| {
        let Some(progress) = value_of("at") else { return Ok(content) };
        let givens = content.givens();
        let position = decode_progress(&givens, progress.trim_end_matches('.'));
        position
            .map(Into::into)
            .map_err(|error| ReadError::from(Fault::Link(error)).with_draft(givens))
    }))
}

fn percent_decoded(link: &str) -> String {
    let mut parts = link.split('%');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let code = part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok());
        decoded.push(code.map_or('%', char::from));
        decoded += &part[code.map_or(0, |_| 2)..];
    }
    decoded
}
