//! Cuts a line into words and finds the ones that are made of cells.

use std::ops::Range;

/// Whether the character stands for an empty cell.
pub(super) fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | '-' | '*' | 'x' | 'X')
}

pub(super) fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

pub(super) fn cell_count(text: &str) -> usize {
    text.chars().filter(|&character| is_cell(character)).count()
}

/// The words between spaces and punctuation. A time such as `9:30` stays one word.
pub(super) fn words(text: &str) -> Vec<&str> {
    let bytes = text.as_bytes();
    let is_time = |at: usize| {
        let digits = |bytes: &mut dyn Iterator<Item = &u8>| {
            bytes.take(3).take_while(|b| b.is_ascii_digit()).count()
        };
        matches!(
            (digits(&mut bytes[..at].iter().rev()), digits(&mut bytes[at + 1..].iter())),
            (1 | 2, 2)
        ) && !matches!(bytes.get(at + 3), Some(b'.'))
    };
    let mut words = Vec::new();
    let mut start = 0;
    for (at, byte) in bytes.iter().chain(b" ").enumerate() {
        if b" \t,;|\"'`()[]{}<>=/\\#!&~+".contains(byte) || *byte == b':' && !is_time(at) {
            words.extend(Some(&text[start..at]).filter(|word| !word.is_empty()));
            start = at + 1;
        }
    }
    words
}

/// Where a slice of `text` lies in it.
pub(super) fn span(text: &str, first: &str, last: &str) -> Range<usize> {
    let offset = |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
    offset(first)..offset(last) + last.len()
}

/// Whether the word is cells, allowing for a slip or two.
pub(super) fn is_cells(word: &str) -> bool {
    let (length, cells) = (word.chars().count(), cell_count(word));
    let is_slip = match length {
        0..3 => false,
        3..9 => cells + 1 == length && !word.contains(':'),
        _ => cells * 4 >= length * 3,
    };
    (cells == length || is_slip) && !is_date(word)
}

/// Whether the word is like `2026-03-14`, `14.03.2026` or `20260314`.
fn is_date(word: &str) -> bool {
    let is_within = |part: &str, most| {
        part.len() == 2 && part.parse().is_ok_and(|n: u8| (1..=most).contains(&n))
    };
    let is_year = |part: &str| {
        part.len() == 4 && part.parse().is_ok_and(|year: u16| (1900..2200).contains(&year))
    };
    let parts = || word.split(['-', '.']).collect::<Vec<_>>();
    if word.len() == 8 && word.is_ascii() {
        return is_year(&word[..4]) && is_within(&word[4..6], 12) && is_within(&word[6..], 31);
    }
    word.len() == 10
        && matches!(parts()[..], [year, a, b] | [a, b, year] if is_year(year) && is_within(a, 31) && is_within(b, 31))
}

/// The stretch of words with the most cells. A lone stray character inside it counts as a cell.
pub(super) fn longest_run<'a, 'w>(words: &'a [&'w str]) -> &'a [&'w str] {
    let belongs = |at: usize| {
        is_cells(words[at])
            || words[at].chars().count() == 1
                && at > 0
                && is_cells(words[at - 1])
                && words.get(at + 1).is_some_and(|next| is_cells(next))
    };
    let (mut best, mut best_length) = (0..0, 0);
    let (mut start, mut length) = (0, 0);
    for (at, word) in words.iter().enumerate() {
        (start, length) = if belongs(at) { (start, length + word.len()) } else { (at + 1, 0) };
        if length > best_length {
            (best, best_length) = (start..at + 1, length);
        }
    }
    &words[best]
}

/// A spreadsheet's field or an array's item without its quotes and padding; a blank is empty.
pub(super) fn field(text: &str) -> &str {
    let text = text.trim_matches([' ', '\t', '"', '\'', '`', '=']);
    let text = (text.strip_prefix("**").and_then(|bold| bold.strip_suffix("**"))).unwrap_or(text);
    let is_nothing = ["null", "none", "nil", "nan", "na", "n/a", "undefined"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(text));
    // Spreadsheets may save 7 as `7.0`, `7,00` or `7E+00`.
    let is_padded = |rest: &str| {
        let (decimals, exponent) = rest.split_once(['e', 'E']).unwrap_or((rest, ""));
        let decimals =
            decimals.strip_prefix(['.', ',']).or(Some(decimals).filter(|text| text.is_empty()));
        decimals.is_some_and(|text| text.bytes().all(|byte| byte == b'0'))
            && !rest.ends_with(['e', 'E'])
            && exponent.bytes().all(|byte| byte == b'0' || byte == b'+')
    };
    match text.as_bytes() {
        _ if is_nothing => "0",
        [b'0'..=b'9', ..] if is_padded(&text[1..]) => &text[..1],
        _ => text,
    }
}

/// Whether a [`field`] holds one cell.
pub(super) fn is_one_cell(field: &str) -> bool {
    field.len() <= 1 && field.chars().all(is_cell)
}

/// The fields of a line with at least six of one separator. None are trimmed away or merged.
pub(super) fn fields(text: &str) -> Option<Vec<&str>> {
    let separator = ['|', ',', ';', '\t'].into_iter().max_by_key(|&c| text.matches(c).count())?;
    let mut is_quoted = false;
    let has_quotes = text.matches('"').count().is_multiple_of(2);
    let mut cut = |character| {
        is_quoted ^= has_quotes && character == '"';
        character == separator && !is_quoted
    };
    let mut inner = text;
    if separator == '|' {
        inner = text.trim();
        if let Some(boxed) = inner.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
            inner = boxed;
        }
    }
    let mut fields: Vec<_> = inner.split(&mut cut).collect();
    if separator == '|' {
        // A doubled bar is a box's border, where a doubled comma is a blank.
        let is_padded = fields.iter().any(|field| field.contains(' '));
        fields.retain(|field| !is_padded || !field.is_empty());
    }
    fields.iter_mut().for_each(|text| *text = field(text));
    (fields.len() > 6).then_some(fields)
}
