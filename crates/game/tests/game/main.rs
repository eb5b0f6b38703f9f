//! Whole games, played without a screen.

mod arrival;
mod devices;
mod entry;
mod hints;
mod history;
mod path;
mod saves;
mod storage;
mod tab;
