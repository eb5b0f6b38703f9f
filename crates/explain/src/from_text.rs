//! Reads a sentence out of text that was written elsewhere. This crate's wording never does.

use nineset_grid::{Digit, House, HouseKind};

use crate::sentence::{Sentence, Token};

impl From<&str> for Sentence {
    /// Picks out every `r4c2`, `row 4` and lone digit. The numbers in "rows 2 and 5" stay text.
    fn from(text: &str) -> Self {
        let mut tokens = Vec::new();
        let (mut plain_from, mut at) = (0, 0);
        while let Some(start) = text[at..].find(char::is_alphanumeric).map(|skip| at + skip) {
            let (token, length) = read_word(&text[start..]);
            at = start + length;
            if let Some(token) = token {
                let plain = &text[plain_from..start];
                tokens.extend((!plain.is_empty()).then(|| Token::Text(plain.to_owned())));
                tokens.push(token);
                plain_from = at;
            }
        }
        let plain = &text[plain_from..];
        tokens.extend((!plain.is_empty()).then(|| Token::Text(plain.to_owned())));
        Self(tokens)
    }
}

/// The token that the text begins with, if it is more than plain words, and how far it reaches.
fn read_word(text: &str) -> (Option<Token>, usize) {
    let length = text.find(|c: char| !c.is_alphanumeric() && c != '+').unwrap_or(text.len());
    let (word, rest) = text.split_at(length);
    let number = rest.strip_prefix(' ').and_then(|rest| Digit::from_char(rest.chars().next()?));
    let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
    match (word, number) {
        ("Row" | "Column" | "Box" | "type", Some(_)) => (None, length + 2),
        ("rows" | "columns" | "boxes" | "Rows" | "Columns" | "Boxes", Some(_)) => {
            let is_digit = |c: char| c.is_ascii_digit();
            let others = rest.trim_start_matches(|c| is_digit(c) || c == ',' || c == ' ');
            let after = others.strip_prefix("and ").and_then(|last| last.strip_prefix(is_digit));
            (None, text.len() - after.unwrap_or(others).len())
        }
        _ => match (kinds.into_iter().find(|kind| kind.name() == word), number, word.as_bytes()) {
            (Some(kind), Some(number), _) => {
                (Some(Token::House(House::new(kind, number.index()))), length + 2)
            }
            (_, _, [b'1'..=b'9'] | [b'1'..=b'9', b's']) => {
                (word[..1].parse().ok().map(Token::Digit), 1)
            }
            (_, _, [b'r', _, b'c', _]) => (word.parse().ok().map(Token::Cell), length),
            _ => (None, length),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picks_out_things_on_the_board_and_loses_no_text() {
        let text = "Row 3: in rows 2, 5 and 8, 7s fit r4c2 of box 4 in 12 ways (BUG+1, type 2).";
        let sentence = Sentence::from(text);
        assert_eq!(sentence.to_string(), text);
        let named = sentence.0.iter().filter(|token| !matches!(token, Token::Text(_)));
        assert_eq!(named.map(Token::to_string).collect::<Vec<_>>(), ["7", "r4c2", "box 4"]);
    }
}
