//! One puzzle's history, which is also its save.

use nineset_grid::Grid;
use nineset_proof::{Level, RuleSet};
use serde::{Deserialize, Serialize};

use crate::edits::Edits;
use crate::{Move, Record, Sheet};

/// Where a puzzle came from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// A new game at this level.
    Generated(Level),
    /// The puzzle of this day, counted from 1 January 1970.
    Daily(u32),
    /// A link or an import, with its title if it had one.
    Brought(Option<String>),
}

/// How hard a puzzle is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The level of the hardest rule that it needs.
    pub level: Level,
    /// "Hard: needs an X-wing".
    pub words: String,
}

/// The first time that the player filled the grid. It never changes afterwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Finish {
    /// When, in milliseconds since 1970.
    pub at: u64,
    /// The time on the clock, in milliseconds.
    pub elapsed: u64,
    /// The hints taken.
    pub hints: u32,
    /// Whether Solve had shown the answer before.
    pub revealed: bool,
}

/// A puzzle, the moves made on it and a cursor into them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Game {
    /// The puzzle.
    pub givens: Grid,
    /// Where it came from.
    pub origin: Origin,
    /// How hard it is, once that is known.
    pub rating: Option<Rating>,
    /// The time on the clock, in milliseconds.
    pub elapsed: u64,
    /// When it was last opened or changed, in milliseconds since 1970.
    pub played_at: u64,
    /// The hints taken.
    pub hints: u32,
    /// The techniques that those hints were about.
    pub hinted: RuleSet,
    /// Its finish, if it has had one.
    pub finish: Option<Finish>,
    pub(crate) revealed: bool,
    pub(crate) edits: Edits,
    moves: Vec<Move>,
    cursor: usize,
}

impl Game {
    /// The level of the daily puzzle.
    pub const DAILY_LEVEL: Level = Level::Medium;

    pub(crate) fn new(givens: Grid, origin: Origin) -> Self {
        Self {
            givens,
            origin,
            rating: None,
            elapsed: 0,
            played_at: 0,
            hints: 0,
            hinted: RuleSet::EMPTY,
            finish: None,
            revealed: false,
            edits: Edits::default(),
            moves: Vec::new(),
            cursor: 0,
        }
    }

    /// Its level, if it has been rated or was made to order.
    pub fn level(&self) -> Option<Level> {
        match (&self.rating, &self.origin) {
            (Some(Rating { level, .. }), _) | (None, Origin::Generated(level)) => Some(*level),
            (None, Origin::Daily(_)) => Some(Self::DAILY_LEVEL),
            (None, Origin::Brought(_)) => None,
        }
    }

    /// The moves that stand, without those undone.
    pub fn moves(&self) -> &[Move] {
        self.moves.get(..self.cursor).unwrap_or(&self.moves)
    }

    /// Whether there is an undone move to make again.
    pub fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// The board after the moves that stand.
    pub fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(self.givens);
        self.moves().iter().for_each(|made| sheet.apply(made));
        sheet
    }

    /// Whether the latest digits came all at once, by Solve or from a link, and not by play.
    pub fn is_filled_in(&self) -> bool {
        let by_play = |made: &Move| match made {
            Move::Enter { .. } | Move::Step { .. } => Some(true),
            Move::Load { .. } | Move::Solve(_) => Some(false),
            _ => None,
        };
        self.moves().iter().rev().find_map(by_play) != Some(true)
    }

    /// Whether the player would miss nothing if it were dropped.
    pub(crate) fn is_disposable(&self) -> bool {
        self.moves.is_empty() && matches!(self.origin, Origin::Generated(_))
    }

    pub(crate) fn push(&mut self, made: Move) {
        self.revealed |= matches!(made, Move::Solve(_));
        self.moves.truncate(self.cursor);
        self.moves.push(made);
        self.cursor = self.moves.len();
    }

    /// Undoes or redoes until this many moves stand.
    pub(crate) fn wind_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
    }

    /// Adds the moves that `other` made since the two histories parted.
    fn join_moves(&mut self, other: &Self) {
        let shared = self.moves().iter().zip(other.moves()).take_while(|(a, b)| a == b).count();
        let own = self.moves()[shared..].to_vec();
        let missing = other.moves()[shared..].iter().filter(|made| !own.contains(made));
        missing.for_each(|made| self.push(made.clone()));
    }
}

impl Record for Game {
    const KIND: &str = "game";
    const VERSION: u32 = 1;

    /// The later history, or both if neither knew of the other. The order does not matter, so two
    /// tabs that join each other's copies agree.
    fn join(self, other: Self) -> Self {
        let leads = match (self.edits.includes(&other.edits), other.edits.includes(&self.edits)) {
            (false, false) => self.edits < other.edits,
            (ahead, _) => ahead,
        };
        let (mut game, other) = if leads { (self, other) } else { (other, self) };
        if !game.edits.includes(&other.edits) {
            game.join_moves(&other);
            game.edits.absorb(&other.edits);
        }
        game.elapsed = game.elapsed.max(other.elapsed);
        game.played_at = game.played_at.max(other.played_at);
        game.hints = game.hints.max(other.hints);
        game.hinted = game.hinted | other.hinted;
        game.revealed |= other.revealed;
        game.rating = game.rating.or(other.rating);
        game.finish = game.finish.into_iter().chain(other.finish).min();
        game
    }
}
