//! What importing and exporting ask of the worker. The words come from here too, which keeps them
//! and the reader out of the page's download.
//!
//! Only the app uses this crate, and it promises nothing.
#![allow(missing_docs, reason = "the app is its only user")]

mod exports;
mod reading;
mod verdict;

use nineset_grid::{CellSet, Grid, Position};
use serde::{Deserialize, Serialize};

/// How many puzzles of a collection are listed at once.
pub const PAGE: usize = 20;

#[derive(Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a request is encoded as soon as it is made")]
pub enum Request {
    /// Read these bytes, and answer for this part of them.
    Read(#[serde(with = "serde_bytes")] Vec<u8>, Part),
    /// Say what these givens amount to; true if all of them have been typed.
    Judge(Grid, bool),
    /// Write a position and its title in every format, with links to this address.
    Export(Position, Option<String>, String),
}

/// A part of what was read, counted from 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Part {
    /// The list from this puzzle on, or the puzzle itself if there is just one.
    From(usize),
    Only(usize),
}

#[derive(Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a reply is taken apart as soon as it arrives")]
pub enum Reply {
    /// A puzzle that can be played, with its title.
    Playable(Position, Option<String>),
    /// One that needs a look first.
    Improper(Position, Option<String>),
    Refused(Refusal),
    Listing(Listing),
    Verdict(Verdict),
    Exports(Vec<Export>),
}

/// Why some input is not a puzzle.
#[derive(Default, Serialize, Deserialize)]
pub struct Refusal {
    pub message: String,
    /// The input, if it is text and short enough to mend by hand.
    pub text: Option<String>,
    /// The line at fault within that text, in UTF-16 units.
    pub selection: (u32, u32),
    /// The cells that could be made out.
    pub draft: Option<Grid>,
    /// The cells at fault.
    pub cells: CellSet,
}

/// One page of a collection.
#[derive(Serialize, Deserialize)]
pub struct Listing {
    pub summary: String,
    pub first: usize,
    pub total: usize,
    pub rows: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
pub struct Row {
    pub title: String,
    pub detail: String,
    /// An SVG path with a dot for each given; none if the puzzle could not be read.
    pub dots: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    /// There is too little to judge.
    #[default]
    Empty,
    /// Several solutions, as is natural part way through typing.
    Unfinished,
    Proper,
    NoSolution,
    Several,
}

/// What typed givens amount to.
#[derive(Default, Serialize, Deserialize)]
pub struct Verdict {
    pub standing: Standing,
    pub headline: String,
    pub advice: String,
    /// The cells that the advice is about.
    pub marked: CellSet,
    /// Each repair in words, and the givens after it.
    pub repairs: Vec<(String, Grid)>,
}

/// A position in one form.
#[derive(Serialize, Deserialize)]
pub struct Export {
    pub label: String,
    /// What it holds, and who can open it.
    pub note: String,
    pub text: String,
    /// A name and a media type to save it under; a link has none.
    pub file: Option<(String, String)>,
    /// The address of a picture: of itself, or of what a link opens.
    pub picture: Option<String>,
}

pub fn answer(request: Request, _progress: &mut dyn FnMut(f32)) -> Reply {
    match request {
        Request::Read(bytes, part) => reading::read(&bytes, part),
        Request::Judge(givens, is_complete) => Reply::Verdict(verdict::judge(&givens, is_complete)),
        Request::Export(position, title, address) => {
            Reply::Exports(exports::all(&position, title.as_deref(), &address))
        }
    }
}

/// "1 given", "1,024 givens".
fn counted(count: usize, noun: &str) -> String {
    let mut number = count.to_string();
    (1..number.len()).rev().skip(2).step_by(3).for_each(|at| number.insert(at, ','));
    format!("{number} {noun}{}", if count == 1 { "" } else { "s" })
}
