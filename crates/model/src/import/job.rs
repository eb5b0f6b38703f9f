//! Input becomes a puzzle, a list to choose from, or a refusal.

use nineset_explain::{Sentence, message};
use nineset_formats::{Entry, ReadError, Reader, decode};
use nineset_grid::{CellSet, Grid};
use serde::{Deserialize, Serialize};

use super::arrival::{Arrival, name};
use crate::Snapshot;
use crate::file::Bytes;
use crate::job::{Job, Progress};

/// How many puzzles of a collection are listed at once.
pub const PAGE: usize = 20;
/// A longer text would make its field sluggish.
const LONGEST_TO_MEND: usize = 100_000;

type Item = Result<Entry, ReadError>;

/// A part of what was read, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Part {
    /// The list from this puzzle on, or the puzzle itself if there is just one.
    From(usize),
    Only(usize),
}

#[derive(Serialize, Deserialize)]
pub enum Imported {
    /// A puzzle that can be played.
    Playable(Arrival),
    /// One that needs a look first.
    Improper(Arrival),
    Refused(Refusal),
    Listing(Listing),
}

/// Why some input is not a puzzle.
#[derive(Default, Serialize, Deserialize)]
pub struct Refusal {
    pub message: Sentence,
    /// The input, if it is text and short enough to mend by hand.
    pub text: Option<String>,
    /// The line at fault within that text, in UTF-16 units.
    pub selection: (u32, u32),
    /// The cells that could be made out.
    pub draft: Option<Grid>,
    /// The player's digits and the marks that stood with them.
    pub rest: Option<Box<Snapshot>>,
    /// The cells at fault.
    pub cells: CellSet,
}

/// One page of a collection.
#[derive(Serialize, Deserialize)]
pub struct Listing {
    pub summary: Sentence,
    pub first: usize,
    pub total: usize,
    pub rows: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
pub struct Row {
    pub title: Sentence,
    pub detail: Sentence,
    /// The cells that have a given; none if the puzzle could not be read.
    pub givens: Option<CellSet>,
}

/// A PDF or a workbook, for a worker of its own. Its output is a [`DocumentText`], or why there is none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadDocument(pub Bytes);

#[derive(Serialize, Deserialize)]
pub struct DocumentText {
    pub text: Bytes,
    pub doubts: Vec<Unsure>,
}

/// Cells of a book's puzzle that may have been misread.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Unsure {
    /// Which puzzle, from 0.
    pub puzzle: usize,
    pub page: usize,
    pub cells: CellSet,
}

/// Reads these bytes, and answers for this part of them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadPuzzles(pub Bytes, pub Part);

impl Job for ReadPuzzles {
    type Output = Imported;

    fn run(self, _: &mut Progress) -> Imported {
        read(&self.0, self.1)
    }
}

fn read(bytes: &[u8], part: Part) -> Imported {
    if bytes.starts_with(b"nineset-backup ") {
        return refused(message!("list-backup-not-puzzle-restore"));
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
    let summary = message!("list-summary", read = total - unreadable, unreadable);
    let rows = (first + 1..).zip(&page).map(|(number, item)| row(number, item)).collect();
    Imported::Listing(Listing { summary, first, total, rows })
}

fn row(number: usize, item: &Item) -> Row {
    let entry = match item {
        Ok(entry) => entry,
        Err(error) => {
            return Row {
                title: message!("list-unreadable", number),
                detail: sentence(error.message()),
                givens: None,
            };
        }
    };
    let givens = entry.givens().filled();
    let is_begun = entry.plain().is_none() || !entry.marks().is_empty();
    let detail = message!(
        "list-detail",
        givens = givens.len(),
        is_begun,
        solutions = Arrival::of(entry).1 as usize
    );
    let title = match name(entry) {
        Some(name) => message!("list-named", number, name = name.to_owned()),
        None => message!("list-unnamed", number),
    };
    let detail = match entry.title().filter(|_| name(entry).is_none()) {
        Some(remark) => message!("list-remark", detail, remark = remark.to_owned()),
        None => detail,
    };
    Row { title, detail, givens: Some(givens) }
}

fn present(item: Option<Item>, bytes: &[u8]) -> Imported {
    match item {
        Some(Ok(entry)) => {
            let (arrival, solutions) = Arrival::of(&entry);
            if solutions == 1 { Imported::Playable(arrival) } else { Imported::Improper(arrival) }
        }
        Some(Err(error)) => Imported::Refused(refusal(&error, bytes)),
        None => refused(message!("list-there-no-such-puzzle")),
    }
}

fn refused(message: Sentence) -> Imported {
    Imported::Refused(Refusal { message, ..Refusal::default() })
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
    let message =
        sentence(if lengths.count() == 1 { error.fault().message() } else { error.message() });
    let rest = error
        .draft_entry()
        .map(|it| Box::new(Snapshot { marks: it.marks(), ..it.position().into() }));
    Refusal { message, text, selection, rest, draft: error.draft().copied(), cells: error.cells() }
}

fn sentence(fault: Sentence) -> Sentence {
    message!("fault", fault)
}
