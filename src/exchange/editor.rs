//! Typing a puzzle in from paper, with a live verdict and repairs.

use nineset_exchange::{Request, Standing, Verdict};
use nineset_explain::{Mark, Role};
use nineset_game::{Action, Faces};
use nineset_grid::{Cell, CellSet, Digit, Grid, Position};
use yew::prelude::*;

use super::import::back_to_list;
use super::{Command, Message, Sender};
use crate::browser;
use crate::parts::{Board, Button, Icon, relay};

/// Where the typed cells wait, as a line of 81, in case the dialog closes or the tab reloads.
const DRAFT_KEY: &str = "nineset.draft.1";

/// A position and its title.
type Game = (Position, Option<String>);

#[derive(Clone, Copy)]
pub enum Edit {
    /// Writes a digit or a blank, and moves on.
    Type(Option<Digit>),
    /// Clears the cell, or the one before if this is blank.
    Back,
    Delete,
    Go(Cell),
    Walk(i8, i8),
    Repair(usize),
    Clear,
    /// Takes back a repair or a clearing.
    Revert,
}

#[derive(Default)]
pub(super) struct Editor {
    givens: Grid,
    /// The index of the cell to be typed: 81 after the last, so that a key too many does no harm.
    next: usize,
    /// Whether the player has reached the end, so that several solutions are a fault.
    is_complete: bool,
    /// What was imported, if the givens were not typed.
    imported: Option<Game>,
    before_change: Option<Grid>,
    verdict: Verdict,
    is_judged: bool,
    /// Whether Start was pressed before the verdict was in.
    wants_start: bool,
}

fn drafts() -> Option<web_sys::Storage> {
    gloo::utils::window().session_storage().ok()?
}

impl Editor {
    pub fn resumed() -> Self {
        let draft = drafts().and_then(|drafts| drafts.get_item(DRAFT_KEY).ok()??.parse().ok());
        let givens: Grid = draft.unwrap_or_default();
        Self {
            givens,
            next: givens.filled().last().map_or(0, |cell| cell.index() + 1),
            ..Self::default()
        }
    }

    pub fn mending(givens: Grid, at_fault: CellSet) -> Self {
        Self {
            givens,
            next: at_fault.first().map_or(0, Cell::index),
            is_complete: true,
            ..Self::default()
        }
    }

    pub fn checking(position: Position, title: Option<String>) -> Self {
        Self {
            givens: position.givens(),
            next: 81,
            is_complete: true,
            imported: Some((position, title)),
            ..Self::default()
        }
    }

