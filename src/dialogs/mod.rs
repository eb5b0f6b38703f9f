//! What the dialogs hold.

mod backup;
pub mod games;
pub mod keys;
pub mod menu;
pub mod new_game;
pub mod settings;
pub mod solve;
