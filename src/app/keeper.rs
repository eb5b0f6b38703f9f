//! Keeps the archive up with the session.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use nineset_archive::Finished;
use nineset_game::{Action, Session};
use yew::Callback;

use super::message::SavesMessage;
use crate::browser::{self, storage};
use crate::saves::Saves;

/// A run of moves is copied to the database as one.
const MILLISECONDS_BEFORE_TIDYING: u32 = 1_000;

pub struct Keeper {
    pub saves: Saves,
    /// Every finish, once they have been read.
    pub finishes: Option<Rc<[Finished]>>,
    /// Whether there has been a chance to make room in local storage.
    pub has_tidied: bool,
    pub was_kept_from_leaving: bool,
    /// The id of the game whose other histories the player has put off.
    pub put_off: Option<String>,
    send: Callback<SavesMessage>,
    /// The id of the game on the board, and whether it has a finish and a level.
    followed: Option<(String, bool, bool)>,
    has_asked_to_persist: bool,
    tidying: Option<Timeout>,
}

impl Keeper {
    pub fn new(saves: Saves, send: Callback<SavesMessage>) -> Self {
        Self {
            saves,
            finishes: None,
            has_tidied: false,
            was_kept_from_leaving: false,
            put_off: None,
            send,
            followed: None,
            has_asked_to_persist: false,
            tidying: None,
        }
    }

    /// Called after anything that may have changed the game or the storage.
    pub fn follow(&mut self, session: &Session, on_action: &Callback<Action>) {
        let game = session.game();
        let now = (game.id(), game.finish.is_some(), game.level().is_some());
        let before = self.followed.replace(now.clone());
        if before.as_ref().is_none_or(|before| before.0 != now.0) {
            storage::remember_tab_game(&now.0);
            // The database may know more of it than was at hand when it opened.
            let id = game.id();
            let changed = on_action.reform(|_| Action::StoreChanged);
            self.saves.spawn(async move |saves| saves.fetch(&id).await, changed);
        }
        if game.finish.is_some() && before != Some(now) {
            self.read_finishes();
        }
        if !game.moves().is_empty() && !std::mem::replace(&mut self.has_asked_to_persist, true) {
            storage::ask_to_persist();
        }
        if self.tidying.is_none() {
            // What local storage has refused has nowhere else to wait.
            let is_urgent = !self.saves.store().unsaved_keys().is_empty();
            self.tidy_after(if is_urgent { 0 } else { MILLISECONDS_BEFORE_TIDYING });
        }
    }

    fn tidy_after(&mut self, milliseconds: u32) {
        let send = self.send.clone();
        self.tidying = Some(Timeout::new(milliseconds, move || send.emit(SavesMessage::Tidy)));
    }

    /// Reads the finishes again. Those already read stay on show meanwhile.
    pub fn read_finishes(&self) {
        self.saves
            .spawn(async |saves| saves.finishes().await, self.send.reform(SavesMessage::Finishes));
    }

    pub fn update(&mut self, message: SavesMessage, session: &mut Session, now: u64) {
        match message {
            SavesMessage::Tidy
                if browser::is_partial() && self.saves.store().unsaved_keys().is_empty() =>
            {
                self.tidy_after(MILLISECONDS_BEFORE_TIDYING)
            }
            SavesMessage::Tidy => {
                let done = self.send.reform(|_| SavesMessage::Tidied);
                self.saves.spawn(async |saves| saves.tidy().await, done);
            }
            SavesMessage::Tidied => {
                self.tidying = None;
                // An old tab's moves may have come in, and room may have been made.
                session.act(Action::StoreChanged, now);
                if !self.saves.store().unsaved_keys().is_empty() {
                    session.save_at(now);
                }
                self.has_tidied = true;
            }
            SavesMessage::Finishes(finishes) => self.finishes = Some(finishes.into()),
            SavesMessage::Restored => {
                session.act(Action::StoreChanged, now);
                self.read_finishes();
            }
            SavesMessage::TakeSettings(settings) => {
                self.saves.store().save("", &settings).ok();
                session.act(Action::StoreChanged, now);
            }
            SavesMessage::KeptFromLeaving => self.was_kept_from_leaving = true,
            SavesMessage::BackedUp(is_made) => self.was_kept_from_leaving &= !is_made,
            SavesMessage::SwitchHistory => session.switch_history(0),
            SavesMessage::DropHistories => session.drop_other_histories(),
            SavesMessage::PutOffHistories => self.put_off = Some(session.game().id()),
        }
    }
}
