//! The explanation beside the board. Its room is reserved, so nothing jumps.

use nineset_game::{Action, Content, Mistake, Notice, Reading, Stage, StoreError, Tool, Wish};
use yew::prelude::*;

use super::{home, path, tools};
use crate::app::Ui;
use crate::dialogs::save_backup;
use crate::parts::{Button, Icon, link_controls, progress, reading_text, sentence};
use crate::study::lesson_href;

/// What the panel holds.
#[derive(Default)]
pub(super) struct Card {
    pub tone: &'static str,
    pub title: String,
    /// Follows the title.
    pub aside: Html,
    pub body: Html,
    pub actions: Html,
}

impl Card {
    pub fn new(title: &str, body: Html) -> Self {
        Self { title: title.to_owned(), body, ..Self::default() }
    }
}

pub(super) fn words(text: &str) -> Html {
    html! { <p class="words">{ text }</p> }
}

pub(super) fn view(ui: Ui) -> Html {
    let is_open = *ui.session.tool() != Tool::None;
    let is_playing = matches!(ui.session.content(), Content::Path(player) if player.is_playing());
    let Card { tone, title, aside, body, actions } =
        if is_open { card(ui) } else { home::card(ui) };
    let close = Button::bare("Close", Icon::Close, ui.act(Action::Close)).class("round close");
    let close = is_open.then(|| close.view());
    html! {
        <section class="panel" data-tone={tone} aria-label="Explanation" tabindex="-1">
            { ui.session.notice().map(|notice| notice_view(ui, notice)) }
            <div class="told" aria-live={if is_playing { "off" } else { "polite" }}>
                <div class="panel-head"><h2>{ title }</h2>{ aside }{ close }</div>
                <div class="scrolls" tabindex="0">{ body }</div>
            </div>
            <div class="panel-actions">{ actions }</div>
        </section>
    }
}

fn card(ui: Ui) -> Card {
    let heading = match ui.session.tool() {
        Tool::None | Tool::Hint => "Hint",
        Tool::Check => "Check",
        Tool::Stepper(_) => "Rule stepper",
        Tool::Steps(_) => "Steps available now",
        Tool::Shadow(_) => "Shadow tool",
        Tool::Path => "The solution path",
        Tool::New(_) => "New game",
    };
    match ui.session.content() {
        Content::Nothing => Card::new(heading, tools::introduction(ui)),
        Content::Note(frame) => {
            Card::new(heading, html! { <p class="words">{ sentence(&frame.sentence) }</p> })
        }
        Content::Waiting { done, .. } => waiting(ui, heading, *done),
        Content::Failed => Card {
            tone: "trouble",
            actions: Button::new("Try again", ui.act(Action::Retry)).primary().view(),
            ..Card::new(heading, words(FAILURE))
        },
        Content::Mistake(mistake) => mistake_card(ui, mistake),
        Content::Step { reading, .. } => step_card(ui, reading),
        Content::Path(player) => path::card(ui, player),
    }
}

const FAILURE: &str = "The solver stopped, and did not start again. Your game is safe. If trying \
                       again does not help, check your connection and reload the page.";

fn waiting(ui: Ui, heading: &str, done: f32) -> Card {
    let text = match ui.session.tool() {
        Tool::Path => "Working out every step…",
        Tool::New(Wish::Daily(_)) => "Making today’s puzzle…",
        Tool::New(_) => "Making a puzzle…",
        _ => "Looking for the simplest step…",
    };
    Card {
        tone: "waiting",
        actions: Button::new("Cancel", ui.act(Action::Close)).view(),
        ..Card::new(heading, html! { <>{ words(text) }{ progress("Progress", done) }</> })
    }
}

/// The words and controls of a reading, under its technique's name once that has been told.
pub(super) fn reading_card(ui: Ui, reading: &Reading) -> Card {
    let on_turn = ui.actions().reform(Action::Turn);
    let explanation = reading.explanation();
    let is_named = reading.stage() != Stage::Look;
    let lesson = explanation.technique.filter(|_| is_named);
    let lesson = lesson.map(|technique| lesson_link(technique.name(), lesson_href(technique)));
    Card {
        aside: lesson.unwrap_or_default(),
        actions: link_controls(reading, &on_turn),
        ..Card::new(
            if is_named { &explanation.title } else { "Where to look" },
            reading_text(reading, &on_turn),
        )
    }
}

pub(super) fn lesson_link(topic: &str, href: String) -> Html {
    let name = format!("Learn: {topic}");
    html! { <a class="round" {href} title={name.clone()} aria-label={name}>{ Icon::Book.view() }</a> }
}

fn step_card(ui: Ui, reading: &Reading) -> Card {
    let card = reading_card(ui, reading);
    let next = match reading.stage() {
        Stage::Look => html! { <p class="nudge">{ "Press Hint again for the technique." }</p> },
        Stage::Technique => {
            html! { <p class="nudge">{ "Press Hint again for the reasoning." }</p> }
        }
        _ => Button::new("Apply", ui.act(Action::Apply)).class("button primary apply").view(),
    };
    let back = matches!(ui.session.tool(), Tool::Steps(_)).then(|| {
        Button::bare("Back to the list", Icon::Back, ui.act(Action::ChooseStep(None))).view()
    });
    Card { actions: html! { <>{ back }{ card.actions }{ next }</> }, ..card }
}

fn mistake_card(ui: Ui, mistake: &Mistake) -> Card {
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
        false => Button::new("Show where", ui.act(Action::ShowMistake)),
        true => Button::new("Fix only that", ui.act(Action::Mend)),
    };
    let rewind =
        Button::new("Go back to then", ui.act(Action::Rewind)).primary().icon(Icon::Restart);
    Card {
        tone: "trouble",
        actions: html! { <>{ show.view() }{ rewind.view() }</> },
        ..Card::new("There is a mistake", words(&text))
    }
}

fn notice_view(ui: Ui, notice: &Notice) -> Html {
    let (text, fix) = match notice {
        Notice::Rules(unknown) => {
            (format!("In that link, {unknown}. Every rule is on instead."), None)
        }
        Notice::Store(error @ (StoreError::Blocked | StoreError::Full)) => {
            (error.to_string(), Some(Button::new("Save a backup", save_backup(ui))))
        }
        Notice::Store(error) => (
            error.to_string(),
            Some(Button::new("Set it aside and save anew", ui.act(Action::SetAside))),
        ),
    };
    html! {
        <div class="notice" role="alert">
            { Icon::Alert.view() }
            <p>{ text }{ " " }{ fix.map(|fix| fix.class("text").view()) }</p>
            { Button::bare("Dismiss", Icon::Close, ui.act(Action::Dismiss)).view() }
        </div>
    }
}
