//! Opening and switching games.

use std::cmp::Reverse;

use nineset_formats::PencilMarks;
use nineset_formats::link::encode_progress;
use nineset_grid::{CellSet, Grid, Position};
use nineset_proof::RuleSet;
use nineset_search::Solutions;

use super::{Mode, Notice, Session, Tool, Wish};
use crate::game::{Game, Origin};
use crate::link::Link;
use crate::settings::View;
use crate::stored::Latest;
use crate::{puzzle, starter};

pub(super) fn first_game(seed: u64) -> Game {
    Game::new(starter::puzzle(seed), Origin::Generated(starter::LEVEL))
}

impl Session {
    /// Every game in the store, this one first and then the latest.
    pub fn games(&self) -> Vec<Game> {
        let mut games = self.store.all::<Game>();
        let id = self.game.id();
        games.retain(|game| game.id() != id);
        games.sort_by_cached_key(|game| Reverse(game.played_at));
        games.insert(0, self.game.clone());
        games
    }

    /// Whether this game has just been finished faster than every earlier one of its level.
    pub fn is_best_time(&self) -> bool {
        self.is_best_time
    }

    /// The address, after `#`, that opens this game as this tab shows it.
    pub fn address(&self) -> String {
        let address = Link::write(&self.game.givens, self.linked_view, self.rules);
        match encode_progress(&self.game.puzzle()) {
            Some(candidates) => format!("{address}&at={candidates}"),
            None => address,
        }
    }

    /// Follows a link at this time. Returns false, and leaves the game alone, if the puzzle needs
    /// the full reader or a diagnosis.
    pub fn follow(&mut self, link: Link, now: u64) -> bool {
        self.follow_with_marks(link, &PencilMarks::default(), now)
    }

    /// As [`Session::follow`], and shows these marks on the link's position.
    pub fn follow_with_marks(&mut self, link: Link, marks: &PencilMarks, now: u64) -> bool {
        self.run_to(now);
        self.linked_view = link.view;
        let rules = link.rules.unwrap_or(Ok(RuleSet::ALL)).unwrap_or_else(|unknown| {
            self.notify(Notice::Rules(unknown));
            RuleSet::ALL
        });
        if rules != self.rules {
            (self.rules, self.path_options.rules) = (rules, rules);
            self.open_tool(Tool::None);
        }
        let Some(position) = link.position.filter(|_| !link.needs_reader) else {
            return !link.needs_reader;
        };
        let puzzle = puzzle::behind(&position);
        let is_begun = matches!(self.store.load::<Game>(&puzzle::id(&puzzle)), Ok(Some(_)));
        let is_playable = is_begun || matches!(self.solutions_of(&puzzle), Solutions::One(_));
        if is_playable {
            self.open_position(&position, marks, None);
            self.linked_view = link.view.or(self.linked_view);
        }
        is_playable
    }

    /// Opens the saved game with this [id](Game::id). Returns false if the store has none.
    pub fn open_saved(&mut self, id: &str) -> bool {
        self.load_game(id).map(|saved| self.open(saved)).is_some()
    }

    /// Opens a puzzle that the app has chosen, or resumes it if it has been begun.
    pub fn open_puzzle(&mut self, givens: Grid, origin: Origin) {
        self.open(Game::new(givens, origin));
    }

    /// Opens the game with this id if it is saved, or else the latest, or else a first one.
    pub(super) fn resume(&mut self, id: Option<&str>) {
        self.settings = self.load("").unwrap_or_default();
        self.spares.reload(&self.store);
        let latest = self.store.load::<Latest>("").ok().flatten().map(|latest| latest.0);
        let saved = |id: &str| match self.store.load::<Game>(id) {
            Ok(saved) => saved,
            // The puzzle can still be played, beside a notice about its save.
            Err(_) => Some(Game::new(id.parse().ok()?, Origin::Brought(None))),
        };
        let game = id.and_then(saved).or_else(|| saved(latest.as_deref()?));
        let game = game.or_else(|| self.games().into_iter().nth(1));
        let game = game.unwrap_or_else(|| match self.store.is_deleted(&self.game) {
            true => first_game(self.spares.next_seed()),
            false => self.game.clone(),
        });
        self.switch_to(game);
    }

    pub(super) fn new_game(&mut self, wish: Wish) {
        let known = match wish {
            Wish::Level(level) => self.spares.take(level, &self.store),
            Wish::Daily(day) => {
                let is_its = |game: &Game| {
                    game.origin == Origin::Daily(day) && game.level() == Some(Game::DAILY_LEVEL)
                };
                self.games().into_iter().find(is_its).map(|game| game.givens)
            }
        };
        match known {
            Some(givens) => self.open_wish(givens, wish),
            None => self.open_tool(Tool::New(wish)),
        }
    }

    pub(super) fn open_wish(&mut self, givens: Grid, wish: Wish) {
        match wish {
            Wish::Level(level) => self.open_puzzle(givens, Origin::Generated(level)),
            Wish::Daily(day) => self.open_puzzle(givens, Origin::Daily(day)),
        }
    }

    /// Opens or resumes the puzzle that a position comes from, without the position's progress.
    pub(super) fn open_puzzle_behind(&mut self, position: &Position, title: Option<String>) {
        let mut game = Game::new(position.givens(), Origin::Brought(title));
        game.details.excluded = puzzle::behind(position).struck();
        self.open(game);
    }

    fn open(&mut self, fresh: Game) {
        self.save();
        if matches!(self.tool, Tool::New(_)) {
            self.open_tool(Tool::None);
        }
        // A hint stays up for the player who comes back from its lesson.
        if fresh.id() == self.game.id() {
            self.take_origin(fresh.origin);
            return self.save();
        }
        if self.game.is_disposable() {
            self.store.delete::<Game>(&self.game.id());
        }
        self.switch_to(fresh);
    }

    fn switch_to(&mut self, fresh: Game) {
        self.store.forget_deletion(&fresh.id());
        let origin = fresh.origin.clone();
        self.game = self.load_game(&fresh.id()).unwrap_or(fresh);
        self.take_origin(origin);
        self.solutions = self.solutions_of(&self.game.puzzle());
        (self.selection, self.armed, self.hinted_at) = (CellSet::EMPTY, None, None);
        (self.mode, self.wants_rating, self.is_best_time) = (Mode::Digit, true, false);
        self.has_made_move = false;
        if !self.game.details.excluded.is_empty() && self.view() == View::Notes {
            self.linked_view = Some(View::Candidates);
        }
        self.open_tool(Tool::None);
        self.redraw();
        if !self.sheet.grid().is_solved() || self.game.played_at == 0 {
            self.game.played_at = self.now;
        }
        self.save_as_latest();
    }

    /// A puzzle first met by a link is still the daily puzzle when it is opened as that.
    fn take_origin(&mut self, origin: Origin) {
        if origin.says_more_than(&self.game.origin) {
            self.game.origin = origin;
        }
    }

    pub(super) fn delete(&mut self, givens: &Grid) {
        let saved = self.store.load::<Game>(&givens.to_string()).ok().flatten();
        if let Some(game) = saved.filter(|game| game.id() != self.game.id()) {
            self.store.delete_game(&game);
            self.save();
        }
    }
}
