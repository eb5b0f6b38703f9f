use std::ops::ControlFlow;

use nineset_grid::Grid;

/// How many solutions a puzzle has, and what they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The puzzle cannot be finished.
    None,
    /// The only solution.
    One(Grid),
    /// Two different solutions, out of two or more.
    Several(Grid, Grid),
}

impl Solutions {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<Grid> {
        if let Self::One(solution) = self { Some(solution) } else { None }
    }
}

/// What a search has found so far, and when it may stop.
pub(crate) struct Tally {
    pub(crate) found: u64,
    limit: u64,
    kept: Option<[Grid; 2]>,
}

impl Tally {
    /// Counts up to `limit`, which is above zero.
    pub(crate) fn counting(limit: u64) -> Self {
        Self { found: 0, limit, kept: None }
    }

    /// Keeps the first two solutions.
    pub(crate) fn keeping() -> Self {
        Self { found: 0, limit: 2, kept: Some([Grid::EMPTY; 2]) }
    }

    /// Notes one more solution, which is only written out if it will be kept.
    #[inline]
    pub(crate) fn record(&mut self, solution: impl FnOnce() -> Grid) -> ControlFlow<()> {
        if let Some(kept) = &mut self.kept {
            kept[usize::from(self.found > 0)] = solution();
        }
        self.found += 1;
        if self.found < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    pub(crate) fn solutions(&self) -> Solutions {
        match (self.found, self.kept) {
            (0, _) | (_, None) => Solutions::None,
            (1, Some([only, _])) => Solutions::One(only),
            (_, Some([first, second])) => Solutions::Several(first, second),
        }
    }
}
