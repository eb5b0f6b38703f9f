//! The coach, as its players meet it.

mod asking;
mod conformance;
mod habits;
mod hints;
mod player;
mod repairs;
