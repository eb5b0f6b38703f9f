//! The card of a game that the player has solved.

use nineset_archive::Finished;
use nineset_game::{Action, Game, Preference, Route, Settings, Wish};
use nineset_proof::{Level, Technique};
use yew::prelude::*;

use super::card::Card;
use crate::browser::address;
use crate::habit::finish::{FinishActions, FinishFigures};
use crate::parts::{Button, Icon, link, send};
use crate::popup::Popup;

#[inline(never)] // It loads later.
pub(super) fn card(
    game: &Game,
    finished: Finished,
    settings: Settings,
    on_action: &Callback<Action>,
    on_show: &Callback<Popup>,
) -> Card {
    let title = if finished.is_unaided { "Solved, all by yourself" } else { "Solved" };
    let lesson = |technique: Technique| {
        link("chip", Icon::Book, technique.name(), Route::lesson(technique).href())
    };
    let body = html! {
        <>
            <div class="medal">{ Icon::Check.view() }</div>
            <FinishFigures finished={finished.clone()} shows_time={settings.has(Preference::Timer)} />
            if !game.hinted.is_empty() {
                <div class="chips">
                    <span class="nudge">{ "Worth practising" }</span>
                    { for game.hinted.iter().rev().map(lesson) }
                </div>
            }
        </>
    };
    let on_another = match game.level() {
        Some(Level::Monster) => send(on_show, Popup::Famous),
        Some(level) => send(on_action, Action::New(Wish::Level(level))),
        None => send(on_show, Popup::NewGame),
    };
    let review = Route::Review(game.id()).to_string();
    let actions = html! {
        <>
            { Button::new("Review", Callback::from(move |()| address::go(&review))).view() }
            <FinishActions {finished} puzzle={game.link()} {on_another} />
        </>
    };
    let statistics = Button::bare("Statistics", Icon::Chart, send(on_show, Popup::Statistics));
    Card {
        tone: "solved",
        aside: statistics.class("round close").view(),
        actions,
        ..Card::new(title, body)
    }
}
