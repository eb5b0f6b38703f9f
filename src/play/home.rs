//! What the panel shows when nothing is being explained.

use nineset_archive::Finished;
use nineset_coach::{Coach, Habit};
use nineset_game::bookkeeper_counts;
use nineset_game::{Action, Lane, Mode, Move, Origin, Preference, Session, View};
use nineset_grid::Digit;
use nineset_proof::Level;
use yew::prelude::*;

use super::card::{Card, words};
use super::finish;
use super::level_line::LevelLine;
use crate::labels::game_title;
use crate::parts::{Button, Icon, bookkeeper_lines, key_list, progress, send};
use crate::popup::Popup;

const ALL_GIVEN: &str = "Every cell of this grid is a given, and it breaks no rule. Your other \
                         games are in the menu, under My games.";

/// The few that are shown where there is room and a keyboard.
const FIRST_KEYS: [(&str, &str); 3] =
    [("Corner mark", "Shift 1–9"), ("Centre mark", "Ctrl 1–9"), ("All keys", "?")];

pub(super) fn card(
    session: &Session,
    on_action: &Callback<Action>,
    on_show: &Callback<Popup>,
) -> Card {
    let game = session.game();
    if session.sheet().grid().is_solved() {
        return match Finished::of(game).filter(|_| !game.is_filled_in()) {
            None if game.givens.is_solved() => Card::new("Already complete", words(ALL_GIVEN)),
            None => {
                Card::new("Filled in", words("This is the solution. Undo brings your game back."))
            }
            Some(finished) => finish::card(game, finished, session.settings(), on_action, on_show),
        };
    }
    let subtitle = |text: &str| html! { <p class="subtitle">{ text }</p> };
    let rating = match game.rating.clone() {
        Some(rating) => html! { <><LevelLine key={game.givens.to_string()} {rating} /></> },
        None if session.is_improper() => subtitle("It does not have exactly one solution"),
        None if session.wanted(Lane::Rating).is_none() => {
            subtitle(game.level().map_or("", Level::name))
        }
        None => subtitle(game.level().map_or("Working out its level…", Level::name)),
    };
    let title =
        game_title(&game.givens, &game.origin, game.level()).unwrap_or_else(|| match game.origin {
            Origin::Generated(_) if game.moves().is_empty() => "A fresh puzzle".into(),
            _ => "Your puzzle".into(),
        });

    let guide = match (session.chosen_mode(), session.view()) {
        (Mode::Colour | Mode::Tint, _) => colouring(session, on_action),
        (_, View::Bookkeeper) => bookkeeping(session),
        _ => words(aftermath(session).unwrap_or_else(|| advice(session))),
    };
    let (open, at_first) = (session.position().open().len(), 81 - game.givens.filled().len());
    let done = 1.0 - open as f32 / at_first.max(1) as f32;
    let actions = match session.view() {
        View::Bookkeeper => {
            let shadow =
                Button::new("Shadow tool", send(on_action, Action::Shadow(Default::default())));
            shadow.icon(Icon::Shadow).view()
        }
        _ => html! {
            <>
                { progress("Cells filled", done.max(f32::MIN_POSITIVE)) }
                <p class="nudge">{ format!("{open} to go") }</p>
            </>
        },
    };
    let body = html! { <>{ rating }{ guide }{ key_list(&FIRST_KEYS) }</> };
    Card { tone: "home", title, body, actions, ..Card::default() }
}

/// What a player could miss about the latest change.
fn aftermath(session: &Session) -> Option<&'static str> {
    let game = session.game();
    let mut changes = game.changes().rev();
    let (latest, has_earlier) = (changes.next().unwrap_or_default(), changes.next().is_some());
    match latest {
        _ if game.can_redo() => Some("Redo brings back what has been undone."),
        [Move::Load { place, remove }] if place.is_empty() && remove.is_empty() => {
            Some("The board is clear. Undo brings your game back.")
        }
        [Move::Load { .. }, ..] if has_earlier => {
            Some("This position has just been opened. Undo brings back your own.")
        }
        [.., Move::Step { place: None, .. }] if Coach::habit(session) != Habit::Full => {
            Some("The removal is made, and hints will remember it. Auto notes shows what is left.")
        }
        _ => None,
    }
}

fn advice(session: &Session) -> &'static str {
    match session.chosen_mode() {
        _ if session.position().open().is_empty() => {
            "The grid is full, but something is wrong. A hint will help you find it."
        }
        Mode::Corner | Mode::Centre if session.view() != View::Notes => {
            "Press a digit to strike it out of the selected cells, and again to bring it back."
        }
        Mode::Corner => "Corner marks note where in a box a digit might go.",
        Mode::Centre => "Digits now go in small, as notes of what a cell might hold.",
        _ if session.settings().has(Preference::DigitFirst) => "Pick a digit, then its cells.",
        _ if session.game().finish.is_some() => {
            "You have solved this one before. That time stands, so the clock has stopped."
        }
        _ if session.game().moves().is_empty() => {
            "Fill every row, column and box with 1 to 9. Pick a cell, then a digit."
        }
        _ => "Stuck? A hint shows where to look before it tells you anything.",
    }
}

#[inline(never)] // It loads later.
fn colouring(session: &Session, on_action: &Callback<Action>) -> Html {
    let target = |label, mode| {
        let button = Button::new(label, send(on_action, Action::SetMode(mode)));
        button.class("chip").pressed(session.chosen_mode() == mode).view()
    };
    html! {
        <>
            <div class="chips" role="group" aria-label="What to colour">
                { target("Colour cells", Mode::Colour) }
                { target("Colour candidates", Mode::Tint) }
            </div>
            if session.chosen_mode() == Mode::Tint {
                <div class="swatches" role="group" aria-label="Colour">
                    for colour in Digit::all() {
                        <button type="button" data-colour={colour.to_string()}
                            aria-label={crate::parts::COLOUR_NAMES[colour.index()]}
                            aria-pressed={if colour == session.brush() { "true" } else { "false" }}
                            onclick={on_action.reform(move |_| Action::SetBrush(colour))} />
                    }
                </div>
            }
        </>
    }
}

/// The selected cell's two lines, large enough to read on any screen.
#[inline(never)] // It loads later.
fn bookkeeping(session: &Session) -> Html {
    let position = session.position();
    let Some(cell) = (session.selection() & position.open()).single() else {
        return words(
            "Under each candidate: how many other cells have it in the cell’s row, column or \
             box, whichever is fewest. A 0 marks an Only Candidate.",
        );
    };
    html! {
        <div class="ledger">
            <p>{ format!("Candidates of {cell}") }<br />{ "Fewest rivals" }</p>
            { bookkeeper_lines(position.candidates(cell), bookkeeper_counts(position, cell)) }
        </div>
    }
}