    pub fn heading(&self) -> &'static str {
        if self.imported.is_some() { "Check this puzzle" } else { "Type in a puzzle" }
    }

    pub fn question(&self) -> Request {
        Request::Judge(self.givens, self.is_complete)
    }

    /// Makes an edit, and says whether it calls for a new verdict.
    pub fn edit(&mut self, edit: Edit) -> bool {
        let before = (self.givens, self.is_complete);
        let here = Cell::new(self.next);
        match (edit, here) {
            (Edit::Type(content), Some(cell)) => {
                self.givens[cell] = content;
                self.next += 1;
                self.is_complete |= self.next == 81;
            }
            (Edit::Type(_), None) => {}
            (Edit::Back, _) => {
                if here.is_none_or(|cell| self.givens[cell].is_none()) {
                    self.next = self.next.saturating_sub(1);
                }
                self.givens[Cell::at(self.next)] = None;
            }
            (Edit::Delete, _) => self.givens[Cell::at(self.next.min(80))] = None,
            (Edit::Go(cell), _) => self.next = cell.index(),
            (Edit::Walk(rows, columns), _) => {
                self.next = (self.next.min(80) as isize + isize::from(rows * 9 + columns))
                    .rem_euclid(81) as usize;
            }
            (Edit::Repair(index), _) => {
                self.givens = self.verdict.repairs.get(index).map_or(self.givens, |repair| repair.1)
            }
            (Edit::Clear, _) => {
                (self.givens, self.next, self.is_complete) = (Grid::EMPTY, 0, false)
            }
            (Edit::Revert, _) => self.givens = self.before_change.unwrap_or(self.givens),
        }
        if matches!(edit, Edit::Repair(_)) {
            let changed = Cell::all().filter(|&cell| self.givens[cell] != before.0[cell]);
            self.next =
                changed.max_by_key(|&cell| self.givens[cell]).map_or(self.next, Cell::index);
        }
        if before == (self.givens, self.is_complete) {
            return false;
        }
        self.before_change = matches!(edit, Edit::Repair(_) | Edit::Clear).then_some(before.0);
        (self.is_judged, self.wants_start) = (false, false);
        self.verdict.repairs.clear();
        if self.imported.is_none() {
            drafts().map(|drafts| drafts.set_item(DRAFT_KEY, &self.givens.to_string()));
        }
        true
    }

    /// The game, if the verdict allows one. Otherwise a final verdict is needed first.
    pub fn start(&mut self) -> Option<Game> {
        if self.is_judged && matches!(self.verdict.standing, Standing::Proper | Standing::Several) {
            return Some(self.game());
        }
        (self.is_complete, self.wants_start) = (true, true);
        None
    }

    /// Shows a verdict, and gives the game if it was only waiting for this one.
    pub fn receive(&mut self, verdict: Verdict) -> Option<Game> {
        (self.verdict, self.is_judged) = (verdict, true);
        (std::mem::take(&mut self.wants_start) && self.verdict.standing == Standing::Proper)
            .then(|| self.game())
    }

    pub fn note_failure(&mut self) {
        let headline = "The puzzle could not be checked".into();
        self.verdict = Verdict {
            headline,
            advice: "Reload the page; your typing is kept.".into(),
            ..Verdict::default()
        };
    }

    fn game(&self) -> Game {
        let mut position = Position::new(&self.givens);
        let Some((imported, title)) = self.imported.clone() else {
            drafts().map(|drafts| drafts.remove_item(DRAFT_KEY));
            return (position, None);
        };
        imported.entries().for_each(|entry| position.place(entry));
        // Candidates were struck for reasons that a changed given may have undone.
        (if imported.givens() == self.givens { imported } else { position }, title)
    }

    pub fn view(&self, send: Sender, is_from_list: bool) -> Html {
        let button =
            |label: AttrValue, edit| Button::new(label, send.on_press(Command::Edit(edit)));
        let Verdict { standing, headline, advice, marked, repairs } = &self.verdict;
        let (tone, role) = match standing {
            Standing::Empty | Standing::Unfinished => ("plain", Role::Base),
            Standing::Proper => ("good", Role::Base),
            Standing::NoSolution => ("bad", Role::Contradiction),
            Standing::Several => ("warn", Role::Blocker),
        };
        let cursor = Cell::at(self.next.min(80));
        let mut faces = Faces::of(&Position::new(&self.givens));
        faces[cursor].is_selected = self.next < 81;
        cursor.row().cells().for_each(|cell| faces[cell].is_peer = self.next < 81);
        self.givens.clashes().for_each(|cell| faces[cell].is_clash = true);
        let marks: Vec<_> = marked.map(|cell| Mark::Cells(CellSet::of(cell), role)).collect();
        let on_action = relay(send.0, move |action| match action {
            Action::Pick { cell, .. } => Some(edit_message(Edit::Go(cell))),
            Action::Focus(cell) if cell != cursor => Some(edit_message(Edit::Go(cell))),
            _ => None,
        });
        let repairs = repairs
            .iter()
            .enumerate()
            .map(|(index, repair)| button(repair.0.clone().into(), Edit::Repair(index)).view());
        let digits = Digit::all().map(|digit| {
            button(digit.to_string().into(), Edit::Type(Some(digit))).class("key").view()
        });
        let other = match self.before_change {
            Some(_) => button("Take that back".into(), Edit::Revert).icon(Icon::Undo).view(),
            None if is_from_list => back_to_list(send),
            None => button("Clear".into(), Edit::Clear).enabled(self.givens != Grid::EMPTY).view(),
        };
        let start = Button::new(
            if *standing == Standing::Several { "Start anyway" } else { "Start" },
            send.on_press(Command::Start),
        );
        let may_start =
            !self.is_judged || !matches!(standing, Standing::Empty | Standing::NoSolution);
        html! {
            <div class="exchange-desk" onkeydown={relay(send.0, key_message)}>
                <Board {faces} {marks} {cursor} {on_action} label="Givens" is_secondary=true />
                <div class="exchange-verdict" tabindex="0" role="group" aria-label="Verdict">
                    <div class="exchange-note" data-tone={tone}
                        role={if tone == "bad" { "alert" } else { "status" }}>
                        <h3>{ headline }</h3>
                        <p>{ advice }</p>
                    </div>
                    { for repairs }
                    <p class="nudge">{ "Keys: 1 to 9, Space or 0 for a blank, Backspace, arrows." }</p>
                </div>
                <div class="keypad" data-mode="digit" role="group" aria-label="Digits">
                    { for digits }
                    { button("Blank".into(), Edit::Type(None)).class("key").view() }
                    { Button::bare("Backspace", Icon::Erase, send.on_press(Command::Edit(Edit::Back))).class("key").view() }
                </div>
                <div class="actions even">{ other }{ start.primary().enabled(may_start).view() }</div>
            </div>
        }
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
