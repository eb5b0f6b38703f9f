//! The patterns of the hardest puzzles, recovered from their proofs.
//!
//! Their proofs are ordinary derivations and covers, which the checker verifies like any other. The
//! pattern only says that a proof deserves its name, and gives the wording something to talk about.

mod exocet;
mod sk_loop;
mod tridagon;

pub use exocet::Exocet;
pub use sk_loop::SkLoop;
pub use tridagon::Tridagon;
