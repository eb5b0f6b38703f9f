//! The review of a game. Only the app uses this crate, and it promises nothing.
//!
//! A worker [answers](answer) a [`Request`] with a [`Review`]. The page steps through that with a
//! [`Replay`], and adds it to the player's [`Skills`]. `docs/review.md` defines each kind of moment.

mod answer;
mod captions;
mod log;
mod moments;
mod practice;
mod reasons;
mod replay;
mod request;
mod review;
mod skills;
mod slips;
mod stalls;

pub use answer::answer;
pub use replay::{Control, Replay};
pub use request::Request;
pub use review::{Moment, MomentKind, MoveKind, Played, Practice, Review, Scene};
pub use skills::Skills;

/// What a worker sends back.
pub type Reply = Review;
