//! Steps, paths and reasons as JSON: written for `hint`, `path` and `why`, and read back for `check`.

mod check;
mod form;
mod write;

pub use check::{Objection, check};
pub use form::{Grounds, Question, WireStep};
pub use write::WirePath;
