//! A plain backtracking solver: short enough to trust, and the reference for the fast one.
//!
//! It branches on the constraint with the fewest options for the dead ends it has caused. The
//! weighting matters on sparse grids with no solution, where the flaw lies in one corner and an
//! unweighted search would meet it again under every filling of the rest.

use std::ops::ControlFlow;

use nineset_grid::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Grid};

use crate::tally::Tally;
use crate::{Puzzle, Solutions};

/// Whether the puzzle has no solution, one or several.
pub fn solve(puzzle: &impl Puzzle) -> Solutions {
    Tally::solve(|tally| Search::new().run(&puzzle.possible_digits(), tally))
}

/// The number of solutions, or `limit` if there are more.
pub fn count(puzzle: &impl Puzzle, limit: u64) -> u64 {
    Tally::count(limit, |tally| Search::new().run(&puzzle.possible_digits(), tally))
}

#[derive(Clone, Copy)]
struct Board {
    /// For each digit, the cells that hold it or still may.
    possible: [CellSet; 9],
    open: CellSet,
}

impl Board {
    fn allows(&self, candidate: Candidate) -> bool {
        self.possible[candidate.digit.index()].contains(candidate.cell)
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.possible.iter_mut().for_each(|cells| cells.remove(cell));
        self.possible[digit.index()] = (self.possible[digit.index()] - cell.peers()).with(cell);
        self.open.remove(cell);
    }

    /// How many candidates could meet the constraint, unless a placed digit already does.
    fn options(&self, constraint: Constraint) -> Option<usize> {
        match constraint {
            Constraint::Cell(cell) => self
                .open
                .contains(cell)
                .then(|| self.possible.iter().filter(|cells| cells.contains(cell)).count()),
            Constraint::House(house, digit) => {
                let places = self.possible[digit.index()] & house.cells();
                places.is_within(self.open).then(|| places.len())
            }
        }
    }

    fn grid(&self) -> Grid {
        Grid::from_fn(|cell| Digit::all().find(|&digit| self.allows(Candidate::new(cell, digit))))
    }
}

/// A search, and what it has learnt about where the dead ends are.
pub(crate) struct Search {
    /// For each constraint, one more than the number of times it was left with no option.
    dead_ends: [u64; Constraint::COUNT],
}

impl Search {
    pub(crate) fn new() -> Self {
        Self { dead_ends: [1; Constraint::COUNT] }
    }

    /// Records every solution within these digits, until the tally has enough.
    pub(crate) fn run(&mut self, digits: &[DigitSet; 81], tally: &mut Tally) -> ControlFlow<()> {
        let mut possible = [CellSet::EMPTY; 9];
        for (cell, digits) in Cell::all().zip(digits) {
            digits.for_each(|digit| possible[digit.index()].insert(cell));
        }
        self.explore(Board { possible, open: CellSet::ALL }, tally)
    }

    fn explore(&mut self, mut board: Board, tally: &mut Tally) -> ControlFlow<()> {
        let Some(constraint) = self.settle(&mut board) else { return ControlFlow::Continue(()) };
        if board.open.is_empty() {
            return tally.record(|| board.grid());
        }
        constraint.members().filter(|&member| board.allows(member)).try_for_each(|guess| {
            let mut next = board;
            next.place(guess);
            self.explore(next, tally)
        })
    }

    /// Places every forced digit and picks the constraint to branch on; none at a dead end.
    fn settle(&mut self, board: &mut Board) -> Option<Constraint> {
        loop {
            let open_before = board.open;
            let (mut best, mut best_options, mut best_weight) =
                (Constraint::Cell(Cell::at(0)), 1, 0);
            for (constraint, weight) in Constraint::all().zip(&mut self.dead_ends) {
                match board.options(constraint) {
                    Some(0) => {
                        *weight += 1;
                        return None;
                    }
                    Some(1) => board.place(constraint.members().find(|&only| board.allows(only))?),
                    Some(options) if options as u64 * best_weight < best_options * *weight => {
                        (best, best_options, best_weight) = (constraint, options as u64, *weight);
                    }
                    _ => {}
                }
            }
            if board.open == open_before {
                return Some(best);
            }
        }
    }
}
