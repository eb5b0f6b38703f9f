//! Recognises a line as one row of a grid.

use crate::read::sighting::Origin;
use crate::read::syntax::marks::Mark;
use crate::read::syntax::tokens::{self, cell_count, is_blank, is_cell, is_one_cell};

/// No row of a puzzle that is worth naming has more cells.
pub const WIDEST: usize = 26;
/// Bounds the bytes that rows hold while they wait for the rest of their grid.
const LONGEST_ROW: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// A field for each cell, as in a spreadsheet, a table or an array.
    Fields,
    /// Words that are either runs of cells or the candidates of one cell.
    Words,
}

#[derive(Clone)]
pub struct Row {
    pub origin: Origin,
    pub layout: Layout,
    pub parts: Vec<String>,
    /// Whether the line has words beside the cells, and so may be prose after all.
    pub is_doubtful: bool,
    pub has_bars: bool,
    /// The number of empty lines above.
    pub gap: usize,
    /// Whether a rule line lies between this row and the one above.
    pub follows_rule: bool,
    /// The line as a title, should it turn out to be one.
    pub text: String,
}

impl Row {
    pub fn new(origin: Origin, layout: Layout, parts: &[&str]) -> Self {
        let parts = parts.iter().map(|&part| part.to_owned()).collect();
        let text = String::new();
        Self {
            origin,
            layout,
            parts,
            is_doubtful: false,
            has_bars: false,
            gap: 0,
            follows_rule: false,
            text,
        }
    }

    pub fn read(origin: Origin, text: &str, words: &[&str]) -> Option<Self> {
        if text.len() > LONGEST_ROW {
            return None;
        }
        let row = (Self::from_fields(origin, text))
            .or_else(|| Self::from_spaced_boxes(origin, text))
            .or_else(|| Self::from_pencil_marks(origin, text))
            .or_else(|| Self::from_words(origin, words))?;
        Some(Self { has_bars: text.contains(['|', ':', '!']), ..row })
    }

    fn from_fields(origin: Origin, text: &str) -> Option<Self> {
        let fields = tokens::fields(text)?;
        let fields: Vec<_> = fields.iter().map(String::as_str).collect();
        let filled = fields.iter().filter(|field| !field.is_empty()).count();
        let is_value = |field: &&&str| {
            is_one_cell(field) || field.len() < 10 && field.bytes().all(|b| b.is_ascii_digit())
        };
        let texts: Vec<_> = fields.iter().filter(|field| !is_value(field)).collect();
        let is_row = match texts[..] {
            [] => true,
            [_] if fields.len() > 9 && fields[..9].iter().all(|field| is_one_cell(field)) => true,
            // A lone text in the first field is a title, unless it could be a label or a slip.
            [text] => {
                (filled > 1 || fields[0].is_empty()) && !text.contains("---")
                    || text.len() <= 2
                    || text.starts_with("Row ")
            }
            [_, _] => filled > 4,
            _ => {
                fields.len() > 11
                    && texts.iter().all(|text| text.len() == 1)
                    && filled > texts.len()
            }
        };
        let is_numbered_title = filled == 1 && fields[0].len() > 1;
        let is_doubtful = is_numbered_title || texts.iter().any(|text| text.len() > 2);
        (is_row && fields.len() <= 60)
            .then(|| Self { is_doubtful, ..Self::new(origin, Layout::Fields, &fields) })
    }

    /// Three boxes of one width between bars, where a blank is a space: `| 5 3   |   7   |       |`.
    /// Without outer bars, the outer boxes may have lost their outer spaces.
    fn from_spaced_boxes(origin: Origin, text: &str) -> Option<Self> {
        let boxes = match text.splitn(6, '|').collect::<Vec<_>>()[..] {
            [_, a, b, c, _] => [a, b, c].map(String::from),
            [a, b, c] if b.len() < 14 => {
                let (a, c, width) = (a.trim_start(), c.trim_end(), b.len());
                [format!("{a:>width$}"), b.to_owned(), format!("{c:width$}")]
            }
            _ => return None,
        };
        let width = boxes[1].len();
        let layouts: &[[usize; 3]] = match width {
            3 => &[[0, 1, 2]],
            5 => &[[0, 2, 4]],
            6 => &[[0, 2, 4], [1, 3, 5]],
            7 => &[[1, 3, 5]],
            9 => &[[1, 4, 7], [2, 4, 6]],
            11 => &[[1, 5, 9], [2, 5, 8]],
            13 => &[[2, 6, 10]],
            _ => return None,
        };
        let places = layouts.iter().find(|places| {
            let fits = |(at, byte): (usize, u8)| {
                byte == b' ' || matches!(byte, b'1'..=b'9') && places.contains(&at)
            };
            boxes.iter().all(|text| text.len() == width && text.bytes().enumerate().all(fits))
        })?;
        let cells: Vec<_> =
            boxes.iter().flat_map(|text| places.map(|at| text[at..=at].trim())).collect();
        cells.contains(&"").then(|| Self::new(origin, Layout::Fields, &cells))
    }

