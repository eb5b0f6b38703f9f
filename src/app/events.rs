//! Events that belong to the whole window.

use gloo::events::{EventListener, EventListenerOptions};
use nineset_game::{Action, Transport};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, KeyboardEvent};
use yew::Callback;

use super::message::{Message, SavesMessage};
use crate::browser;
use crate::exchange::Task;
use crate::popup::Popup;
use crate::saves::Saves;

type Handler = fn(&Event) -> Option<Message>;

const HANDLERS: [(&str, Handler); 11] = [
    ("keydown", key_down),
    ("keyup", |event| hold(event.dyn_ref()?)),
    ("blur", |_| Some(Message::Act(Action::Hold(None)))),
    ("paste", |event| import(event, &event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?)),
    ("dragover", allow_drop),
    ("drop", |event| import(event, &event.dyn_ref::<DragEvent>()?.data_transfer()?)),
    ("hashchange", |_| Some(Message::Navigated)),
    ("popstate", |_| Some(Message::Traversed)),
    ("storage", |_| Some(Message::Act(Action::StoreChanged))),
    ("visibilitychange", |_| Some(Message::Visibility)),
    ("pagehide", |_| Some(Message::Visibility)),
];

pub(super) fn listen(send: &Callback<Message>, saves: &Saves) -> Vec<EventListener> {
    let listen = |&(name, handler): &(&'static str, Handler)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
            if let Some(message) = (!event.default_prevented()).then(|| handler(event)).flatten() {
                send.emit(message);
            }
        })
    };
    HANDLERS.iter().map(listen).chain([guard_unsaved_moves(send.clone(), saves.clone())]).collect()
}

/// `boot.js` asks before it reloads the page, as for an update.
fn guard_unsaved_moves(send: Callback<Message>, saves: Saves) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(
        &gloo::utils::window(),
        "nineset:leaving",
        options,
        move |event| {
            if saves.has_unsaved_moves() {
                event.prevent_default();
                send.emit(Message::Saves(SavesMessage::KeptFromLeaving));
            }
        },
    )
}

fn key_down(event: &Event) -> Option<Message> {
    let event: &KeyboardEvent = event.dyn_ref()?;
    if browser::find("dialog[open], .studying, .veiled").is_some() {
        return None;
    }
    let message = match event.key().as_str() {
        "Shift" | "Control" | "Meta" => return hold(event),
        "?" => Message::Show(Some(Popup::Keys)),
        _ => Message::Act(match browser::key_action(event)? {
            Action::Walk { rows, columns, .. } if steers_path(event) => {
                let is_onward = rows + columns > 0;
                Action::Transport(if is_onward { Transport::Next } else { Transport::Previous })
            }
            action => action,
        }),
    };
    event.prevent_default();
    Some(message)
}

/// While the path is open, arrows step along it, unless they are exploring its board.
fn steers_path(event: &Event) -> bool {
    browser::find(".on-path").is_some() && browser::closest(event, "[role=grid]").is_none()
}

fn hold(event: &KeyboardEvent) -> Option<Message> {
    let is_modifier = matches!(event.key().as_str(), "Shift" | "Control" | "Meta");
    is_modifier.then(|| Message::Act(Action::Hold(browser::modifiers(event).mode())))
}

fn allow_drop(event: &Event) -> Option<Message> {
    event.prevent_default();
    None
}

fn import(event: &Event, data: &DataTransfer) -> Option<Message> {
    let text = data.get_data("text/plain").ok().filter(|text| !text.trim_ascii().is_empty());
    let task = match text {
        Some(_) if browser::is_in_text_field(event) => return None,
        Some(text) => Task::Text(text.into()),
        None => Task::File(data.files()?.get(0)?),
    };
    event.prevent_default();
    Some(Message::Show(Some(Popup::Exchange(task))))
}
