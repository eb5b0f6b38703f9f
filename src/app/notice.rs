//! Trouble that stays in view until it is dealt with.

use nineset_game::{Action, Notice, StoreError};
use yew::prelude::*;

use crate::parts::{Button, Icon, send};

pub fn view(notice: &Notice, on_action: &Callback<Action>, on_backup: Callback<()>) -> Html {
    let (text, fix) = match notice {
        Notice::Rules(unknown) => {
            (format!("In that link, {unknown}. Every rule is on instead."), None)
        }
        Notice::Store(error @ (StoreError::Blocked | StoreError::Full)) => {
            (error.to_string(), Some(Button::new("Save a backup", on_backup)))
        }
        Notice::Store(error) => (
            error.to_string(),
            Some(Button::new("Set it aside and save anew", send(on_action, Action::SetAside))),
        ),
    };
    html! {
        <div class="notice" role="alert">
            { Icon::Alert.view() }
            <p>{ text }{ " " }{ fix.map(|fix| fix.class("text").view()) }</p>
            { Button::bare("Dismiss", Icon::Close, send(on_action, Action::Dismiss)).view() }
        </div>
    }
}
