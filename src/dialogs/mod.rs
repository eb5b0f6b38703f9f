//! What the dialogs hold.

pub mod backup;
pub mod games;
pub mod keys;
pub mod menu;
pub mod new_game;
pub mod settings;
pub mod statistics;
