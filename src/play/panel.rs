//! The explanation beside the board. Its room is reserved, so nothing jumps.

use nineset_game::{Action, Content, Mistake, Reading, Session, Stage, Tool, Wish};
use yew::prelude::*;

use super::card::{Card, words};
use super::reading_card::reading_card;
use super::{home, path, tools};
use crate::parts::{Button, Icon, progress, send, sentence};
use crate::popup::Popup;

pub(super) fn view(
    session: &Session,
    notice: Html,
    on_action: &Callback<Action>,
    on_show: &Callback<Popup>,
) -> Html {
    let is_open = *session.tool() != Tool::None;
    let is_playing = matches!(session.content(), Content::Path(player) if player.is_playing());
    let Card { tone, title, aside, body, actions } =
        if is_open { card(session, on_action) } else { home::card(session, on_action, on_show) };
    let close =
        Button::bare("Close", Icon::Close, send(on_action, Action::Close)).class("round close");
    let close = is_open.then(|| close.view());
    html! {
        <section class="panel" data-tone={tone} aria-label="Explanation" tabindex="-1">
            { notice }
            <div class="told" aria-live={if is_playing { "off" } else { "polite" }}>
                <div class="panel-head"><h2>{ title }</h2>{ aside }{ close }</div>
                <div class="scrolls" tabindex="0">{ body }</div>
            </div>
            <div class="panel-actions">{ actions }</div>
        </section>
    }
}

fn card(session: &Session, on_action: &Callback<Action>) -> Card {
    let heading = match session.tool() {
        Tool::None | Tool::Hint => "Hint",
        Tool::Check => "Check",
        Tool::Stepper(_) => "Rule stepper",
        Tool::Steps(_) => "Steps available now",
        Tool::Shadow(_) => "Shadow tool",
        Tool::Path => "The solution path",
        Tool::New(_) => "New game",
    };
    match session.content() {
        Content::Nothing => Card::new(heading, tools::introduction(session.tool(), on_action)),
        Content::Note(frame) => {
            Card::new(heading, html! { <p class="words">{ sentence(&frame.sentence) }</p> })
        }
        Content::Waiting { done, .. } => waiting(session.tool(), heading, *done, on_action),
        Content::Failed => Card {
            tone: "trouble",
            actions: Button::new("Try again", send(on_action, Action::Retry)).primary().view(),
            ..Card::new(heading, words(FAILURE))
        },
        Content::Mistake(mistake) => mistake_card(mistake, on_action),
        Content::Step { reading, .. } => step_card(session.tool(), reading, on_action),
        Content::Path(player) => path::card(player, on_action),
    }
}

const FAILURE: &str = "The solver stopped, or could not be loaded. Your game is safe. If trying \
                       again does not help, check your connection and reload the page.";

fn waiting(tool: &Tool, heading: &str, done: f32, on_action: &Callback<Action>) -> Card {
    let text = match tool {
        Tool::Path => "Working out every step…",
        Tool::New(Wish::Daily(_)) => "Making today’s puzzle…",
        Tool::New(_) => "Making a puzzle…",
        _ => "Looking for the simplest step…",
    };
    Card {
        tone: "waiting",
        actions: Button::new("Cancel", send(on_action, Action::Close)).view(),
        ..Card::new(heading, html! { <>{ words(text) }{ progress("Progress", done) }</> })
    }
}

fn step_card(tool: &Tool, reading: &Reading, on_action: &Callback<Action>) -> Card {
    let card = reading_card(reading, &on_action.reform(Action::Turn));
    let next = match reading.stage() {
        Stage::Look => html! { <p class="nudge">{ "Press Hint again for the technique." }</p> },
        Stage::Technique => {
            html! { <p class="nudge">{ "Press Hint again for the reasoning." }</p> }
        }
        _ => Button::new("Apply", send(on_action, Action::Apply))
            .class("button primary apply")
            .view(),
    };
    let back = matches!(tool, Tool::Steps(_)).then(|| {
        Button::bare("Back to the list", Icon::Back, send(on_action, Action::ChooseStep(None)))
            .view()
    });
    Card { actions: html! { <>{ back }{ card.actions }{ next }</> }, ..card }
}

fn mistake_card(mistake: &Mistake, on_action: &Callback<Action>) -> Card {
    let wrong = match mistake.wrong.len() {
        0 => "",
        1 => "One of your digits is wrong. ",
        _ => "Some of your digits are wrong. ",
    };
    let struck = match mistake.struck.len() {
        0 => "",
        1 => "You have struck out a candidate that is true. ",
        _ => "You have struck out candidates that are true. ",
    };
    let mut text = [wrong, struck].concat();
    if mistake.is_shown {
        let cells: Vec<String> = mistake.cells().map(|cell| cell.to_string()).collect();
        text = format!("{text}Look at {}. ", cells.join(", "));
    }
    text += &match mistake.moves_ago {
        1 => "All was well one move ago.".to_owned(),
        moves => format!("All was well {moves} moves ago."),
    };
    let show = match mistake.is_shown {
        false => Button::new("Show where", send(on_action, Action::ShowMistake)),
        true => Button::new("Fix only that", send(on_action, Action::Mend)),
    };
    let rewind = Button::new("Go back to then", send(on_action, Action::Rewind))
        .primary()
        .icon(Icon::Restart);
    Card {
        tone: "trouble",
        actions: html! { <>{ show.view() }{ rewind.view() }</> },
        ..Card::new("There is a mistake", words(&text))
    }
}
