use nineset_grid::{CellSet, Digit, Grid, Position};

/// What can be searched: a [`Grid`], or a [`Position`], whose struck candidates stay struck.
///
/// Clashing digits mean that there is no solution.
pub trait Puzzle {
    /// For each digit, the cells that may hold it. A filled cell is in its own digit's set only.
    fn possible_cells(&self) -> [CellSet; 9];
}

impl Puzzle for Grid {
    fn possible_cells(&self) -> [CellSet; 9] {
        let mut possible = [!self.filled(); 9];
        self.digits().for_each(|placed| possible[placed.digit.index()].insert(placed.cell));
        possible
    }
}

impl Puzzle for Position {
    fn possible_cells(&self) -> [CellSet; 9] {
        std::array::from_fn(|index| self.possible_cells(Digit::at(index)))
    }
}
