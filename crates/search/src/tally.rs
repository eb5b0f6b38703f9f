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
pub(crate) struct Tally<'a> {
    found: u64,
    limit: u64,
    /// Room for the first solutions.
    kept: &'a mut [Grid],
}

impl Tally<'_> {
    /// Runs a search until its second solution.
    #[inline]
    pub(crate) fn solve(search: impl FnOnce(&mut Tally) -> ControlFlow<()>) -> Solutions {
        let mut kept = [Grid::EMPTY; 2];
        let mut tally = Tally { found: 0, limit: 2, kept: &mut kept };
        let _ = search(&mut tally);
        match tally.found {
            0 => Solutions::None,
            1 => Solutions::One(kept[0]),
            _ => Solutions::Several(kept[0], kept[1]),
        }
    }

    /// Runs a search until it has counted `limit` solutions.
    #[inline]
    pub(crate) fn count(limit: u64, search: impl FnOnce(&mut Tally) -> ControlFlow<()>) -> u64 {
        let mut tally = Tally { found: 0, limit, kept: &mut [] };
        if limit > 0 {
            let _ = search(&mut tally);
        }
        tally.found
    }

    /// Notes one more solution, which is only written out if it will be kept.
    #[inline]
    pub(crate) fn record(&mut self, solution: impl FnOnce() -> Grid) -> ControlFlow<()> {
        if self.found < self.kept.len() as u64 {
            self.kept[self.found as usize] = solution();
        }
        self.found += 1;
        if self.found < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
