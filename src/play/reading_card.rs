//! A step that is being read, as a card.

use nineset_game::{Reading, Route, Stage, Turn};
use yew::prelude::*;

use super::card::Card;
use crate::parts::{Icon, link_controls, reading_text};

/// The words and controls of a reading, under its technique's name once that has been told.
pub(super) fn reading_card(reading: &Reading, on_turn: &Callback<Turn>) -> Card {
    let explanation = reading.explanation();
    let is_named = reading.stage() != Stage::Look;
    let lesson = explanation.technique.filter(|_| is_named);
    let lesson =
        lesson.map(|technique| lesson_link(technique.name(), Route::lesson(technique).href()));
    Card {
        aside: lesson.unwrap_or_default(),
        actions: link_controls(reading, on_turn),
        ..Card::new(
            if is_named { &explanation.title } else { "Where to look" },
            reading_text(reading, on_turn),
        )
    }
}

pub(super) fn lesson_link(topic: &str, href: String) -> Html {
    let name = format!("Learn: {topic}");
    html! { <a class="round" {href} title={name.clone()} aria-label={name}>{ Icon::Book.view() }</a> }
}
