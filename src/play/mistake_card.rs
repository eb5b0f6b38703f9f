//! A mistake: first its kind, then on request its place, and the ways to repair it.

use nineset_coach::{Ask, Coach, Slips};
use nineset_explain::{Sentence, phrase};
use nineset_game::{Action, Session, View};
use yew::prelude::*;

use super::card::Card;
use super::questions;
use crate::parts::{Button, send, sentence};

/// More cells than this are left to the board to show.
const MOST_NAMED: usize = 4;

pub(super) fn card(
    session: &Session,
    slips: &Slips,
    on_action: &Callback<Action>,
    on_ask: &Callback<Ask>,
) -> Card {
    let listed = |cells| Sentence::list(cells, " and ");
    let place = match slips.cells() {
        _ if !slips.is_shown => Sentence::default(),
        cells if cells.len() > MOST_NAMED => phrase!("Look at the marked cells. "),
        cells => phrase!("Look at {listed(cells)}. "),
    };
    let since = slips.sound_at.map(|kept| since(session, kept)).unwrap_or_default();
    let text = phrase!("{kinds(slips, session.view())}{place}{since}");
    let first = match slips.is_shown {
        false => Button::new("Show where", send(on_action, Action::ShowMistake)),
        true => Button::new("Fix only that", send(on_action, Action::Mend)),
    };
    let rewind = slips
        .sound_at
        .map(|_| Button::new("Go back to then", send(on_action, Action::Rewind)).primary().view());
    let question = Coach::question_about(session, slips.wrong).filter(|_| slips.is_shown);
    Card {
        tone: "trouble",
        aside: question.map(|question| questions::button(question, on_ask)).unwrap_or_default(),
        actions: html! { <>{ first.view() }{ rewind }</> },
        ..Card::new("There is a mistake", html! { <p class="words">{ sentence(&text) }</p> })
    }
}

fn kinds(slips: &Slips, view: View) -> String {
    let (struck, lacking) = match view {
        View::Notes => (0, (slips.struck | slips.lacking).len()),
        _ => (slips.struck.len(), 0),
    };
    let by_count = |count: usize, one, many| ["", one, many][count.min(2)];
    [
        by_count(
            slips.wrong.len(),
            "One of your digits is wrong. ",
            "Some of your digits are wrong. ",
        ),
        by_count(
            struck,
            "You have struck out a candidate that is true, so it is missing from your notes. ",
            "You have struck out candidates that are true, so they are missing from your notes. ",
        ),
        by_count(
            lacking,
            "The true digit is missing from your notes in one cell. ",
            "The true digit is missing from your notes in some cells. ",
        ),
    ]
    .concat()
}

/// How long ago all was well, in changes that Undo would take back one by one.
fn since(session: &Session, kept: usize) -> String {
    let ends = session.game().changes().scan(0, |standing, change| {
        *standing += change.len();
        Some(*standing)
    });
    match ends.filter(|&end| end > kept).count() {
        0 | 1 => "All was well one move ago.".to_owned(),
        moves => format!("All was well {moves} moves ago; going back keeps your notes."),
    }
}
