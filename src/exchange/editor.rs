//! The editor's board, verdict and keys.

use nineset_exchange::{Edit, Editor, Standing, Verdict};
use nineset_explain::{Mark, Role};
use nineset_game::{Action, Faces};
use nineset_grid::{Cell, CellSet, Digit, Grid, Position};
use yew::prelude::*;

use super::import::back_to_list;
use super::message::{Command, Message, Sender};
use crate::browser;
use crate::parts::{Board, Button, Icon, relay};

/// Where the typed cells wait, in case the dialog closes or the tab reloads.
const DRAFT_KEY: &str = "nineset.draft.1";

fn drafts() -> Option<web_sys::Storage> {
    gloo::utils::window().session_storage().ok()?
}

pub fn resumed() -> Editor {
    let saved = drafts().and_then(|drafts| drafts.get_item(DRAFT_KEY).ok()?);
    Editor::resumed(&saved.unwrap_or_default())
}

pub fn save(editor: &Editor) {
    editor.saved().zip(drafts()).map(|(draft, drafts)| drafts.set_item(DRAFT_KEY, &draft));
}

/// Forgets the draft, if it is what this editor holds.
pub fn discard(editor: &Editor) {
    editor.saved().and(drafts()).map(|drafts| drafts.remove_item(DRAFT_KEY));
}

fn button(label: impl Into<AttrValue>, edit: Edit, send: Sender) -> Button {
    Button::new(label, send.on_press(Command::Edit(edit)))
}

pub fn view(editor: &Editor, send: Sender, is_from_list: bool) -> Html {
    let digits = Digit::all()
        .map(|digit| button(digit.to_string(), Edit::Type(Some(digit)), send).class("key").view());
    let key = |label, icon, edit| Button::bare(label, icon, send.on_press(Command::Edit(edit)));
    let shift =
        |label, edit| button(label, edit, send).class("key shift").enabled(editor.can_shift());
    let other = if editor.can_revert() {
        button("Take that back", Edit::Revert, send).icon(Icon::Undo).view()
    } else if is_from_list {
        back_to_list(send)
    } else {
        button("Clear", Edit::Clear, send).enabled(editor.givens() != Grid::EMPTY).view()
    };
    let start = Button::new(
        if editor.verdict().standing == Standing::Several { "Start anyway" } else { "Start" },
        send.on_press(Command::Start),
    );
    html! {
        <div class="exchange-desk" onkeydown={relay(send.0, key_message)}>
            { board(editor, send) }
            { verdict(editor, send) }
            <div class="keypad" data-mode="digit" role="group" aria-label="Digits">
                { for digits }
                { button("Blank", Edit::Type(None), send).class("key").view() }
                { key("Backspace", Icon::Erase, Edit::Back).class("key").view() }
                { shift("Insert cell", Edit::Insert).view() }
                { shift("Remove cell", Edit::Remove).view() }
            </div>
            <div class="actions even">{ other }{ start.primary().enabled(editor.can_start()).view() }</div>
        </div>
    }
}

fn board(editor: &Editor, send: Sender) -> Html {
    let Verdict { differing, suspects, .. } = editor.verdict();
    let mut faces = Faces::of(&Position::new(&editor.givens()));
    if let Some(cursor) = editor.cursor() {
        faces[cursor].is_selected = true;
        cursor.row().cells().for_each(|cell| faces[cell].is_peer = true);
    }
    editor.givens().clashes().for_each(|cell| faces[cell].is_clash = true);
    let each = |cells: CellSet, role| cells.map(move |cell| Mark::Cells(CellSet::of(cell), role));
    let marks: Vec<_> =
        each(*differing, Role::Blocker).chain(each(*suspects, Role::Contradiction)).collect();
    let cursor = editor.cursor().unwrap_or(Cell::at(80));
    let on_action = relay(send.0, move |action| match action {
        Action::Pick { cell, .. } => Some(edit_message(Edit::Go(cell))),
        Action::Focus(cell) if cell != cursor => Some(edit_message(Edit::Go(cell))),
        _ => None,
    });
    html! { <Board {faces} {marks} {cursor} {on_action} label="Givens" is_secondary=true /> }
}

fn verdict(editor: &Editor, send: Sender) -> Html {
    let Verdict { standing, headline, advice, check, repairs, .. } = editor.verdict();
    let tone = match standing {
        Standing::Empty | Standing::Unfinished => "plain",
        Standing::Proper => "good",
        Standing::NoSolution => "bad",
        Standing::Several => "warn",
    };
    // A clash shows its own cells, and needs no repairs to be mended.
    let is_stuck = *standing == Standing::NoSolution
        && !editor.is_complete()
        && editor.givens().clashes().is_empty();
    let repair = |(index, (words, _)): (usize, &(String, Grid))| {
        button(words.clone(), Edit::Repair(index), send).view()
    };
    html! {
        <div class="exchange-verdict" tabindex="0" role="group" aria-label="Verdict">
            <div class="exchange-note" data-tone={tone} role={if tone == "bad" { "alert" } else { "status" }}>
                <h3>{ headline }</h3>
                <p class="exchange-advice">{ advice }</p>
                if !repairs.is_empty() {
                    <p class="exchange-check">{ check }</p>
                }
            </div>
            if !repairs.is_empty() {
                <div class="exchange-repairs">{ for repairs.iter().enumerate().map(repair) }</div>
            } else if is_stuck {
                { button("The rest is blank: find the slip", Edit::Finish, send).class("text").view() }
            } else {
                <p class="nudge">
                    { "Keys: 1 to 9, Space or 0 for a blank, Backspace, arrows. + inserts a cell; End returns." }
                </p>
            }
        </div>
    }
}

fn edit_message(edit: Edit) -> Message {
    Message::Do(Command::Edit(edit))
}

fn key_message(event: KeyboardEvent) -> Option<Message> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let is_on_button = browser::closest(&event, "button").is_some();
    let message = match (event.key().as_str(), browser::key_action(&event)) {
        (" " | "Enter", _) if is_on_button => return None,
        ("Enter", _) => Message::Do(Command::Start),
        ("Backspace", _) => edit_message(Edit::Back),
        ("Insert" | "+", None) => edit_message(Edit::Insert),
        ("Delete", _) if event.shift_key() => edit_message(Edit::Remove),
        ("End", _) if !event.code().starts_with("Numpad") => edit_message(Edit::GoOn),
        ("Delete", _) => edit_message(Edit::Delete),
        (_, Some(Action::Type(digit, _))) => edit_message(Edit::Type(Some(digit))),
        (" " | "." | "," | "-" | "_" | "*" | "x", _) | (_, Some(Action::Erase)) => {
            edit_message(Edit::Type(None))
        }
        (_, Some(Action::Walk { rows, columns, .. })) => edit_message(Edit::Walk(rows, columns)),
        _ => return None,
    };
    event.prevent_default();
    Some(message)
}
