//! The daily habit: puzzles of the day, streaks and statistics. Only the app uses this crate, and it
//! promises nothing.

mod daily;
mod day;
pub mod jobs;
mod result;
mod statistics;

pub use daily::{Dailies, Daily};
pub use day::Day;
pub use result::{format_time, shared_result};
pub use statistics::{Figures, Period, Span, trend, usual_time};
