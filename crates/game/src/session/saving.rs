//! Recording changes, and keeping in step with other tabs.

use super::{Notice, Session, Tool};
use crate::game::{Finish, Game};
use crate::record::{Record, StoreError};
use crate::settings::Settings;
use crate::sheet::Move;
use crate::statistics::Statistics;
use crate::stored::Latest;

impl Session {
    /// Makes these moves as one change, which one Undo takes back. Moves that would change nothing
    /// are left out, and nothing happens while the board is showing a path.
    pub fn make(&mut self, moves: impl IntoIterator<Item = Move>) {
        self.sync();
        if self.tool != Tool::Path && self.game.push_change(moves) {
            self.commit();
        }
    }

    /// Lets the clock run to this time, and saves it.
    pub fn save_at(&mut self, now: u64) {
        self.run_to(now);
        self.save();
    }

    /// Goes on with one of the game's [other histories](Game::other_boards). The present one takes
    /// its place there.
    pub fn switch_history(&mut self, index: usize) {
        self.open_tool(Tool::None);
        if self.game.switch_history(index) {
            self.commit();
        }
    }

    /// Forgets the game's other histories.
    pub fn drop_other_histories(&mut self) {
        self.game.details.others.clear();
        self.commit();
    }

    /// Records that steps of the solution were shown outside a hint, so the finish is not unaided.
    pub fn note_steps_shown(&mut self) {
        if self.game.finish.is_none() && !self.game.details.was_shown {
            self.game.details.was_shown = true;
            self.save();
        }
    }

    /// Records a change to the history.
    pub(super) fn commit(&mut self) {
        self.game.edits.count(self.tab);
        self.game.played_at = self.now;
        self.has_made_move = true;
        self.redraw();
        self.save_as_latest();
    }

    pub(super) fn redraw(&mut self) {
        self.sheet = self.game.sheet();
        let position = self.sheet.position();
        if position == self.position {
            return;
        }
        if self.game.finish.is_none() && self.sheet.grid().is_solved() && !self.game.is_filled_in()
        {
            let Game { elapsed, hints, revealed, .. } = self.game;
            let best =
                self.game.level().and_then(|level| Statistics::of(&self.games(), level).best);
            self.is_best_time = !revealed && best.is_some_and(|best| elapsed < best);
            self.game.finish = Some(Finish { at: self.now, elapsed, hints, revealed });
        }
        self.position = position;
        self.position_changed();
    }

    pub(super) fn save_as_latest(&mut self) {
        self.save();
        let kept = self.store.save("", &Latest(self.game.id()));
        self.report(kept);
    }

    /// Takes in what other tabs have saved of this game. Returns whether they lack anything.
    pub(super) fn sync(&mut self) -> bool {
        let Some(saved) = self.load_game(&self.game.id()) else { return false };
        let (has_news, lacks_moves) =
            (!self.game.edits.includes(&saved.edits), !saved.edits.includes(&self.game.edits));
        if has_news && lacks_moves && self.has_made_move {
            self.game.yield_last_change_to(&saved, self.tab);
        }
        self.game = self.game.clone().join(saved);
        if has_news {
            self.redraw();
        }
        lacks_moves
    }

    pub(super) fn save(&mut self) {
        if self.store.is_deleted(&self.game) {
            return;
        }
        self.sync();
        let kept = self.store.save(&self.game.id(), &self.game);
        let kept = kept.and_then(|()| self.store.flush());
        if kept.is_ok() {
            let is_refusal = |notice: &Notice| {
                matches!(notice, Notice::Store(StoreError::Full | StoreError::Blocked))
            };
            self.notices.retain(|notice| !is_refusal(notice));
        }
        self.report(kept);
    }

    pub(super) fn reload(&mut self) {
        self.settings = self.load("").unwrap_or(self.settings);
        self.spares.reload(&self.store);
        if self.store.is_deleted(&self.game) {
            self.resume(None);
        } else if self.sync() {
            self.save();
        }
    }

    pub(super) fn set_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        self.held = None;
        self.save();
    }

    pub(super) fn configure(&mut self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings);
        let kept = self.store.save("", &self.settings);
        self.report(kept);
    }

    pub(super) fn set_aside(&mut self) {
        if let Some(Notice::Store(StoreError::Unreadable(key) | StoreError::Newer(key))) =
            self.notices.first()
        {
            let moved = self.store.move_aside(key, self.now).and_then(|()| self.store.flush());
            self.notices.remove(0);
            self.report(moved);
        }
    }

    pub(super) fn load_game(&mut self, id: &str) -> Option<Game> {
        self.load::<Game>(id).filter(|saved| saved.id() == id)
    }

    pub(super) fn load<T: Record>(&mut self, id: &str) -> Option<T> {
        self.store.load(id).unwrap_or_else(|error| {
            self.report(Err(error));
            None
        })
    }

    fn report(&mut self, outcome: Result<(), StoreError>) {
        if let Err(error) = outcome {
            self.notify(Notice::Store(error));
        }
    }
}
