use nineset_game::{Game, Origin, Preference};
use nineset_proof::Level;
use nineset_solver::FAMOUS;
use yew::prelude::*;

use super::clock::Clock;
use crate::app::Ui;
use crate::dialogs::{Popup, format_day};
use crate::parts::{Button, Icon, link};

/// A game's name, if it has one: a famous puzzle with its maker, a day, or an import's title.
pub(crate) fn game_title(game: &Game) -> Option<String> {
    let line = game.givens.to_string();
    match (FAMOUS.iter().find(|famous| famous.givens == line), &game.origin) {
        (Some(famous), _) => Some(format!("{}, by {}", famous.name, famous.maker)),
        (None, Origin::Daily(day)) => Some(format!("Daily puzzle, {}", format_day(*day))),
        (None, Origin::Brought(title)) => title.clone(),
        (None, Origin::Generated(_)) => None,
    }
}

pub(crate) fn header(ui: Ui, is_playing: bool) -> Html {
    let (session, game) = (ui.session, ui.session.game());
    let new_game = Button::new("New game", ui.show(Some(Popup::NewGame))).icon(Icon::Plus);
    let way_back = format!("#{}", session.address());
    html! {
        <header class="top">
            <h1>
                <svg class="logo" viewBox="0 0 24 24" aria-hidden="true">
                    <path d="M4 4h0M12 4h0M20 4h0M4 12h0M20 12h0M4 20h0M12 20h0M20 20h0" />
                    <path d="M12 12h0" />
                </svg>
                <span>{ "Nineset" }</span>
            </h1>
            if is_playing {
                <p class="status">
                    <span>{ game.level().map(Level::name) }</span>
                    if session.settings().has(Preference::Timer) {
                        <Clock elapsed={game.elapsed} since={session.clock_running_since()} />
                    }
                </p>
                { new_game.class("button quiet new-game").view() }
            } else {
                { link("button quiet", Icon::Back, "Back to the game", way_back) }
            }
            { Button::bare("Menu", Icon::Menu, ui.show(Some(Popup::Menu))).view() }
        </header>
    }
}
