//! A finish, as a record of its own that outlasts its game.

use nineset_game::record::{Record, pack, unpack};
use nineset_game::{Game, Move, Origin};
use nineset_grid::Grid;
use nineset_proof::Level;
use serde::{Deserialize, Serialize};

/// The first time that the player solved a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    /// When, in milliseconds since 1970.
    pub at: u64,
    /// The time on the clock, in milliseconds.
    pub elapsed: u64,
    /// The puzzle's level, if it had been rated.
    pub level: Option<Level>,
    /// The day whose daily puzzle it was, counted from 1 January 1970.
    pub daily: Option<u32>,
    /// The hints taken.
    pub hints: u32,
    /// The wrong digits that were entered and not simply undone.
    pub slips: u32,
    /// Whether nothing at all had helped.
    pub is_unaided: bool,
    /// Whether Solve had shown the answer before, so that it sets no record.
    pub is_revealed: bool,
}

impl Finished {
    /// The finish of a game, if it has had one.
    pub fn of(game: &Game) -> Option<Self> {
        game.finish.map(|finish| Self {
            at: finish.at,
            elapsed: finish.elapsed,
            level: game.level(),
            daily: if let Origin::Daily(day) = game.origin { Some(day) } else { None },
            hints: finish.hints,
            slips: slips(game).unwrap_or(0),
            is_unaided: game.is_unaided(),
            is_revealed: finish.revealed,
        })
    }
}

/// `None` if the moves no longer reach the solution.
fn slips(game: &Game) -> Option<u32> {
    let mut sheet = game.sheet_after(&[]);
    let last = game.moves().iter().position(|made| {
        sheet.apply(made);
        matches!(made, Move::Enter { .. } | Move::Step { .. }) && sheet.grid().is_solved()
    })?;
    let solution: &Grid = sheet.grid();
    let wrong_in = |made: &Move| match *made {
        Move::Enter { cells, digit: Some(digit), .. } => {
            (cells - game.givens.filled()).filter(|&cell| solution[cell] != Some(digit)).count()
        }
        _ => 0,
    };
    Some(game.moves()[..last].iter().map(wrong_in).sum::<usize>() as u32)
}

#[derive(Serialize, Deserialize)]
struct StoredV1 {
    at: u64,
    elapsed: u64,
    /// The id of a level.
    level: Option<String>,
    daily: Option<u32>,
    hints: u32,
    slips: u32,
    is_unaided: bool,
    is_revealed: bool,
}

impl Record for Finished {
    const KIND: &str = "finish";
    const VERSION: u32 = 1;

    /// The earlier finish stands, with whatever has since been learnt about the puzzle.
    fn join(self, other: Self) -> Self {
        let (first, later) = if other.at < self.at { (other, self) } else { (self, other) };
        Self { level: first.level.or(later.level), daily: first.daily.or(later.daily), ..first }
    }

    fn to_stored(&self) -> Vec<u8> {
        let Self { at, elapsed, level, daily, hints, slips, is_unaided, is_revealed } = *self;
        let level = level.map(|level| level.id().to_owned());
        pack(&StoredV1 { at, elapsed, level, daily, hints, slips, is_unaided, is_revealed })
    }

    fn from_stored(_: u32, bytes: &[u8]) -> Option<Self> {
        let StoredV1 { at, elapsed, level, daily, hints, slips, is_unaided, is_revealed } =
            unpack(bytes)?;
        let level = level.and_then(|id| id.parse().ok());
        Some(Self { at, elapsed, level, daily, hints, slips, is_unaided, is_revealed })
    }
}
