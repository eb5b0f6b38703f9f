//! Settles what the cells hold, with Sudoku as the error-correcting code, and what is in doubt.
//!
//! Givens have one solution, so a near reading that has one beats the likeliest when that has
//! not. A player's digits may really be wrong, so they stay as they were read.

use nineset_grid::{Cell, CellSet, Digit, Grid};

use crate::cells::{Sight, UNTHINKABLE, is_screen};
use crate::roles::Odds;

/// More flags than this help nobody.
const MOST_FLAGS: usize = 12;
/// A cell is in doubt if another reading costs less than this.
const DOUBT: f32 = 2.5;

pub struct Verdict {
    pub givens: Grid,
    pub digits: Grid,
    pub unsure: CellSet,
    is_on_paper: bool,
}

/// Another reading of a cell, which changes the givens.
#[derive(Clone, Copy)]
struct Mend {
    cell: Cell,
    digit: Option<Digit>,
    is_given: bool,
    cost: f32,
}

impl Verdict {
    pub fn on(sights: &[Sight; 81], own: &Odds) -> Self {
        let digits = Grid::from_fn(|cell| sights[cell.index()].digit());
        let givens = Grid::from_fn(|cell| digits[cell].filter(|_| own[cell.index()] < 0.0));
        let is_on_paper = !is_screen(sights);
        let mut verdict = Self { givens, digits, unsure: CellSet::EMPTY, is_on_paper };
        if solution(&givens).is_none() {
            verdict = verdict.mended(sights, own).unwrap_or(verdict);
        }
        let solution = solution(&verdict.givens);
        let mut doubts: Vec<_> = (!verdict.unsure)
            .map(|cell| {
                let sight = &sights[cell.index()];
                (cell, verdict.sureness(cell, sight, own[cell.index()], solution.as_ref()))
            })
            .filter(|&(_, sureness)| sureness < DOUBT)
            .collect();
        doubts.sort_by(|a, b| a.1.total_cmp(&b.1));
        let room = MOST_FLAGS - verdict.unsure.len();
        verdict.unsure |= doubts.into_iter().take(room).map(|(cell, _)| cell).collect();
        verdict
    }

    /// The cheapest reading with one solution, among those that differ in up to three cells.
    fn mended(&self, sights: &[Sight; 81], own: &Odds) -> Option<Self> {
        let mut mends = Vec::new();
        for (cell, sight) in Cell::all().zip(sights) {
            let (read, is_given) = (self.digits[cell], self.givens[cell].is_some());
            if read.is_some() {
                let cost = own[cell.index()].abs();
                mends.push(Mend { cell, digit: read, is_given: !is_given, cost });
            }
            if is_given || read.is_none() && sight.marked().is_empty() {
                let others = Digit::all().map(Some).chain([None]).filter(|&other| other != read);
                let mend = |digit| Mend { cell, digit, is_given: true, cost: sight.cost(digit) };
                mends.extend(others.map(mend));
            }
        }
        // A clear digit stays, even in a puzzle that was misprinted.
        mends.retain(|mend| mend.cost < 6.0);
        mends.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let mut choices = vec![(0.0, Vec::<Mend>::new())];
        for mend in mends.into_iter().take(24) {
            let is_open = |(cost, chosen): &&(f32, Vec<Mend>)| {
                cost + mend.cost < UNTHINKABLE
                    && chosen.len() < 3
                    && chosen.iter().all(|other| other.cell != mend.cell)
            };
            let with = |(cost, chosen): &(f32, Vec<Mend>)| {
                (cost + mend.cost + 1.0, [chosen.as_slice(), &[mend]].concat())
            };
            choices.extend(choices.iter().filter(is_open).map(with).collect::<Vec<_>>());
        }
        choices.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut readings = choices.iter().map(|(_, chosen)| self.with(chosen));
        readings.find(|reading| solution(&reading.givens).is_some())
    }

    fn with(&self, mends: &[Mend]) -> Self {
        let mut mended = Self { ..*self };
        for &Mend { cell, digit, is_given, .. } in mends {
            mended.digits[cell] = digit;
            mended.givens[cell] = digit.filter(|_| is_given);
            mended.unsure.insert(cell);
        }
        mended
    }

    /// The cost of the cell's next best reading, as far as the solution does not rule it out.
    fn sureness(&self, cell: Cell, sight: &Sight, own: f32, solution: Option<&Grid>) -> f32 {
        let Some(digit) = self.digits[cell] else {
            let marks = sight.marks.iter().map(|odds| odds.abs() * 2.0);
            return marks.fold(sight.margin(), f32::min);
        };
        let reading = match (solution, self.givens[cell]) {
            (None, _) if self.digits.clashes().contains(cell) => 0.0,
            (None, _) => sight.margin() - 2.0,
            (Some(_), Some(_)) if self.follows_from_the_rest(cell) => sight.cost(None),
            (Some(_), Some(_)) => sight.margin(),
            (Some(solution), None) if solution[cell] == Some(digit) => sight.cost(None),
            // Wrong handwriting is more often misread than miswritten.
            (Some(_), None) if sight.written > 0.0 || self.is_on_paper => 0.0,
            (Some(_), None) => sight.margin() - 2.0,
        };
        reading.min(own.abs())
    }

    fn follows_from_the_rest(&self, cell: Cell) -> bool {
        let mut rest = self.givens;
        rest[cell] = None;
        solution(&rest).is_some()
    }
}

fn solution(givens: &Grid) -> Option<Grid> {
    nineset_search::solve(givens).unique()
}
