//! New puzzles with one solution. A seed gives the same puzzle on every platform.

mod dig;
mod disguise;
mod random;

use nineset_grid::{Grid, Position};
use nineset_proof::{Level, RuleSet, Technique};

pub use dig::Symmetry;
pub use disguise::{disguise, disguise_evenly};
pub use random::Random;

use crate::FAMOUS;
use crate::reasoner::Reasoner;
use crate::sink::Want;
use dig::Dig;

/// Grids to try before giving up. The rarest level turns up about once in a hundred.
const ATTEMPTS: usize = 100_000;

/// A puzzle of exactly this level, or `None` if the work budget runs out first.
///
/// Monsters are too rare to generate, so that level picks one of [`FAMOUS`] as its maker set it.
pub fn generate(level: Level, symmetry: Symmetry, seed: u64) -> Option<Grid> {
    if level == Level::Monster {
        return Some(FAMOUS[(seed % FAMOUS.len() as u64) as usize].grid());
    }
    let mut random = Random::new(seed, level.id());
    (0..ATTEMPTS).find_map(|_| {
        let mut dig = Dig::new(&mut random, symmetry, fewest_givens(level));
        // A puzzle that is too hard gets givens back until it no longer is.
        loop {
            match level_within(&dig, level) {
                Some(found) => return (found == level).then_some(dig.puzzle),
                None => dig.restore_one(),
            }
        }
    })
}

/// The easy levels keep more givens than they need, so that a next move is quick to find.
fn fewest_givens(level: Level) -> usize {
    match level {
        Level::Beginner => 34,
        Level::Easy => 28,
        _ => 0,
    }
}

/// The puzzle's level, if that is at most `limit`.
fn level_within(dig: &Dig, limit: Level) -> Option<Level> {
    let mut rules = RuleSet::up_to_level(limit);
    if limit == Level::Beginner {
        // So that the boxes alone are enough, with no full row or column to help.
        rules = rules.without(Technique::FullHouse);
    }
    let mut position = Position::new(&dig.puzzle);
    let mut level = Level::Beginner;
    let mut reasoner = Reasoner::knowing(&dig.solution, rules);
    reasoner.exhaust(&mut position, Want::Any, |step| level = level.max(step.level()));
    (position.open().is_empty() && level <= limit).then_some(level)
}
