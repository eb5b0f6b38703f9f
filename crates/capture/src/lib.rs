//! What the page asks of the picture reader's worker, and the player's check of its answer. The
//! reader itself is not here, which keeps it out of the page's download.
//!
//! Only the app uses this crate, and it promises nothing.
#![allow(missing_docs, reason = "the app is its only user")]

mod draft;

use nineset_grid::{CellSet, DigitSet, Grid};
use serde::{Deserialize, Serialize};

pub use draft::{Draft, Mend};

/// A board's corners in order around it, each as shares of the picture's width and height.
pub type Corners = [[f32; 2]; 4];

#[derive(Serialize, Deserialize)]
pub struct Request<'a> {
    #[serde(with = "serde_bytes")]
    pub file: &'a [u8],
    /// Where the player says that the board is.
    pub corners: Option<Corners>,
}

/// What was seen, or why the file could not be decoded.
pub type Reply = Result<Seen, String>;

#[derive(Serialize, Deserialize)]
pub struct Seen {
    /// A small upright copy of the picture, as a JPEG file.
    #[serde(with = "serde_bytes")]
    pub preview: Vec<u8>,
    /// The picture's width over its height.
    pub aspect: f32,
    /// At least one board, or why there is none.
    pub boards: Result<Vec<Found>, String>,
}

/// One board, as it was read.
#[derive(Serialize, Deserialize)]
pub struct Found {
    pub givens: Grid,
    pub digits: Grid,
    pub marks: Vec<DigitSet>,
    pub unsure: CellSet,
    pub corners: Corners,
    /// The board alone, as a JPEG file.
    #[serde(with = "serde_bytes")]
    pub straightened: Vec<u8>,
}

/// Whether a file is for the picture reader, by its media type or else by its first bytes.
pub fn is_picture(media_type: &str, start: &[u8]) -> bool {
    media_type.starts_with("image/") && !media_type.contains("svg")
        || imagesize::image_type(start).is_ok()
}
