//! Opening, saving and switching games, in step with other tabs.

use nineset_grid::{CellSet, Grid, Position};
use nineset_proof::RuleSet;
use nineset_search::Solutions;

use serde::{Deserialize, Serialize};

use super::{Mode, Notice, Session, Tool, Wish};
use crate::{Finish, Game, Link, Move, Origin, Record, Settings, Statistics, StoreError, starter};

/// The puzzle that a plain visit resumes.
#[derive(Serialize, Deserialize)]
struct Latest(Grid);

impl Record for Latest {
    const KIND: &str = "latest";
    const VERSION: u32 = 1;
}

pub(super) fn first_game(seed: u64) -> Game {
    Game::new(starter::puzzle(seed), Origin::Generated(starter::LEVEL))
}

impl Session {
    /// Every saved game, this one included, the latest first.
    pub fn games(&self) -> Vec<Game> {
        let mut games = vec![self.game.clone()];
        let others = self.store.all::<Game>().into_iter();
        for game in others.filter(|game| game.givens != self.game.givens) {
            let place = 1 + games[1..].partition_point(|other| other.played_at >= game.played_at);
            games.insert(place, game);
        }
        games
    }

    /// Whether this game has just been finished faster than every earlier one of its level.
    pub fn is_best_time(&self) -> bool {
        self.is_best_time
    }

    /// The address, after `#`, that opens this game as this tab shows it.
    pub fn address(&self) -> String {
        Link::write(&self.game.givens, self.linked_view, self.rules)
    }

    /// Follows a link at this time. Returns false, and leaves the game alone, if the puzzle needs
    /// the full reader or a diagnosis.
    pub fn follow(&mut self, link: Link, now: u64) -> bool {
        self.advance_clock(now);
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
        let givens = position.givens();
        let is_begun = matches!(self.store.load::<Game>(&givens.to_string()), Ok(Some(_)));
        let is_playable = is_begun || matches!(self.solutions_of(givens), Solutions::One(_));
        if is_playable {
            self.open_position(&position, None);
        }
        is_playable
    }

    pub(super) fn resume(&mut self) {
        self.settings = self.load("").unwrap_or_default();
        self.stock.reload(&self.store);
        let saved = |Latest(givens)| match self.store.load::<Game>(&Grid::to_string(&givens)) {
            Ok(None) => None,
            _ => Some(givens),
        };
        let latest = self.store.load("").ok().flatten().and_then(saved);
        match latest.or_else(|| Some(self.games().get(1)?.givens)) {
            Some(givens) => self.switch_to(Game::new(givens, Origin::Brought(None))),
            None => self.switch_to(self.game.clone()),
        }
    }

    pub(super) fn new_game(&mut self, wish: Wish) {
        let known = match wish {
            Wish::Level(level) => self.stock.take(level, &self.store),
            Wish::Daily(day) => {
                let begun = self.games().into_iter().find(|game| game.origin == Origin::Daily(day));
                begun.map(|game| game.givens)
            }
        };
        match known {
            Some(givens) => self.open_wish(givens, wish),
            None => self.open_tool(Tool::New(wish)),
        }
    }

    pub(super) fn open_wish(&mut self, givens: Grid, wish: Wish) {
        match wish {
            Wish::Level(level) => self.open(givens, Origin::Generated(level)),
            Wish::Daily(day) => self.open(givens, Origin::Daily(day)),
        }
    }

    /// Digits and struck candidates arrive as a move, so earlier work is one undo away.
    pub(super) fn open_position(&mut self, position: &Position, title: Option<String>) {
        self.open(position.givens(), Origin::Brought(title));
        let (place, remove) = (Vec::from_iter(position.entries()), position.struck());
        if (!place.is_empty() || !remove.is_empty()) && *position != self.position {
            self.replace(Move::Load { place, remove });
        }
    }

    fn open(&mut self, givens: Grid, origin: Origin) {
        self.save();
        if matches!(self.tool, Tool::New(_)) {
            self.open_tool(Tool::None);
        }
        // A hint stays up for the player who comes back from its lesson.
        if givens == self.game.givens {
            return;
        }
        if self.game.is_disposable() {
            self.store.delete::<Game>(&self.game.givens.to_string());
        }
        self.switch_to(Game::new(givens, origin));
    }

    fn switch_to(&mut self, fresh: Game) {
        let saved = self.load::<Game>(&fresh.givens.to_string());
        self.game = saved.filter(|game| game.givens == fresh.givens).unwrap_or(fresh);
        self.solutions = self.solutions_of(self.game.givens);
        (self.selection, self.armed, self.hinted_at) = (CellSet::EMPTY, None, None);
        (self.mode, self.wants_rating, self.is_best_time) = (Mode::Digit, true, false);
        self.open_tool(Tool::None);
        self.redraw();
        self.touch();
    }

    pub(super) fn delete(&mut self, givens: &Grid) {
        if *givens != self.game.givens {
            self.store.delete::<Game>(&givens.to_string());
            self.save();
        }
    }

    /// Records a change to the history.
    pub(super) fn commit(&mut self) {
        self.game.edits.count(self.tab);
        self.redraw();
        self.touch();
    }

    fn redraw(&mut self) {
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

    fn touch(&mut self) {
        self.game.played_at = self.now;
        self.save();
        let kept = self.store.save("", &Latest(self.game.givens));
        self.report(kept);
    }

    /// Takes in what other tabs have saved of this game. Returns whether they lack anything.
    pub(super) fn sync(&mut self) -> bool {
        let saved = self.load::<Game>(&self.game.givens.to_string());
        let Some(saved) = saved.filter(|saved| saved.givens == self.game.givens) else {
            return false;
        };
        let (has_news, lacks_moves) =
            (!self.game.edits.includes(&saved.edits), !saved.edits.includes(&self.game.edits));
        self.game = self.game.clone().join(saved);
        if has_news {
            self.redraw();
        }
        lacks_moves
    }

    pub(super) fn save(&mut self) {
        self.sync();
        let kept = self.store.save(&self.game.givens.to_string(), &self.game);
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
        self.stock.reload(&self.store);
        if self.sync() {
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
            let moved = self.store.set_aside(key, self.now);
            self.notices.remove(0);
            self.report(moved);
        }
    }

    fn load<T: Record>(&mut self, id: &str) -> Option<T> {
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
