//! The changes that leave a puzzle's logic as it is.

use nineset_grid::{Cell, Digit, Grid};

use super::random::Random;

/// The same puzzle with its digits relabelled, its rows and columns permuted, and perhaps
/// transposed. Givens that were the same after a half turn need not stay so.
pub fn disguise(puzzle: &Grid, seed: u64) -> Grid {
    let mut random = Random::new(seed, "disguise");
    let lines = [(); 2].map(|()| {
        let bands: [usize; 3] = order(&mut random);
        let within = bands.map(|band| order::<3>(&mut random).map(|line| band * 3 + line));
        std::array::from_fn(|line| within[line / 3][line % 3])
    });
    rearrange(puzzle, lines, &mut random)
}

/// As [`disguise`], but givens that are the same after a half turn stay so.
pub fn disguise_evenly(puzzle: &Grid, random: &mut Random) -> Grid {
    let lines = [(); 2].map(|()| {
        let (outer_band, middle) = (6 * random.below(2), 3 + 2 * random.below(2));
        let [a, b, c] = order(random).map(|line| outer_band + line);
        [a, b, c, middle, 4, 8 - middle, 8 - c, 8 - b, 8 - a]
    });
    rearrange(puzzle, lines, random)
}

fn rearrange(puzzle: &Grid, [rows, columns]: [[usize; 9]; 2], random: &mut Random) -> Grid {
    let digits: [usize; 9] = order(random);
    let is_transposed = random.below(2) == 1;
    Grid::from_fn(|cell| {
        let (row, column) = (rows[cell.row().offset()], columns[cell.column().offset()]);
        let (row, column) = if is_transposed { (column, row) } else { (row, column) };
        puzzle[Cell::from_row_column(row, column)].map(|digit| Digit::at(digits[digit.index()]))
    })
}

fn order<const N: usize>(random: &mut Random) -> [usize; N] {
    let mut order = std::array::from_fn(|index| index);
    random.shuffle(&mut order);
    order
}
