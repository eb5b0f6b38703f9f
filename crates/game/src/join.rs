//! What becomes of two copies of one game, from two tabs or two devices.
//!
//! A move means something only after the moves before it, so two histories are never spliced. One
//! is kept whole, and the other is kept beside it for the player to switch to.

use crate::game::{Game, Origin};
use crate::history::History;

/// Tabs hear of each other's saves well within this time.
const MILLISECONDS_TO_HEAR: u64 = 1_000;

impl Game {
    /// The order does not matter, so two tabs that join each other's copies agree.
    pub(crate) fn joined(self, other: Self) -> Self {
        let leads = match (self.edits.includes(&other.edits), other.edits.includes(&self.edits)) {
            (false, false) => (self.progress(), &self.edits) > (other.progress(), &other.edits),
            (is_ahead, _) => is_ahead,
        };
        let (mut game, other) = if leads { (self, other) } else { (other, self) };
        if !game.edits.includes(&other.edits) {
            game.edits.absorb(&other.edits);
            game.keep_beside(other.history());
            other.details.others.into_iter().for_each(|history| game.keep_beside(history));
        }
        if other.origin.says_more_than(&game.origin) {
            game.origin = other.origin;
        }
        game.elapsed = game.elapsed.max(other.elapsed);
        game.played_at = game.played_at.max(other.played_at);
        game.hints = game.hints.max(other.hints);
        game.hinted = game.hinted | other.hinted;
        game.revealed |= other.revealed;
        game.rating = game.rating.or(other.rating);
        game.finish = game.finish.into_iter().chain(other.finish).min();
        game.details.was_shown |= other.details.was_shown;
        game.details.unknown_hinted.retain(|id| !other.details.unknown_hinted.contains(id));
        game.details.unknown_hinted.extend(other.details.unknown_hinted);
        game
    }

    /// Swaps the history for one of the others. Returns false if there is no such other.
    pub(crate) fn switch_history(&mut self, index: usize) -> bool {
        let own = self.history();
        let other = self.details.others.get_mut(index).map(|other| std::mem::replace(other, own));
        other.map(|other| self.set_history(other)).is_some()
    }

    /// Where two tabs have each just made one change to the same board, this tab's is made again
    /// after the other's, as if it had come an instant later.
    pub(crate) fn yield_last_change_to(&mut self, other: &Self, tab: u32) {
        let split = |game: &Self| {
            let last = game.changes().next_back().unwrap_or_default();
            (game.moves()[..game.moves().len() - last.len()].to_vec(), last.to_vec())
        };
        let ((before, own), (other_before, _)) = (split(self), split(other));
        let is_simultaneous = self.played_at.abs_diff(other.played_at) < MILLISECONDS_TO_HEAR;
        if is_simultaneous && before == other_before && !self.can_redo() && !other.can_redo() {
            self.set_history(other.history());
            self.push_change(own);
            self.edits.absorb(&other.edits);
            self.edits.count(tab);
        }
    }

    /// Of two histories, the one with more on the board is the one that a player would miss more.
    fn progress(&self) -> (usize, usize) {
        let filled = if self.is_filled_in() { 0 } else { self.sheet().grid().filled().len() };
        (filled, self.moves().len())
    }

    fn keep_beside(&mut self, history: History) {
        let leads_to = |later: &[_], earlier: &History| later.starts_with(earlier.standing());
        let is_known = leads_to(self.moves(), &history)
            || self.details.others.iter().any(|other| leads_to(other.standing(), &history))
            || self.sheet_after(history.standing()) == self.sheet();
        if !is_known {
            self.details.others.retain(|other| !leads_to(history.standing(), other));
            self.details.others.push(history);
        }
    }
}

impl Origin {
    pub(crate) fn says_more_than(&self, other: &Self) -> bool {
        let rank = |origin: &Self| match origin {
            Self::Brought(None) => 0,
            Self::Brought(Some(_)) => 1,
            Self::Generated(_) => 2,
            Self::Daily(_) => 3,
        };
        rank(self) > rank(other)
    }
}
