//! A file that holds everything.

use nineset_game::{Action, Restored, Store};
use yew::prelude::*;

use super::{Popup, games, heading};
use crate::app::{Message, Ui};
use crate::browser::files;
use crate::parts::{Button, Icon};
use crate::study;

/// Far more than any browser's storage holds.
const LARGEST_FILE: f64 = 20e6;

pub(crate) fn save_backup(ui: Ui) -> Callback<()> {
    let store = ui.session.store().clone();
    Callback::from(move |()| {
        files::download("nineset-backup.txt", "text/plain", &store.backup());
    })
}

pub(super) fn view(ui: Ui) -> Html {
    let (store, link) = (ui.session.store().clone(), ui.link.clone());
    let on_read = Callback::from(move |bytes: Option<Vec<u8>>| {
        let outcome = restore(&store, &bytes.unwrap_or_default());
        link.send_message(Message::Act(Action::StoreChanged));
        link.send_message(Message::Show(Some(Popup::Games(Some(outcome.into()), games::PAGE))));
    });
    let onchange = Callback::from(move |event: Event| match files::picked(&event) {
        Some(file) if file.size() <= LARGEST_FILE => files::read(&file, on_read.clone()),
        Some(_) => on_read.emit(None),
        None => {}
    });
    html! {
        <>
            { heading("Backup") }
            <p class="nudge">
                { "Everything is kept in this browser alone. A backup holds your games, settings \
                   and progress; restoring one adds to what is here." }
            </p>
            <div class="actions even">
                { Button::new("Save a backup", save_backup(ui)).icon(Icon::Download).view() }
                <label class="button">
                    { Icon::Upload.view() }{ "Restore a backup" }
                    <input class="unseen" type="file" {onchange} />
                </label>
            </div>
        </>
    }
}

fn restore(store: &Store, file: &[u8]) -> String {
    match store.restore(&String::from_utf8_lossy(file), study::RECORDS) {
        Err(error) => error.to_string(),
        Ok(Restored { games: 1, skipped: 0 }) => "Restored 1 game.".into(),
        Ok(Restored { games, skipped: 0 }) => format!("Restored {games} games."),
        Ok(Restored { games, skipped }) => format!(
            "Games restored: {games}. Entries left out, as damaged, newer or without room: \
             {skipped}."
        ),
    }
}
