//! The headers and sections of SadMan's `.sdk`. Its rows are read as any others.

use crate::read::join::Heading;

/// `[Puzzle]` and other sections, and headers such as `#DA description`.
pub fn claim(line: &str) -> Option<Heading<'_>> {
    let text = line.trim_end().trim_start_matches([' ', '\u{a0}']);
    if let [b'#', code @ b'A'..=b'Z', ..] = text.as_bytes() {
        return Some(Heading::Header((*code == b'D').then(|| &text[2..])));
    }
    let name = text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
    match &*name {
        "puzzle" => Some(Heading::Puzzle),
        "state" => Some(Heading::State),
        "pencilmarks" | "colours" | "colors" => Some(Heading::Skipped),
        _ => (name.len() > 4 && name.chars().all(|c| c.is_ascii_alphabetic() || c == ' '))
            .then_some(Heading::Unknown),
    }
}
