use nineset_grid::{Cell, Digit, DigitSet, Grid, Position};

/// What can be searched: a [`Grid`], or a [`Position`], whose struck candidates stay struck.
///
/// Clashing digits mean that there is no solution.
pub trait Puzzle {
    /// The digits that each cell may hold, row by row. A filled cell has its own digit only.
    fn possible_digits(&self) -> [DigitSet; 81];
}

impl Puzzle for Grid {
    fn possible_digits(&self) -> [DigitSet; 81] {
        // A table, because a branch on whether each cell is filled would be mispredicted.
        const BY_VALUE: [u16; 16] = [511, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        std::array::from_fn(|index| {
            let value = self[Cell::at(index)].map_or(0, Digit::get);
            DigitSet::from_bits(BY_VALUE[usize::from(value) % 16])
        })
    }
}

impl Puzzle for Position {
    fn possible_digits(&self) -> [DigitSet; 81] {
        std::array::from_fn(|index| self.possible_digits(Cell::at(index)))
    }
}
