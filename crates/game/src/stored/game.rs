//! A game to and from the newest version of its stored form.

use nineset_proof::RuleSet;

use super::moves::{self, optional};
use super::numbers::{LEVELS, number_in, numbered};
use super::{v1, v2};
use crate::edits::Edits;
use crate::game::{Finish, Game, Origin, Rating};
use crate::history::{History, Stamp};
use crate::record::{Record, pack, unpack};

impl Record for Game {
    const KIND: &str = "game";
    const VERSION: u32 = 2;

    /// The later history. If neither knew of the other, the one that has come further is kept
    /// whole, with the other [beside it](Game::other_boards).
    fn join(self, other: Self) -> Self {
        self.joined(other)
    }

    fn to_stored(&self) -> Vec<u8> {
        pack(&write(self))
    }

    fn from_stored(version: u32, bytes: &[u8]) -> Option<Self> {
        read(match version {
            1 => unpack::<v1::Game>(bytes)?.into(),
            _ => unpack(bytes)?,
        })
    }
}

fn write(game: &Game) -> v2::Game {
    let known = game.hinted.iter().map(|technique| technique.id().to_owned());
    v2::Game {
        givens: game.givens.to_string(),
        excluded: moves::write_candidates(&game.details.excluded),
        origin: match &game.origin {
            Origin::Generated(level) => v1::Origin::Generated(number_in(&LEVELS, *level)),
            Origin::Daily(day) => v1::Origin::Daily(*day),
            Origin::Brought(title) => v1::Origin::Brought(title.clone()),
        },
        rating: game.rating.clone().map(|rating| (number_in(&LEVELS, rating.level), rating.words)),
        elapsed: game.elapsed,
        played_at: game.played_at,
        hints: game.hints,
        hinted: known.chain(game.details.unknown_hinted.iter().cloned()).collect(),
        finish: game.finish.map(|Finish { at, elapsed, hints, revealed }| v1::Finish {
            at,
            elapsed,
            hints,
            revealed,
        }),
        revealed: game.revealed,
        was_shown: game.details.was_shown,
        edits: game.edits.0.clone(),
        history: write_history(&game.history()),
        others: game.details.others.iter().map(write_history).collect(),
    }
}

fn read(stored: v2::Game) -> Option<Game> {
    let origin = match stored.origin {
        v1::Origin::Generated(level) => Origin::Generated(numbered(&LEVELS, level)?),
        v1::Origin::Daily(day) => Origin::Daily(day),
        v1::Origin::Brought(title) => Origin::Brought(title),
    };
    let mut game = Game::new(stored.givens.parse().ok()?, origin);
    game.rating = optional(stored.rating, |(level, words)| {
        Some(Rating { level: numbered(&LEVELS, level)?, words })
    })?;
    (game.elapsed, game.played_at, game.hints) = (stored.elapsed, stored.played_at, stored.hints);
    for id in stored.hinted {
        match id.parse::<RuleSet>() {
            Ok(known) => game.hinted = game.hinted | known,
            Err(_) => game.details.unknown_hinted.push(id),
        }
    }
    game.finish = stored.finish.map(|v1::Finish { at, elapsed, hints, revealed }| Finish {
        at,
        elapsed,
        hints,
        revealed,
    });
    (game.revealed, game.edits) = (stored.revealed, Edits(stored.edits));
    game.details.was_shown = stored.was_shown;
    game.details.excluded = moves::read_candidates(stored.excluded)?;
    game.details.others = stored.others.into_iter().map(read_history).collect::<Option<_>>()?;
    game.set_history(read_history(stored.history)?);
    Some(game)
}

fn write_history(history: &History) -> v2::History {
    let entry = |(index, made)| {
        let Stamp { clock, is_sequel } = history.stamps.get(index).copied().unwrap_or_default();
        v2::Entry { made: moves::write(made), clock, is_sequel }
    };
    v2::History {
        entries: history.moves.iter().enumerate().map(entry).collect(),
        cursor: history.cursor as u32,
    }
}

fn read_history(stored: v2::History) -> Option<History> {
    let entry = |v2::Entry { made, clock, is_sequel }| {
        Some((moves::read(made)?, Stamp { clock, is_sequel }))
    };
    let (moves, stamps): (Vec<_>, _) =
        stored.entries.into_iter().map(entry).collect::<Option<_>>()?;
    Some(History { cursor: moves.len().min(stored.cursor as usize), moves, stamps })
}
