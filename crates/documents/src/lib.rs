//! Takes the puzzles out of a PDF book or a workbook, as text that `nineset-formats` reads.
//!
//! ```no_run
//! let book = nineset_documents::read(std::fs::read("book.pdf")?, &mut |_| ())?;
//! print!("{}", book.text);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod workbook;

use nineset_grid::CellSet;
use nineset_text::{Message, message};

/// The most bytes that a document may have.
pub const MOST_BYTES: u64 = 100_000_000;
/// The most pages that a PDF may have.
pub const MOST_PAGES: usize = 400;
/// The most cells that a workbook's sheets may span, from A1 on.
pub const MOST_CELLS: usize = 5_000_000;

/// What a document holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// A line for each puzzle of a book, or a workbook's sheets with tabs between their cells.
    pub text: String,
    /// The puzzles of a book that a person should look at.
    pub doubts: Vec<Doubt>,
}

/// Cells that may have been misread.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Doubt {
    /// Which puzzle, from 0.
    pub puzzle: usize,
    /// Its page, from 1.
    pub page: usize,
    /// The cells.
    pub cells: CellSet,
}

/// Why a document gave no puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum DocumentError {
    /// It has more than [`MOST_BYTES`], [`MOST_PAGES`] or [`MOST_CELLS`].
    TooLarge,
    /// A PDF is damaged, or locked with a password.
    Unreadable,
    /// An archive or an office document is no workbook that can be read.
    NoWorkbook,
    /// No page of a PDF has a grid with blanks.
    NoPuzzle,
}

impl DocumentError {
    /// The cause, for any language.
    pub fn message(self) -> Message {
        let megabytes = (MOST_BYTES / 1_000_000) as usize;
        match self {
            Self::TooLarge => message!(
                "fault-document-too-large",
                megabytes,
                pages = MOST_PAGES,
                cells = MOST_CELLS
            ),
            Self::Unreadable => message!("fault-document-unreadable"),
            Self::NoWorkbook => message!("fault-document-no-workbook"),
            Self::NoPuzzle => message!("fault-document-no-puzzle"),
        }
    }
}

/// Reads a PDF, or else a workbook: xlsx, xlsb, xls or ods. `progress` hears from 0 to 1.
///
/// # Errors
/// See [`DocumentError`].
pub fn read(bytes: Vec<u8>, progress: &mut dyn FnMut(f32)) -> Result<Document, DocumentError> {
    match bytes {
        _ if bytes.len() as u64 > MOST_BYTES => Err(DocumentError::TooLarge),
        _ if bytes.starts_with(b"%PDF") => book::read(bytes, progress),
        _ => workbook::read(&bytes),
    }
}
