//! Makes a full grid, then takes givens away while one solution remains.

use nineset_grid::{Candidate, Cell, CellSet, Grid, Position};
use serde::{Deserialize, Serialize};

use super::random::Random;

/// How the givens of a new puzzle are laid out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after a half turn.
    #[default]
    Rotational,
    /// The same left and right.
    Mirror,
    /// The same on both sides of the main diagonal.
    Diagonal,
    /// Anywhere.
    None,
}

impl Symmetry {
    /// The cells that are given or blank together with this one.
    fn orbit(self, cell: Cell) -> CellSet {
        let (row, column) = (cell.row().offset(), cell.column().offset());
        CellSet::of(cell).with(match self {
            Self::Rotational => Cell::from_row_column(8 - row, 8 - column),
            Self::Mirror => Cell::from_row_column(row, 8 - column),
            Self::Diagonal => Cell::from_row_column(column, row),
            Self::None => cell,
        })
    }
}

pub struct Dig {
    pub solution: Grid,
    pub puzzle: Grid,
    blanked: Vec<CellSet>,
}

impl Dig {
    pub fn new(random: &mut Random, symmetry: Symmetry, fewest_givens: usize) -> Self {
        let solution = full_grid(random);
        let mut dig = Self { solution, puzzle: solution, blanked: Vec::new() };
        let leads_its_orbit = |&cell: &Cell| symmetry.orbit(cell).first() == Some(cell);
        let mut cells: Vec<_> = Cell::all().filter(leads_its_orbit).collect();
        random.shuffle(&mut cells);

        let mut givens = 81;
        for orbit in cells.into_iter().map(|cell| symmetry.orbit(cell)) {
            if givens - orbit.len() < fewest_givens {
                break;
            }
            orbit.for_each(|cell| dig.puzzle[cell] = None);
            dig.blanked.push(orbit);
            if dig.is_plainly_forced(orbit) || nineset_search::count(&dig.puzzle, 2) == 1 {
                givens -= orbit.len();
            } else {
                dig.restore_one();
            }
        }
        dig
    }

    /// Gives back the givens that were taken last.
    pub fn restore_one(&mut self) {
        let orbit = self.blanked.pop().unwrap_or_default();
        orbit.for_each(|cell| self.puzzle[cell] = self.solution[cell]);
    }

    /// Whether each of these blanks sees eight digits, which spares a search.
    fn is_plainly_forced(&self, mut blanks: CellSet) -> bool {
        blanks.all(|blank| {
            let seen = blank.peers().filter_map(|peer| self.puzzle[peer]);
            seen.collect::<nineset_grid::DigitSet>().len() == 8
        })
    }
}

/// Fills the tightest cell at random until the grid is full, and starts again at a dead end.
fn full_grid(random: &mut Random) -> Grid {
    let mut position = Position::new(&Grid::EMPTY);
    while let Some(cell) = position.open().min_by_key(|&cell| position.candidates(cell).len()) {
        let mut digits = position.candidates(cell);
        match digits.nth(random.below(digits.len())) {
            Some(digit) => position.place(Candidate::new(cell, digit)),
            None => position = Position::new(&Grid::EMPTY),
        }
    }
    position.grid()
}
