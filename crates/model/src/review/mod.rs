//! The review of a game. `docs/architecture.md` defines each kind of moment.
//!
//! A worker [reviews](ReviewGame) the game. The page steps through that with a [`Replay`], and adds
//! it to the player's [`Skills`].

pub(crate) mod captions;
mod job;
mod log;
mod moments;
mod played_game;

mod reasons;
mod replay;
mod report;
mod skills;
mod slips;
mod stalls;

pub use self::played_game::ReviewGame;
pub(crate) use self::reasons::{is_single, singles};
pub use self::replay::{Control, Replay};
pub use self::report::{Moment, MomentKind, MoveKind, Played, Review, Scene};
pub use self::skills::Skills;

/// The review's screen.
pub enum ReviewScreen {
    /// The game is not finished, so the player is asked before it is spoilt.
    Asking,
    Working(Box<ReviewGame>),
    Ready(Box<Replay>, Skills),
}
