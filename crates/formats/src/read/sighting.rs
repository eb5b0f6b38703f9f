//! What a format reports: one showing of a puzzle, before it is joined with its neighbours.

use crate::content::Content;
use crate::error::ReadError;

/// What became of some text that was meant as a puzzle.
pub type Attempt = Result<Content, ReadError>;

/// Where some text stood.
#[derive(Clone, Copy)]
pub struct Origin {
    pub line: usize,
    pub is_comment: bool,
}

impl Origin {
    pub fn at(line: usize) -> Self {
        Self { line, is_comment: false }
    }
}

/// How a puzzle was shown, which decides what it may be joined with.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// On one line, as in a list.
    Line,
    /// In rows, as in a post.
    Grid,
    /// In a program's file, which says all that there is to say of it.
    Saved,
    /// By something unreadable that counts in a list, but in a post is likely a mere remark.
    Aside,
}

pub struct Sighting {
    pub origin: Origin,
    pub shape: Shape,
    pub attempt: Attempt,
}

impl Sighting {
    pub fn line(origin: Origin, attempt: Attempt) -> Self {
        Self { origin, shape: Shape::Line, attempt }
    }

    pub fn grid(origin: Origin, attempt: Attempt) -> Self {
        Self { origin, shape: Shape::Grid, attempt }
    }

    pub fn saved(origin: Origin, attempt: Attempt) -> Self {
        Self { origin, shape: Shape::Saved, attempt }
    }

    pub fn aside(origin: Origin, attempt: Attempt) -> Self {
        Self { origin, shape: Shape::Aside, attempt }
    }
}
