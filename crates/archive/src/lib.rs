//! A lifetime of games. Only the app uses this crate, and it promises nothing.
//!
//! A browser has two places to keep things. Local storage is written at once, so a move survives a
//! reload straight after it, but it is small. A database is large, but answers later. So a session
//! reads and writes only [`LocalRecords`], and an [`Archive`] copies games from there to the
//! [`Database`], lets all but the latest few go, and brings one back before it is opened.
//!
//! Nothing is let go until its copy is committed, and copies are joined and never replaced. So a tab
//! may close at any point, and two tabs may do the same work, with no loss.

mod archive;
mod backup;
mod database;
mod filing;
mod finished;
mod local;
mod restore;
mod summary;

pub use archive::Archive;
pub use database::{Database, Write};
pub use finished::Finished;
pub use local::LocalRecords;
pub use restore::Outcome;
pub use summary::Summary;
