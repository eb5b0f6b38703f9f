//! The checker's own position and geometry, so that a slip in the finders' tables cannot vouch for
//! itself.

use nineset_grid::{
    Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Grid, Position,
};

use super::refusal::Refusal;

const fn is_in_house(cell: usize, house: usize) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    house == row || house == 9 + column || house == 18 + row / 3 * 3 + column / 3
}

pub(super) static HOUSES: [CellSet; 27] = {
    let mut houses = [CellSet::EMPTY; 27];
    let mut pair = 0;
    while pair < 27 * 81 {
        let (house, cell) = (pair / 81, pair % 81);
        if is_in_house(cell, house) {
            houses[house] = houses[house].with(Cell::at(cell));
        }
        pair += 1;
    }
    houses
};

static SEEN: [CellSet; 81] = {
    let mut seen = [CellSet::EMPTY; 81];
    let mut pair = 0;
    while pair < 27 * 81 {
        let (house, cell) = (pair / 81, pair % 81);
        if is_in_house(cell, house) {
            let with_house = CellSet::from_bits(seen[cell].bits() | HOUSES[house].bits());
            seen[cell] = with_house.without(Cell::at(cell));
        }
        pair += 1;
    }
    seen
};

/// Whether one house holds all these cells.
pub(super) fn share_a_house(cells: CellSet) -> bool {
    HOUSES.iter().any(|&house| cells.is_within(house))
}

/// The nine candidates of a constraint.
pub(super) fn members(constraint: Constraint) -> CandidateSet {
    match constraint {
        Constraint::Cell(cell) => CandidateSet::from_fn(|_| CellSet::of(cell)),
        Constraint::House(house, digit) => CandidateSet::of(digit, HOUSES[house.index()]),
    }
}

/// What is false if the digit lies in one of these cells, which must not be none.
pub(super) fn ruled_out_by(digit: Digit, cells: CellSet) -> CandidateSet {
    let own_cell = if cells.len() == 1 { cells } else { CellSet::EMPTY };
    let mut conflicts = CandidateSet::from_fn(|_| own_cell);
    conflicts[digit] = cells.fold(CellSet::ALL, |seen, cell| seen & SEEN[cell.index()]);
    conflicts
}

/// What is false if the candidate is true.
pub(super) fn conflicts(candidate: Candidate) -> CandidateSet {
    ruled_out_by(candidate.digit, CellSet::of(candidate.cell))
}

#[derive(Clone)]
pub(super) struct Board {
    /// Everything that may be true, placed digits included.
    pub live: CandidateSet,
    pub filled: CellSet,
    pub given: CellSet,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        Self {
            live: CandidateSet::from_fn(|digit| position.possible_cells(digit)),
            filled: position.filled(),
            given: position.given_cells(),
        }
    }

    pub fn position(&self) -> Position {
        let digit_in = |cell| self.digits_in(CellSet::of(cell)).first();
        let givens = Grid::from_fn(|cell| digit_in(cell).filter(|_| self.given.contains(cell)));
        let mut position = Position::new(&givens);
        for candidate in (0..729).map(Candidate::at) {
            if !self.live.contains(candidate) {
                position.remove(candidate);
            } else if self.filled.contains(candidate.cell) {
                position.place(candidate);
            }
        }
        position
    }

    pub fn is_open(&self, candidate: Candidate) -> bool {
        self.live.contains(candidate) && !self.filled.contains(candidate.cell)
    }

    pub fn left_in(&self, constraint: Constraint) -> CandidateSet {
        self.live & members(constraint)
    }

    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        Digit::all().filter(|&digit| self.live[digit].meets(cells)).collect()
    }

    /// The candidates left in a constraint, which must number `N`.
    pub fn exactly<const N: usize>(
        &self,
        constraint: Constraint,
    ) -> Result<[Candidate; N], Refusal> {
        let (digits, cells) = match constraint {
            Constraint::Cell(cell) => (self.digits_in(CellSet::of(cell)), CellSet::of(cell)),
            Constraint::House(house, digit) => {
                (DigitSet::of(digit), self.live[digit] & HOUSES[house.index()])
            }
        };
        let found = digits.len() * cells.len();
        if found != N {
            return Err(Refusal::WrongCount { constraint, claimed: N, found });
        }
        let mut left = [Candidate::at(0); N];
        let pairs = digits.flat_map(|digit| cells.map(move |cell| Candidate::new(cell, digit)));
        left.iter_mut().zip(pairs).for_each(|(slot, candidate)| *slot = candidate);
        Ok(left)
    }

    pub fn only(&self, constraint: Constraint) -> Result<Candidate, Refusal> {
        self.exactly(constraint).map(|[only]| only)
    }

    pub fn place(&mut self, candidate: Candidate) {
        self.live -= conflicts(candidate);
        self.filled.insert(candidate.cell);
    }

    /// Whether every cell is filled and every house has every digit.
    pub fn is_solved(&self) -> bool {
        let has_every_digit = |&house| self.digits_in(house) == DigitSet::ALL;
        self.filled == CellSet::ALL && self.live.len() == 81 && HOUSES.iter().all(has_every_digit)
    }
}
