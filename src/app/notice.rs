//! Trouble that stays in view until it is dealt with.

use nineset_game::{Action, Notice, Session, StoreError};
use nineset_grid::text::counted;
use yew::prelude::*;

use super::keeper::Keeper;
use super::message::SavesMessage;
use crate::parts::{Button, Icon, send};

const UNSAVED: &str = "Your latest moves could not be saved, and reloading would lose them. \
                       Save a backup, update, and then restore it under My games.";

/// The most pressing notice, if there is one.
pub fn view(
    session: &Session,
    keeper: &Keeper,
    on_action: &Callback<Action>,
    on_saves: &Callback<SavesMessage>,
) -> Option<Html> {
    let (saves, done) = (keeper.saves.clone(), on_saves.reform(SavesMessage::BackedUp));
    let backup =
        Button::new("Save a backup", Callback::from(move |()| saves.download_backup(done.clone())));
    if keeper.was_kept_from_leaving {
        return Some(bar(UNSAVED, vec![backup], send(on_saves, SavesMessage::BackedUp(true))));
    }
    let dismiss = send(on_action, Action::Dismiss);
    match session.notice() {
        Some(Notice::Rules(unknown)) => Some(bar(
            &format!("In that link, {unknown}. Every rule is on instead."),
            Vec::new(),
            dismiss,
        )),
        // Moving old games to the database may be about to make room.
        Some(Notice::Store(StoreError::Full)) if !keeper.has_tidied => None,
        Some(Notice::Store(error @ (StoreError::Blocked | StoreError::Full))) => {
            Some(bar(&error.to_string(), vec![backup], dismiss))
        }
        Some(Notice::Store(error)) => {
            let set_aside =
                Button::new("Set it aside and save anew", send(on_action, Action::SetAside));
            Some(bar(&error.to_string(), vec![set_aside], dismiss))
        }
        None if keeper.put_off == Some(session.game().id()) => None,
        None => other_history(session, on_saves),
    }
}

/// What the importer said of the game with this id, while that is on the board.
pub fn remark(
    (text, id): &(String, String),
    session: &Session,
    on_action: &Callback<Action>,
) -> Option<Html> {
    (*id == session.game().id()).then(|| bar(text, Vec::new(), send(on_action, Action::Dismiss)))
}

fn other_history(session: &Session, on_saves: &Callback<SavesMessage>) -> Option<Html> {
    let open = 81 - session.game().other_boards().first()?.grid().filled().len();
    let text = format!(
        "This game has another version, played elsewhere, with {} to go.",
        counted(open, "cell")
    );
    let choices = vec![
        Button::new("Switch to that one", send(on_saves, SavesMessage::SwitchHistory)),
        Button::new("Keep only this one", send(on_saves, SavesMessage::DropHistories)),
    ];
    Some(bar(&text, choices, send(on_saves, SavesMessage::PutOffHistories)))
}

fn bar(text: &str, fixes: Vec<Button>, on_dismiss: Callback<()>) -> Html {
    html! {
        <div class="notice" role="alert">
            { Icon::Alert.view() }
            <p>{ text } for fix in fixes { { " " }{ fix.class("text").view() } }</p>
            { Button::bare("Dismiss", Icon::Close, on_dismiss).view() }
        </div>
    }
}
