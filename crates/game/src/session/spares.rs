//! Puzzles made ahead, so that a new game is instant.

use nineset_grid::Grid;
use nineset_proof::Level;

use crate::jobs::{Reply, Request};
use crate::store::Store;
use crate::stored::Spares;

const AHEAD: usize = 2;

/// A cache that all tabs share. Losing it costs a short wait, so its faults are not reported.
pub(super) struct SparePuzzles {
    puzzles: Spares,
    seed: u64,
    has_failed: bool,
}

impl SparePuzzles {
    pub fn new(seed: u64) -> Self {
        Self { puzzles: Spares::default(), seed, has_failed: false }
    }

    pub fn reload(&mut self, store: &Store) {
        if let Ok(Some(puzzles)) = store.load("") {
            self.puzzles = puzzles;
        }
    }

    /// A seed that this tab has not used.
    pub fn next_seed(&mut self) -> u64 {
        let drawn = self.seed.wrapping_add(1);
        self.seed = self.seed.wrapping_add(2);
        drawn
    }

    pub fn wanted(&self) -> Option<Request> {
        let held = |level: &Level| self.puzzles.0.iter().filter(|made| made.0 == *level).count();
        let made_to_order = Level::ALL.into_iter().filter(|&level| level != Level::Monster);
        let level = made_to_order.min_by_key(held).filter(|level| held(level) < AHEAD)?;
        (!self.has_failed).then_some(Request::Generate(level, self.seed))
    }

    pub fn receive(&mut self, reply: Option<Reply>, store: &Store) {
        let Some(Reply::Puzzle(level, givens)) = reply else {
            self.has_failed = true;
            return;
        };
        self.next_seed();
        self.reload(store);
        self.puzzles.0.push((level, givens));
        store.save("", &self.puzzles).ok();
    }

    pub fn take(&mut self, level: Level, store: &Store) -> Option<Grid> {
        self.reload(store);
        let index = self.puzzles.0.iter().position(|made| made.0 == level)?;
        let (_, givens) = self.puzzles.0.remove(index);
        store.save("", &self.puzzles).ok();
        Some(givens)
    }
}
