//! One puzzle and all that the player has done on it.

use nineset_grid::{Candidate, Grid, Position};
use nineset_proof::{Level, RuleSet};
use serde::{Deserialize, Serialize};

use crate::edits::Edits;
use crate::history::{History, Stamp};
use crate::puzzle;
use crate::sheet::{Move, Sheet};

/// A generated puzzle that was looked at for less time than this, and never touched, is dropped.
const MILLISECONDS_OF_A_GLANCE: u64 = 30_000;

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
    /// When it was last changed, or opened unsolved, in milliseconds since 1970.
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
    #[serde(default)]
    stamps: Vec<Stamp>,
    #[serde(default)]
    pub(crate) details: Details,
}

/// What a game keeps to itself.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Details {
    /// The candidates that the puzzle itself lacks, as a Sukaku does.
    pub excluded: Vec<Candidate>,
    /// Whether steps or digits were shown before the finish by other means than a hint.
    pub was_shown: bool,
    /// Hinted techniques that this release does not know, kept for one that does.
    pub unknown_hinted: Vec<String>,
    /// Histories made elsewhere that neither follow from this one nor lead to it.
    pub others: Vec<History>,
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
            stamps: Vec::new(),
            details: Details::default(),
        }
    }

    /// What its save is kept under: the givens as a line, and for a Sukaku its candidates too.
    pub fn id(&self) -> String {
        match self.details.excluded.is_empty() {
            true => self.givens.to_string(),
            false => puzzle::id(&self.puzzle()),
        }
    }

    /// The id of the game that opening this position starts or resumes.
    pub fn id_of(position: &Position) -> String {
        puzzle::id(&puzzle::behind(position))
    }

    /// The text of a [link](crate::Link) to its puzzle. A mail program would take a last dot for
    /// the end of a sentence, so blanks are zeros.
    pub fn link(&self) -> String {
        format!("p={}", self.id().replace('.', "0").replace('-', "&at="))
    }

    /// The position before any move: the givens and, in a Sukaku, its candidates.
    pub fn puzzle(&self) -> Position {
        self.sheet_after(&[]).position()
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

    /// For each of the [moves](Self::moves), the clock in milliseconds when it was made. Moves from
    /// before times were recorded have none.
    pub fn times(&self) -> Vec<Option<u64>> {
        (0..self.moves().len()).map(|index| self.stamp(index).clock).collect()
    }

    /// The [moves](Self::moves), in the runs that one Undo takes back.
    pub fn changes(&self) -> impl DoubleEndedIterator<Item = &[Move]> {
        let moves = self.moves();
        let is_start = move |&index: &usize| index == 0 || !self.stamp(index).is_sequel;
        let end =
            move |start: usize| (start + 1..moves.len()).find(is_start).unwrap_or(moves.len());
        (0..moves.len()).filter(is_start).map(move |start| &moves[start..end(start)])
    }

    /// The board after the moves that stand.
    pub fn sheet(&self) -> Sheet {
        self.sheet_after(self.moves())
    }

    /// The board after these moves, from the start of the puzzle.
    pub fn sheet_after(&self, moves: &[Move]) -> Sheet {
        let mut sheet = Sheet::without(self.givens, &self.details.excluded);
        moves.iter().for_each(|made| sheet.apply(made));
        sheet
    }

    /// Where the puzzle stands in each history that another tab or device has made of it.
    pub fn other_boards(&self) -> Vec<Sheet> {
        self.details.others.iter().map(|other| self.sheet_after(other.standing())).collect()
    }

    /// Whether it was finished with no hint, no digits from elsewhere and no look at its steps.
    pub fn is_unaided(&self) -> bool {
        !self.details.was_shown
            && self.finish.is_some_and(|finish| finish.hints == 0 && !finish.revealed)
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
    pub fn is_disposable(&self) -> bool {
        let is_untouched = self.moves.is_empty() && self.hints == 0;
        is_untouched
            && self.elapsed < MILLISECONDS_OF_A_GLANCE
            && matches!(self.origin, Origin::Generated(_))
    }

    /// Adds those of the moves that change the board, as one change. Returns whether any did.
    pub(crate) fn push_change(&mut self, moves: impl IntoIterator<Item = Move>) -> bool {
        let (mut sheet, mut has_begun) = (self.sheet(), false);
        for made in moves {
            let before = sheet.clone();
            sheet.apply(&made);
            if sheet == before {
                continue;
            }
            let brings_digits = matches!(&made, Move::Load { place, .. } if !place.is_empty());
            self.details.was_shown |= brings_digits && self.finish.is_none();
            self.revealed |= matches!(made, Move::Solve(_));
            self.moves.truncate(self.cursor);
            self.stamps.resize(self.moves.len(), Stamp::default());
            self.moves.push(made);
            self.stamps.push(Stamp { clock: Some(self.elapsed), is_sequel: has_begun });
            (self.cursor, has_begun) = (self.moves.len(), true);
        }
        has_begun
    }

    /// Undoes or redoes until this many moves stand, and further rather than part a change.
    pub(crate) fn wind_to(&mut self, cursor: usize) {
        let is_back = cursor < self.cursor;
        self.cursor = cursor.min(self.moves.len());
        while (1..self.moves.len()).contains(&self.cursor) && self.stamp(self.cursor).is_sequel {
            self.cursor = if is_back { self.cursor - 1 } else { self.cursor + 1 };
        }
    }

    pub(crate) fn history(&self) -> History {
        History { moves: self.moves.clone(), stamps: self.stamps.clone(), cursor: self.cursor }
    }

    pub(crate) fn set_history(&mut self, history: History) {
        History { moves: self.moves, stamps: self.stamps, cursor: self.cursor } = history;
    }

    fn stamp(&self, index: usize) -> Stamp {
        self.stamps.get(index).copied().unwrap_or_default()
    }
}
