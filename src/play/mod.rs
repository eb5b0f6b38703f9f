//! The game's screen.

mod clock;
mod controls;
mod header;
mod home;
mod panel;
mod path;
mod timeline;
mod tools;

use nineset_game::{Action, Beat, Content, Tool};
use yew::prelude::*;

pub(crate) use clock::format_time;
pub(crate) use header::{game_title, header};

use crate::app::Ui;
use crate::browser;
use crate::parts::{Board, Button, Icon};

pub(crate) fn screen(ui: Ui) -> Html {
    let session = ui.session;
    let is_on_path = *session.tool() == Tool::Path;
    let state = match session.content() {
        Content::Path(player) if player.beat() == Beat::Backtrack => "path rewinding",
        Content::Path(_) => "path",
        _ if session.sheet().grid().is_solved() => "solved",
        _ => "",
    };
    let toggle_path =
        if is_on_path { Action::Close } else { Action::OpenPath(session.path_options()) };
    let path = Button::new("Solution path", ui.act(toggle_path)).icon(Icon::Path);
    let hint = Button::new("Hint", ui.act(Action::Hint)).icon(Icon::Hint);
    let dock = if is_on_path { path::controls(ui) } else { controls::view(ui) };
    html! {
        <main class={if is_on_path { "game on-path" } else { "game" }}>
            <Board faces={session.faces()} marks={session.marks()} cursor={session.cursor()}
                class={state} on_action={ui.actions()} />
            <div class="side">
                { panel::view(ui) }
                { path::step_list(ui) }
                <div class="helpers">
                    { path.pressed(is_on_path).view() }
                    { hint.class("button hint").view() }
                </div>
                <div class="dock">{ dock }</div>
            </div>
        </main>
    }
}

/// Scrolls the lists of steps and links, and never the page, to their current entries.
pub(crate) fn keep_current_in_view() {
    for (list, entry) in [
        (".step-list", ".step-list [aria-current]"),
        (".game .scrolls:has(.outline)", ".game .outline [aria-current]"),
    ] {
        if let (Some(list), Some(entry)) = (browser::find(list), browser::find(entry)) {
            let (frame, entry) =
                (list.get_bounding_client_rect(), entry.get_bounding_client_rect());
            if entry.top() < frame.top() || entry.bottom() > frame.bottom() {
                let shift = entry.top() - frame.top() - (frame.height() - entry.height()) / 2.0;
                list.set_scroll_top(list.scroll_top() + shift as i32);
            }
        }
    }
}
