//! The game's dialogs.

mod backup;
mod games;
mod keys;
mod menu;
mod new_game;
mod settings;

use yew::prelude::*;

pub(crate) use backup::save_backup;
pub(crate) use games::format_day;
pub(crate) use keys::first_keys;

use crate::app::Ui;
use crate::exchange;
use crate::parts::Dialog;

/// Which dialog is open.
#[derive(Debug, Clone, PartialEq)]
pub enum Popup {
    Menu,
    NewGame,
    Famous,
    /// The saved games, the outcome of a restore if there was one, and how many to list.
    Games(Option<AttrValue>, usize),
    Statistics,
    Settings,
    Keys,
    Exchange(exchange::Task),
}

pub(crate) fn view(ui: Ui, popup: &Popup, key: u32) -> Html {
    let (title, class, body) = match popup {
        Popup::Menu => ("Menu", "menu", menu::view(ui)),
        Popup::NewGame => ("New game", "", new_game::view(ui)),
        Popup::Famous => ("Monsters", "", new_game::famous(ui)),
        Popup::Games(outcome, listed) => {
            ("My games", "", games::view(ui, outcome.as_ref(), *listed))
        }
        Popup::Statistics => ("Statistics", "reference", games::statistics(ui)),
        Popup::Settings => ("Settings", "", settings::view(ui)),
        Popup::Keys => ("Keys", "reference", keys::view()),
        Popup::Exchange(_) => return Html::default(),
    };
    html! { <Dialog {key} {title} {class} on_close={ui.show(None)}>{ body }</Dialog> }
}

/// A heading within a dialog.
fn heading(text: &'static str) -> Html {
    html! { <h3>{ text }</h3> }
}
