//! The editor's board, verdict and keys.

use nineset_explain::{Mark, Role};
use nineset_grid::{Cell, CellSet, Digit, Grid, Position};
use nineset_model::Message;
use nineset_model::board::{BoardEvent, BoardView, Input};
use nineset_model::import::{Bring, Edit, Editor, Standing, Unsure, Verdict};
use yew::prelude::*;

use super::collection::back_to_list;
use crate::platform::{self, language};
use crate::ui::{BoardElement, Button, Icon, relay, send};

fn button(label: impl Into<AttrValue>, edit: Edit, on: &Callback<Message>) -> Button {
    Button::new(label, send(on, edit))
}

pub fn view(editor: &Editor, is_from_list: bool, on: &Callback<Message>) -> Html {
    let digits = Digit::all()
        .map(|digit| button(digit.to_string(), Edit::Type(Some(digit)), on).class("key").view());
    let key = |label, icon, edit: Edit| Button::bare(label, icon, send(on, edit));
    let shift =
        |label, edit| button(label, edit, on).class("key shift").enabled(editor.can_shift());
    let other = if editor.can_revert() {
        button(say!("import-take-that-back"), Edit::Revert, on).icon(Icon::Undo).view()
    } else if is_from_list {
        back_to_list(on)
    } else {
        button(say!("import-clear"), Edit::Clear, on).enabled(editor.givens() != Grid::EMPTY).view()
    };
    let start = Button::new(
        if editor.verdict().standing == Standing::Several {
            say!("import-start-anyway")
        } else {
            say!("import-start")
        },
        send(on, Bring::Start),
    );
    html! {
        <div class="exchange-desk" onkeydown={relay(on, key_message)}>
            { board(editor, on) }
            { verdict(editor, on) }
            <div class="keypad" data-mode="digit" role="group" aria-label={say!("import-digits")}>
                { for digits }
                { button(say!("import-blank"), Edit::Type(None), on).class("key").view() }
                { key(say!("import-backspace"), Icon::Erase, Edit::Back).class("key").view() }
                { shift(say!("import-insert-cell"), Edit::Insert).view() }
                { shift(say!("import-remove-cell"), Edit::Remove).view() }
            </div>
            <div class="actions even">{ other }{ start.primary().enabled(editor.can_start()).view() }</div>
        </div>
    }
}

fn board(editor: &Editor, on: &Callback<Message>) -> Html {
    let Verdict { differing, suspects, .. } = editor.verdict();
    let mut view = BoardView::of(&Position::new(&editor.givens()));
    if let Some(cursor) = editor.cursor() {
        view[cursor].is_selected = true;
        cursor.row().cells().for_each(|cell| view[cell].is_peer = true);
    }
    editor.givens().clashes().for_each(|cell| view[cell].is_clash = true);
    let each = |cells: CellSet, role| cells.map(move |cell| Mark::Cells(CellSet::of(cell), role));
    let unsure = editor.unsure.into_iter().flat_map(|it| each(it.cells, Role::Fin));
    let marks: Vec<_> = unsure
        .chain(each(*differing, Role::Blocker))
        .chain(each(*suspects, Role::Contradiction))
        .collect();
    let cursor = editor.cursor().unwrap_or(Cell::at(80));
    let on_event = relay(on, move |event| match event {
        BoardEvent::Pick { cell, .. } => Some(Edit::Go(cell).into()),
        BoardEvent::Focus(cell) if cell != cursor => Some(Edit::Go(cell).into()),
        _ => None,
    });
    html! { <BoardElement {view} {marks} {cursor} {on_event} label={say!("import-givens")} is_secondary=true /> }
}

fn verdict(editor: &Editor, on: &Callback<Message>) -> Html {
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
    let repair = |(index, (words, _)): (usize, &(_, Grid))| {
        button(language::text(words), Edit::Repair(index), on).view()
    };
    html! {
        <div class="exchange-verdict" tabindex="0" role="group" aria-label={say!("import-verdict")}>
            if let Some(Unsure { page, cells, .. }) = editor.unsure {
                <p class="exchange-note" data-tone="warn" role="status">{ say!("import-unsure", cells, page) }</p>
            }
            <div class="exchange-note" data-tone={tone} role={if tone == "bad" { "alert" } else { "status" }}>
                <h3>{ language::text(headline) }</h3>
                <p>{ language::text(if repairs.is_empty() { advice } else { check }) }</p>
            </div>
            if !repairs.is_empty() {
                <div class="exchange-repairs">{ for repairs.iter().enumerate().map(repair) }</div>
                <p class="exchange-advice">{ language::text(advice) }</p>
            } else if is_stuck {
                { button(say!("import-rest-blank-find-slip"), Edit::Finish, on).class("text").view() }
            } else {
                <p class="nudge">
                    { say!("import-keys-1-9-space") }
                </p>
            }
        </div>
    }
}

fn key_message(event: KeyboardEvent) -> Option<Message> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let is_on_button = platform::closest(&event, "button").is_some();
    let message = match (event.key().as_str(), platform::key_input(&event)) {
        (" " | "Enter", _) if is_on_button => return None,
        ("Enter", _) => Bring::Start.into(),
        ("Backspace", _) => Edit::Back.into(),
        ("Insert" | "+", None) => Edit::Insert.into(),
        ("Delete", _) if event.shift_key() => Edit::Remove.into(),
        ("End", _) if !event.code().starts_with("Numpad") => Edit::GoOn.into(),
        ("Delete", _) => Edit::Delete.into(),
        (_, Some(Input::Type(digit, _))) => Edit::Type(Some(digit)).into(),
        (" " | "." | "," | "-" | "_" | "*" | "x", _) | (_, Some(Input::Erase)) => {
            Edit::Type(None).into()
        }
        (_, Some(Input::Walk { rows, columns, .. })) => Edit::Walk(rows, columns).into(),
        _ => return None,
    };
    event.prevent_default();
    Some(message)
}
