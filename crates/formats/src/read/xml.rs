//! OpenSudoku collections. Tags are scanned as they come; no entity is ever defined or fetched.

use super::cells::{characters, givens};
use super::findings::{Findings, Origin};
use super::{LONGEST_LINE, clean};
use crate::Fault;

#[derive(Default)]
pub(super) struct Xml {
    /// The tag being read, without its `<`, and the line on which it began.
    tag: Option<(String, usize)>,
    quote: Option<char>,
    /// The text since the last tag.
    text: String,
    collection: String,
    games: usize,
    is_closed: bool,
}

impl Xml {
    /// Whether the line starts a collection, or the declaration and comments before one.
    pub fn starts(text: &str) -> bool {
        text.match_indices('<').any(|(at, _)| {
            text[at + 1..].get(..10).is_some_and(|name| name.eq_ignore_ascii_case("opensudoku"))
        })
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn feed(&mut self, line: usize, text: &str, findings: &mut Findings) {
        for character in text.chars().chain([' ']) {
            let Some((tag, start)) = &mut self.tag else {
                if character == '<' {
                    self.tag = Some((String::new(), line));
                } else if self.text.len() < 1000 {
                    self.text.push(character);
                }
                continue;
            };
            let origin = Origin { line: *start, is_comment: false };
            let is_whole = match tag.as_bytes() {
                [b'!', b'-', b'-', ..] => tag.ends_with("--"),
                [b'!', b'[', ..] => tag.ends_with("]]"),
                _ => self.quote.is_none(),
            };
            if character == '>' && is_whole {
                let tag = std::mem::take(tag);
                (self.tag, self.quote) = (None, None);
                self.close_tag(&tag, origin, findings);
            } else if tag.len() > LONGEST_LINE {
                (self.tag, self.quote) = (None, None);
                findings.add(origin, Err(Fault::TooLong.into()), "");
            } else {
                tag.push(character);
                if matches!(character, '"' | '\'')
                    && self.quote.is_none_or(|quote| quote == character)
                {
                    self.quote = self.quote.xor(Some(character));
                }
            }
        }
    }

    fn close_tag(&mut self, tag: &str, origin: Origin, findings: &mut Findings) {
        if let Some(literal) = tag.strip_prefix("![CDATA[") {
            self.text = literal.trim_end_matches(']').replace('&', "&amp;");
            return;
        }
        let text = std::mem::take(&mut self.text);
        let name = tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/');
        match name.to_ascii_lowercase().as_str() {
            "/opensudoku" => self.is_closed = true,
            "/name" => self.collection = unescape(text.trim()),
            "folder" => {
                (self.collection, self.games) = (attribute(tag, "name").unwrap_or_default(), 0)
            }
            "game" => {
                self.games += 1;
                let data = clean::to_ascii_forms(&attribute(tag, "data").unwrap_or_default());
                let cells = characters(&data).filter(|text| !text.trim().is_empty());
                let title = match self.collection.as_str() {
                    "" => String::new(),
                    collection => format!("{collection}, no. {}", self.games),
                };
                findings.add(origin, givens(cells), &title);
            }
            _ => {}
        }
    }
}

fn attribute(tag: &str, name: &str) -> Option<String> {
    let mut rest = tag;
    loop {
        let (before, after) = rest.split_once('=')?;
        let after = after.trim_start();
        let quote = after.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (value, after) = after[1..].split_once(quote)?;
        if before.split_whitespace().next_back()?.eq_ignore_ascii_case(name) {
            return Some(unescape(value));
        }
        rest = after;
    }
}

fn unescape(text: &str) -> String {
    let meaning = |name: &str| match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    };
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let entity = part.split_once(';').and_then(|(name, rest)| Some((meaning(name)?, rest)));
        let (character, rest) = entity.unwrap_or(('&', part));
        plain.push(character);
        plain += rest;
    }
    plain
}
