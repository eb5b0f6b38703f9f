//! Cuts a line into words and finds the ones that are made of cells.

use std::ops::Range;

/// Whether the character stands for an empty cell.
pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | '-' | '*' | 'x' | 'X')
}

pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

pub fn cell_count(text: &str) -> usize {
    text.chars().filter(|&character| is_cell(character)).count()
}

/// The words between spaces and punctuation. A time such as `9:30` stays one word.
pub fn words(text: &str) -> Vec<&str> {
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
        if b" \t,;|\"'`()[]{}<>=/\\#!&~+^".contains(byte) || *byte == b':' && !is_time(at) {
            words.extend(Some(&text[start..at]).filter(|word| !word.is_empty()));
            start = at + 1;
        }
    }
    words
}

/// Where a slice of `text` lies in it.
pub fn span(text: &str, first: &str, last: &str) -> Range<usize> {
    let offset = |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
    offset(first)..offset(last) + last.len()
}

/// Whether the word is cells, allowing for a slip or two.
pub fn is_cells(word: &str) -> bool {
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
pub fn longest_run<'a, 'w>(words: &'a [&'w str]) -> &'a [&'w str] {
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
pub fn field(text: &str) -> &str {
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
pub fn is_one_cell(field: &str) -> bool {
    field.len() <= 1 && field.chars().all(is_cell)
}

/// The fields of a line with at least six of one separator. None are trimmed away or merged.
pub fn fields(text: &str) -> Option<Vec<String>> {
    let counts = [b'|', b',', b';', b'\t']
        .map(|separator| (separator, text.bytes().filter(|&byte| byte == separator).count()));
    let (separator, count) = counts.into_iter().filter(|&(_, n)| n >= 6).max_by_key(|&(_, n)| n)?;
    // Eight bars part nine cells that have no frame.
    let is_unframed = count == 8 && !text.contains("||");
    let mut fields = if separator == b'|' && !is_unframed {
        let text = text.trim();
        let boxed = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let fields = boxed.unwrap_or(text).split('|');
        // A doubled bar is a box's border, where a doubled comma is a blank.
        let is_padded = fields.clone().any(|field| field.contains(' '));
        fields.filter(|field| !is_padded || !field.is_empty()).map(String::from).collect()
    } else {
        record(text, separator)
    };
    fields.iter_mut().for_each(|text| *text = field(text).to_owned());
    (fields.len() > 6).then_some(fields)
}

/// A line of CSV without its quoting. An odd quote belongs to source code around the line.
pub fn record(text: &str, separator: u8) -> Vec<String> {
    let quotes = text.matches('"').count();
    if quotes == 0 || quotes % 2 == 1 {
        return text.split(char::from(separator)).map(String::from).collect();
    }
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false);
    let reader = reader.from_reader(text.trim_start_matches(' ').as_bytes());
    let record = reader.into_records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(String::from).collect()
}

/// Whether the line is only a border. Nine like blanks may be a row, and are left to be judged.
pub fn is_rule(text: &str) -> bool {
    let drawn = || text.chars().filter(|c| !" \t|,;\"'`[]^".contains(*c));
    let Some(first) = drawn().next() else { return false };
    let is_uniform = drawn().all(|character| character == first);
    let count = drawn().count();
    let may_be_cells = match first {
        '.' => (7..=10).contains(&count) || count >= 60,
        _ => is_blank(first) && (count == 9 || count == 10 && text.contains(' ')),
    };
    let is_border = drawn().all(|c| "-=+.:*_~#/\\".contains(c));
    let is_dotted_row = text.matches('.').count() >= 7
        && text.matches(['-', '=']).count() <= 2
        && !text.contains(".+.")
        && !is_uniform;
    let is_underscored_row = text.matches('_').count() == 9 && text.contains("_ ");
    let may_be_row = is_uniform && may_be_cells || is_dotted_row || is_underscored_row;
    is_border && !may_be_row
}

/// Whether the line is empty or only a border.
pub fn is_between_rows(text: &str) -> bool {
    text.trim().is_empty() || is_rule(text)
}

/// Whether the line names a cell, as `r4c7` or `r12c3`.
pub fn names_a_cell(text: &str) -> bool {
    text.split(['r', 'R']).skip(1).any(|rest| {
        let after_rows = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        after_rows.len() < rest.len()
            && matches!(after_rows.as_bytes(), [b'c' | b'C', b'1'..=b'9', ..])
    })
}

/// The cells without Markdown's emphasis around them or a sentence's full stop after them, where
/// those cannot be blanks because the cells use another.
pub fn without_emphasis(word: &str) -> &str {
    let mut cells = word;
    for mark in ['.', '*', '_'] {
        let inner = if mark == '.' {
            cells.strip_suffix('.').unwrap_or(cells)
        } else {
            cells.trim_matches(mark)
        };
        let is_other_blank = |c| c == '0' || c == '.';
        let is_paired = mark == '.' || cells.starts_with(mark) && cells.ends_with(mark);
        if is_paired && !inner.contains(mark) && inner.contains(is_other_blank) {
            cells = inner;
        }
    }
    cells
}

pub fn names_a_solution(title: &str) -> bool {
    let title = title.to_ascii_lowercase();
    ["solution", "solved", "answer"].iter().any(|word| title.contains(word))
}

/// The folders, parameters and fragment of a link.
pub fn url_parts(link: &str) -> impl Iterator<Item = &str> {
    link.trim_end_matches(['!', '?', ';', ':']).split(['?', '#', '&', '/'])
}

/// The longest value under a key, which may be that of a link within the link.
pub fn parameter<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    let pairs = url_parts(link).filter_map(|part| part.split_once('='));
    let values = pairs.filter(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value);
    values.max_by_key(|value| value.len())
}

/// What follows the first `mark`, which is in lower case and may be in any in the text.
pub fn after<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    let at = text
        .as_bytes()
        .windows(mark.len())
        .position(|w| w.eq_ignore_ascii_case(mark.as_bytes()))?;
    Some(&text[at + mark.len()..])
}

/// The letters and digits that the text starts with.
pub fn leading_word(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()]
}
