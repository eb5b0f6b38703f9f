//! The reader: bytes become lines, lines are cleaned and recognised, and rows gather into grids.

mod arrays;
mod block;
mod cells;
mod clean;
mod findings;
mod hodoku;
mod line;
mod lines;
mod row;
mod scanner;
mod table;
mod tokens;
mod url;
mod wrapped;
mod xml;

use std::io;

use crate::entry::Content;
use crate::{Entry, ReadError};
use lines::Lines;
use scanner::Scanner;

/// The most bytes that one line may have. Nothing else limits the size of the input.
pub const LONGEST_LINE: usize = 4_000_000;

/// What became of some text that was meant as a puzzle.
type Attempt = Result<Content, ReadError>;

/// Reads the puzzles in a text.
pub fn read(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes())
}

/// The bytes as the reader sees them, with line feeds for line ends; `None` if they are not text.
///
/// ```
/// assert_eq!(nineset_formats::decode(b"\xff\xfe1\0\r\0\n\0").as_deref(), Some("1\n"));
/// ```
pub fn decode(bytes: &[u8]) -> Option<String> {
    let mut lines = Lines::new(bytes);
    let mut text = String::new();
    while lines.fill().ok()? {
        while let Some((_, line)) = lines.next_buffered() {
            text += &lines::to_text(line?);
            text.push('\n');
        }
    }
    Some(text)
}

/// The puzzles in a source of bytes, in order. It does its own buffering.
///
/// There is always at least one item: input without a puzzle gives an error.
pub struct Reader<R> {
    lines: Lines<R>,
    scanner: Scanner,
    is_finished: bool,
}

impl<R: io::Read> Reader<R> {
    /// Starts at the beginning of the source, which may be UTF-8, UTF-16, UTF-32 or Windows-1252.
    pub fn new(source: R) -> Self {
        Self { lines: Lines::new(source), scanner: Scanner::default(), is_finished: false }
    }

    /// The next item, if it can be had without waiting for the source.
    ///
    /// A caller that works in batches takes one item with `next` and the rest with this, and so
    /// never sits on a puzzle while a slow pipe is silent.
    pub fn next_ready(&mut self) -> Option<Result<Entry, ReadError>> {
        loop {
            if let Some(item) = self.scanner.pop() {
                return Some(item);
            }
            let (number, line) = self.lines.next_buffered()?;
            self.scanner.feed(number, line);
        }
    }
}

impl<R: io::Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let item = self.next_ready();
            if item.is_some() || self.is_finished {
                return item;
            }
            let filled = self.lines.fill();
            if filled != Ok(true) {
                self.is_finished = true;
                self.scanner.finish(filled.err());
            }
        }
    }
}
