//! The long work of a game, as messages to and from a worker.

mod answer;
mod messages;
mod reels;
pub mod short;

pub use answer::answer;
pub use messages::{Reply, Request};
