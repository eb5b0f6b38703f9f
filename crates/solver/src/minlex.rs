//! The canonical form of a grid.
//!
//! For each way to transpose the grid and order its columns, rows are chosen from the top down, and
//! digits are named in the order in which they turn up, which is always the least way to name them.
//! A choice is dropped as soon as its row is greater than that row of the least grid so far, since no
//! later row can make up for that.

use nineset_grid::{Cell, Digit, Grid};

/// Values by row and column, with 0 for a blank.
type Rows = [[u8; 9]; 9];

const ORDERS_OF_THREE: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const GREATER_THAN_ANY: [u8; 9] = [u8::MAX; 9];

/// The least of all the grids that relabelling, permuting rows and columns within bands and stacks,
/// permuting those, and transposing make of this one. Grids compare as lines, with a blank as 0.
///
/// Two puzzles are the same in disguise exactly when their forms are equal.
///
/// ```
/// use nineset_solver::{FAMOUS, disguise, minlex};
///
/// let puzzle = FAMOUS[0].grid();
/// assert_eq!(minlex(&disguise(&puzzle, 1)), minlex(&puzzle));
/// ```
pub fn minlex(grid: &Grid) -> Grid {
    let value = |row, column| grid[Cell::from_row_column(row, column)].map_or(0, Digit::get);
    let mut least = [GREATER_THAN_ANY; 9];
    for is_transposed in [false, true] {
        let rows: Rows = std::array::from_fn(|row| {
            std::array::from_fn(
                |column| if is_transposed { value(column, row) } else { value(row, column) },
            )
        });
        for columns in column_orders() {
            Search { rows: &rows, columns, least: &mut least }
                .extend(&mut Vec::with_capacity(9), Names::default());
        }
    }
    Grid::from_fn(|cell| Digit::new(least[cell.row().offset()][cell.column().offset()]))
}

/// The 1,296 orders that keep each stack together.
fn column_orders() -> impl Iterator<Item = [usize; 9]> {
    (0..6 * 6 * 6 * 6).map(|index| {
        let [stacks, within @ ..] =
            [216, 36, 6, 1].map(|weight| ORDERS_OF_THREE[index / weight % 6]);
        std::array::from_fn(|column| 3 * stacks[column / 3] + within[column / 3][column % 3])
    })
}

/// The new name of each digit met so far.
#[derive(Clone, Copy, Default)]
struct Names {
    of: [u8; 10],
    count: u8,
}

impl Names {
    fn name(&mut self, value: u8) -> u8 {
        let name = &mut self.of[usize::from(value)];
        if value != 0 && *name == 0 {
            self.count += 1;
            *name = self.count;
        }
        *name
    }
}

struct Search<'a> {
    rows: &'a Rows,
    columns: [usize; 9],
    least: &'a mut Rows,
}

impl Search<'_> {
    /// Tries each row that may follow the chosen ones, which equal the top of `least`.
    fn extend(&mut self, chosen: &mut Vec<usize>, names: Names) {
        let depth = chosen.len();
        let choices = match chosen.last() {
            Some(last) if !depth.is_multiple_of(3) => last / 3 * 3..last / 3 * 3 + 3,
            _ => 0..9,
        };
        for row in choices {
            if chosen.contains(&row) {
                continue;
            }
            let mut names = names;
            let line = self.columns.map(|column| names.name(self.rows[row][column]));
            if line < self.least[depth] {
                self.least[depth] = line;
                self.least[depth + 1..].fill(GREATER_THAN_ANY);
            }
            if line == self.least[depth] {
                chosen.push(row);
                self.extend(chosen, names);
                chosen.pop();
            }
        }
    }
}
