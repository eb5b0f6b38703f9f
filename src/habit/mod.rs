//! The screens of the daily habit: today's puzzles, the calendar, the finish and the statistics.

pub mod calendar;
mod chart;
mod context;
pub mod finish;
pub mod statistics;
pub mod today;
pub mod veil;

pub use context::Habit;
