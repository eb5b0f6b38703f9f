//! The input of every command but `check`.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use nineset_formats::{Entry, Fault, ReadError, Reader, read};

use super::chain::{Bytes, Splitter, Unreadable};
use crate::picture;
use crate::stream::complain;

/// Puzzles, in any format.
pub enum Puzzles {
    Text(Box<Reader<Bytes>>),
    /// A picture or a document, until it has been turned into text, and what does that.
    File(Option<Bytes>, fn(&str, Bytes) -> Result<String, String>),
}

/// The position in a picture. What a person should know of its reading goes to standard error.
fn pictured(name: &str, file: Bytes) -> Result<String, String> {
    let readings = picture::read(file)?;
    for remark in picture::passed_over(&readings).into_iter().chain(picture::doubts(&readings[0])) {
        complain(&format!("{name}{remark}"));
    }
    Ok(picture::text(&readings[0]))
}

/// The puzzles in a PDF or a workbook. A terminal sees how far a book has been read.
fn unpacked(name: &str, file: Bytes) -> Result<String, String> {
    let mut bytes = Vec::new();
    let count = file.take(nineset_documents::MOST_BYTES + 1).read_to_end(&mut bytes);
    count.map_err(|error| format!("cannot read: {error}"))?;
    let bar = indicatif::ProgressBar::new(100).with_finish(indicatif::ProgressFinish::AndClear);
    let document =
        nineset_documents::read(bytes, &mut |done| bar.set_position((done * 100.0) as u64));
    drop(bar);
    let document = document.map_err(|error| error.to_string())?;
    for nineset_documents::Doubt { page, cells, .. } in document.doubts {
        complain(&format!("{name}page {page}: not sure of {cells}; compare with the page"));
    }
    Ok(document.text)
}

impl Splitter for Puzzles {
    type Item = Entry;

    fn start(mut bytes: Bytes) -> Self {
        let mut start = Vec::new();
        // A failure to read comes again, and is reported then.
        let _ = bytes.by_ref().take(16).read_to_end(&mut start);
        let is_picture = nineset_scan::picture_kind(&start).is_some();
        let is_document = nineset_formats::is_document(&start);
        let whole: Bytes = Box::new(io::Cursor::new(start).chain(bytes));
        match (is_picture, is_document) {
            (true, _) => Self::File(Some(whole), pictured),
            (_, true) => Self::File(Some(whole), unpacked),
            _ => Self::Text(Reader::new(whole).into()),
        }
    }

    fn is_literal(argument: &str) -> bool {
        let extension = Path::new(argument).extension().and_then(|ending| ending.to_str());
        let is_file_name = extension.is_some_and(|ending| {
            ending.len() > 1 && ending.bytes().all(|b| b.is_ascii_alphabetic() && b != b'x')
                || ending == "txt"
        });
        read(argument).any(|item| {
            item.map_or_else(|error| !is_file_name && *error.fault() != Fault::NoPuzzle, |_| true)
        })
    }

    fn read_batch(&mut self, name: &Arc<str>, batch: &mut Vec<Result<Entry, Unreadable>>) {
        const MOST: usize = 1024;
        let unreadable = |error: ReadError| Unreadable {
            message: format!("{name}{error}"),
            wants_answer: error.line().is_some(),
        };
        let reader = match self {
            Self::Text(reader) => reader,
            Self::File(file, to_text) => {
                match file.take().map(|file| to_text(name, file)) {
                    Some(Ok(text)) => batch.extend(read(&text).map(|it| it.map_err(unreadable))),
                    Some(Err(cause)) => batch.push(Err(Unreadable {
                        message: format!("{name}{cause}"),
                        wants_answer: true,
                    })),
                    None => {}
                }
                return;
            }
        };
        let Some(first) = reader.next() else { return };
        batch.reserve(MOST);
        let items = std::iter::once(first).chain(std::iter::from_fn(|| reader.next_ready()));
        batch.extend(items.take(MOST).map(|item| item.map_err(unreadable)));
    }
}
