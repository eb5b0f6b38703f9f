//! Input becomes a puzzle, a list to choose from, or a refusal.

use nineset_formats::{Entry, ReadError, Reader, decode};
use nineset_search::count;

use super::{Listing, PAGE, Part, Refusal, Reply, Row, counted};

/// A longer text would make its field sluggish.
const LONGEST_TO_MEND: usize = 100_000;

type Item = Result<Entry, ReadError>;

pub(super) fn read(bytes: &[u8], part: Part) -> Reply {
    if bytes.starts_with(b"nineset-backup ") {
        return refused("This is a backup, not a puzzle. Restore it under My games.");
    }
    let mut items = Reader::new(bytes);
    let first = match part {
        Part::Only(index) => return present(items.nth(index), bytes),
        Part::From(first) => first,
    };
    let (mut total, mut unreadable, mut page) = (0, 0, Vec::new());
    for item in items {
        unreadable += usize::from(item.is_err());
        if (first..first + PAGE).contains(&total) {
            page.push(item);
        }
        total += 1;
    }
    if total == 1 {
        return present(page.pop(), bytes);
    }
    let mut summary = counted(total - unreadable, "puzzle");
    if unreadable > 0 {
        summary += &format!(", and {unreadable} that could not be read");
    }
    let rows = (first + 1..).zip(&page).map(|(number, item)| row(number, item)).collect();
    Reply::Listing(Listing { summary, first, total, rows })
}

fn row(number: usize, item: &Item) -> Row {
    let entry = match item {
        Ok(entry) => entry,
        Err(error) => {
            return Row {
                title: format!("{number}. Could not be read"),
                detail: sentence(error),
                dots: None,
            };
        }
    };
    let givens = entry.givens().filled();
    let mut detail = counted(givens.len(), "given");
    if entry.plain().is_none() {
        detail += ", begun";
    }
    detail += ["; no solution", "", "; several solutions"][solutions(entry) as usize];
    let title = match (name(entry), entry.title()) {
        (Some(name), _) => format!("{number}. {name}"),
        (None, remark) => {
            detail.extend(remark.map(|remark| format!(" · {remark}")));
            format!("Puzzle {number}")
        }
    };
    let dots =
        givens.map(|cell| format!("M{}.5 {}.5h0", cell.column().offset(), cell.row().offset()));
    Row { title, detail, dots: Some(dots.collect()) }
}

/// The title, unless it is only a rating or a hash, which make a poor name for a game.
fn name(entry: &Entry) -> Option<&str> {
    let is_word = |word: &str| {
        word.chars().filter(|c| c.is_alphabetic()).count() > 1
            && !word.contains(|c: char| c.is_ascii_digit())
    };
    entry.title().filter(|title| title.split(' ').any(is_word))
}

/// 0, 1 or 2 for more. A player's slip is left for the hints to find, and struck candidates may be
/// all that makes the solution unique.
fn solutions(entry: &Entry) -> u64 {
    match count(&entry.givens(), 2) {
        2 if entry.plain().is_none() && count(&entry.position(), 2) == 1 => 1,
        of_givens => of_givens,
    }
}

fn present(item: Option<Item>, bytes: &[u8]) -> Reply {
    match item {
        Some(Ok(entry)) => {
            let reply = if solutions(&entry) == 1 { Reply::Playable } else { Reply::Improper };
            reply(entry.position(), name(&entry).map(String::from))
        }
        Some(Err(error)) => Reply::Refused(refusal(&error, bytes)),
        None => refused("There is no such puzzle."),
    }
}

fn refused(message: &str) -> Reply {
    Reply::Refused(Refusal { message: message.into(), ..Refusal::default() })
}

fn refusal(error: &ReadError, bytes: &[u8]) -> Refusal {
    let text = (bytes.len() <= LONGEST_TO_MEND).then(|| decode(bytes)).flatten();
    let text = text.map(|text| text.trim_end_matches('\n').to_owned());
    let lengths = text
        .iter()
        .flat_map(|text| text.split('\n'))
        .map(|line| line.encode_utf16().count() as u32);
    let start = error
        .line()
        .map(|line| lengths.clone().take(line - 1).map(|length| length + 1).sum::<u32>());
    let length = error.line().and_then(|line| lengths.clone().nth(line - 1));
    let selection = start.zip(length).map_or((0, 0), |(start, length)| (start, start + length));
    let message = if lengths.count() == 1 { sentence(error.fault()) } else { sentence(error) };
    Refusal { message, text, selection, draft: error.draft().copied(), cells: error.cells() }
}

fn sentence(cause: &dyn std::fmt::Display) -> String {
    let mut sentence = format!("{cause}.");
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}
