//! A file that holds everything.

use nineset_game::{Restored, Store};
use yew::prelude::*;

use crate::browser::files;
use crate::parts::{Button, Icon};
use crate::{review, study};

/// Far more than any browser's storage holds.
const LARGEST_FILE: f64 = 20e6;

pub fn save_backup(store: &Store) -> Callback<()> {
    let store = store.clone();
    Callback::from(move |()| {
        files::download("nineset-backup.txt", "text/plain", &store.backup());
    })
}

pub(super) fn view(store: &Store, on_restored: Callback<String>) -> Html {
    let target = store.clone();
    let on_read = on_restored
        .reform(move |bytes: Option<Vec<u8>>| restore(&target, &bytes.unwrap_or_default()));
    let onchange = Callback::from(move |event: Event| match files::picked(&event) {
        Some(file) if file.size() <= LARGEST_FILE => files::read(&file, on_read.clone()),
        Some(_) => on_read.emit(None),
        None => {}
    });
    html! {
        <>
            <h3>{ "Backup" }</h3>
            <p class="nudge">
                { "Everything is kept in this browser alone. A backup holds your games, settings \
                   and progress; restoring one adds to what is here." }
            </p>
            <div class="actions even">
                { Button::new("Save a backup", save_backup(store)).icon(Icon::Download).view() }
                <label class="button">
                    { Icon::Upload.view() }{ "Restore a backup" }
                    <input class="unseen" type="file" {onchange} />
                </label>
            </div>
        </>
    }
}

fn restore(store: &Store, file: &[u8]) -> String {
    match store.restore(&String::from_utf8_lossy(file), &[study::RECORDS, review::RECORDS].concat())
    {
        Err(error) => error.to_string(),
        Ok(Restored { games: 1, skipped: 0 }) => "Restored 1 game.".into(),
        Ok(Restored { games, skipped: 0 }) => format!("Restored {games} games."),
        Ok(Restored { games, skipped }) => format!(
            "Games restored: {games}. Entries left out, as damaged, newer or without room: \
             {skipped}."
        ),
    }
}
