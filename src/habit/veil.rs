//! What takes the game's place while its digits must not be seen.

use nineset_game::Faces;
use nineset_grid::{Grid, Position};
use nineset_habit::Daily;
use yew::prelude::*;

use crate::parts::{Board, Button, Icon, progress, send};

#[inline(never)] // It loads later.
pub fn paused(on_resume: Callback<()>) -> Html {
    let resume = Button::new("Resume", on_resume).primary().icon(Icon::Play);
    veil(
        "Paused",
        html! { <><p class="nudge">{ "The clock has stopped." }</p>{ resume.view() }</> },
    )
}

#[inline(never)] // It loads later.
pub fn making(
    daily: Daily,
    has_failed: bool,
    on_daily: &Callback<Daily>,
    on_cancel: Callback<()>,
) -> Html {
    let body = html! {
        <>
            if has_failed {
                <p class="nudge" role="alert">{ "The puzzle could not be made. Check your connection." }</p>
                { Button::new("Try again", send(on_daily, daily)).primary().view() }
            } else {
                { progress("Making the puzzle", 0.0) }
            }
            { Button::new("Cancel", on_cancel).class("button quiet").view() }
        </>
    };
    veil(&format!("{}, {}", daily.day.name(), daily.level.id()), body)
}

fn veil(title: &str, body: Html) -> Html {
    html! {
        <main class="game veiled">
            <Board faces={Faces::of(&Position::new(&Grid::EMPTY))} />
            <div class="veil"><div><h2>{ title }</h2>{ body }</div></div>
        </main>
    }
}
