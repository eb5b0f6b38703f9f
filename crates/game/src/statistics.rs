use nineset_proof::Level;

use crate::game::Game;

/// The player's record at one level. A finish after Solve had shown the answer does not count.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The games finished.
    pub finished: u32,
    /// Those finished [unaided](Game::is_unaided).
    pub unaided: u32,
    /// The shortest time, in milliseconds.
    pub best: Option<u64>,
    total: u64,
}

impl Statistics {
    /// Sums up the games of a level.
    pub fn of(games: &[Game], level: Level) -> Self {
        let at_level = games.iter().filter(|game| game.level() == Some(level));
        let finishes = at_level
            .filter_map(|game| Some((game, game.finish.filter(|finish| !finish.revealed)?)));
        finishes.fold(Self::default(), |sum, (game, finish)| Self {
            finished: sum.finished + 1,
            unaided: sum.unaided + u32::from(game.is_unaided()),
            best: Some(sum.best.map_or(finish.elapsed, |best| best.min(finish.elapsed))),
            total: sum.total.saturating_add(finish.elapsed),
        })
    }

    /// The mean time, in milliseconds.
    pub fn average(&self) -> Option<u64> {
        self.total.checked_div(self.finished.into())
    }
}
