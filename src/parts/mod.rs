//! The parts that every screen is made of.

mod board;
mod button;
mod cell;
mod controls;
mod dialog;
mod icon;
mod keypad;
mod overlay;
mod reading;

pub use board::{Board, BoardProps};
pub use button::Button;
pub use cell::{COLOUR_NAMES, bookkeeper_lines, spoken_cell};
pub use controls::{link, progress, select, slider, switch};
pub use dialog::{Dialog, DialogProps};
pub use icon::Icon;
pub use keypad::{Key, keypad};
pub use reading::{link_controls, reading_text, sentence};

/// Passes on the events for which `pick` finds a message.
pub fn relay<Event, Message: 'static>(
    to: &yew::Callback<Message>,
    pick: impl Fn(Event) -> Option<Message> + 'static,
) -> yew::Callback<Event> {
    let to = to.clone();
    yew::Callback::from(move |event| pick(event).into_iter().for_each(|message| to.emit(message)))
}