    fn from_pencil_marks(origin: Origin, text: &str) -> Option<Self> {
        let groups: Vec<_> = text
            .split([' ', '\t', '|', '!', '"', '`', ',', '\\'])
            .filter(|group| !group.is_empty())
            .take(40)
            .collect();
        let is_kept = |group: &&str| Mark::parse(group).is_some() && !matches!(*group, "*" | "-");
        let marks: Vec<_> = groups.iter().copied().filter(is_kept).collect();
        let pencilled = marks.iter().filter_map(|group| Mark::parse(group)).any(Mark::is_pencilled);
        // A faulty group among the others is kept, to be named.
        let first = groups.iter().position(is_kept)?;
        let last = groups.iter().rposition(is_kept)?;
        let inner = groups[first..=last].iter().copied();
        let parts: Vec<_> =
            inner.filter(|group| group.contains(char::is_alphanumeric) || is_kept(group)).collect();
        let is_row = pencilled && (7..=12).contains(&marks.len()) && parts.len() <= marks.len() + 1;
        is_row.then(|| Self::new(origin, Layout::Words, &parts))
    }

    fn from_words(origin: Origin, words: &[&str]) -> Option<Self> {
        let is_symbol = |word: &&str| word.len() <= 2 || word.len() == 4 && word.contains('.');
        let is_lettered = |word: &&str| {
            matches!(word.len(), 12 | 16 | 25) && word.matches(['.', '0']).count() > 2
        };
        let length: usize = words.iter().map(|word| word.len()).sum();
        let has_blanks = words.iter().any(|word| word.contains(['.', '0']));
        if words.iter().all(is_symbol) && length >= 12 && words.len() <= WIDEST && has_blanks
            || words.len() == 1 && words.iter().all(is_lettered)
        {
            let is_doubtful =
                words.iter().map(|word| cell_count(word)).sum::<usize>() * 2 <= length;
            return Some(Self { is_doubtful, ..Self::new(origin, Layout::Words, words) });
        }
        // Nine lone characters are a row even if one at its end is a slip.
        let is_spaced = words.len() == 9 && words.iter().all(|word| word.chars().count() == 1);
        let run = tokens::longest_run(words);
        let cells: usize = run.iter().map(|word| cell_count(word)).sum();
        let run = if is_spaced && cells >= 7 { words } else { run };
        let is_doubtful = run.len() < words.len() || cells < 5;
        let is_row = if is_doubtful {
            (7..20).contains(&cells) || run.len() == words.len() && cells == 4
        } else {
            cells < 20
        };
        is_row.then(|| Self { is_doubtful, ..Self::new(origin, Layout::Words, run) })
    }

    /// The number of cells, if the row is not pencil marks.
    pub fn width(&self) -> usize {
        match self.layout {
            Layout::Fields => self.parts.len(),
            Layout::Words => self.parts.iter().map(|part| part.chars().count()).sum(),
        }
    }

    /// Whether this can be a row of nine, with nothing beside it.
    pub fn is_full_width(&self) -> bool {
        !self.is_doubtful && (self.width() == 9 || self.parts.len() >= 9)
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.parts.iter().flat_map(|part| part.chars())
    }

    /// The character that the row is drawn with, if it could be a rule line as well.
    pub fn rule_character(&self) -> Option<char> {
        let first = self.characters().next().filter(|first| "-_*".contains(*first))?;
        self.characters().all(|character| character == first).then_some(first)
    }

    /// Whether the row could be mere spacing: empty fields, or a rule.
    pub fn may_be_spacing(&self) -> bool {
        self.characters().next().is_none() || self.rule_character().is_some()
    }

    /// Whether the row is only numbers such as `7.2` and `11.9`.
    pub fn may_be_ratings(&self) -> bool {
        self.parts.iter().all(|part| {
            part.split_once('.').is_some_and(|(whole, tenths)| {
                [whole, tenths].iter().all(|part| part.len() <= 2 && part.parse::<u8>().is_ok())
            })
        })
    }

    /// Whether the two rows are typed in the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.has_bars, self.layout, self.parts.len())
            == (other.has_bars, other.layout, other.parts.len())
    }

    /// Whether the row counts off the columns, from 0 or from 1, perhaps after a corner field.
    pub fn may_be_labels(&self) -> bool {
        let text: String = self.characters().filter(|&c| is_cell(c)).collect();
        matches!(
            text.trim_start_matches(|c| c != '0' && is_blank(c)),
            "123456789" | "012345678" | "0123456789"
        )
    }
}
