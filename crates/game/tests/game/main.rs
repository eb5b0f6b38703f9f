//! Whole games, played without a screen.

mod entry;
mod hints;
mod path;
mod saves;
mod storage;
mod tab;
