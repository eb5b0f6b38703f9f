//! The review of the game in progress, drawn from `nineset-review`.

mod job;
mod moments;
mod outlook;
mod screen;
mod timeline;

use nineset_game::Kind;

pub use job::Recorder;
pub use screen::Screen;

/// The kinds of record that a restored backup is joined with.
pub const RECORDS: &[Kind] = &[Kind::of::<nineset_review::Skills>()];
