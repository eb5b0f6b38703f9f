//! The parts that every screen is made of.

mod board;
mod button;
mod callbacks;
mod cell;
mod controls;
mod dialog;
mod icon;
mod key_list;
mod keypad;
mod overlay;
mod reading;

pub use board::Board;
pub use button::Button;
pub use callbacks::{relay, send};
pub use cell::{COLOUR_NAMES, bookkeeper_lines};
pub use controls::{link, progress, select, slider, switch};
pub use dialog::Dialog;
pub use icon::Icon;
pub use key_list::key_list;
pub use keypad::{Key, keypad};
pub use reading::{link_controls, reading_text, sentence};
