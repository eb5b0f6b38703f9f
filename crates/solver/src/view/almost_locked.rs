//! Lists the almost locked sets: cells of one house with one digit more than cells.

use nineset_grid::{CellSet, DigitSet, House, HouseKind, Position};

#[derive(Clone, Copy)]
pub struct Als {
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Every set of two or more cells, smallest first, except those that hold a locked set: such a set
/// says nothing that its parts do not.
pub fn list(position: &Position) -> Vec<Als> {
    let mut by_size: [Vec<Als>; 9] = Default::default();
    let mut parts = [Als { cells: CellSet::EMPTY, digits: DigitSet::EMPTY }; 512];
    let mut locked: Vec<CellSet> = Vec::new();
    for house in House::all() {
        let open = house.cells() & position.open();
        locked.clear();
        // Each cell doubles the subsets so far, so a subset comes after all of its own.
        let mut count = 1;
        for cell in open {
            for index in 0..count {
                let Als { cells, digits } = parts[index];
                let set =
                    Als { cells: cells.with(cell), digits: digits | position.candidates(cell) };
                parts[count + index] = set;
                let size = 1 + index.count_ones() as usize;
                if set.digits.len() > size + 1
                    || locked.iter().any(|part| part.is_within(set.cells))
                {
                    continue;
                }
                if set.digits.len() <= size {
                    locked.push(set.cells);
                } else if size > 1 && !is_listed_under_a_line(house, set.cells) {
                    by_size[size % 9].push(set);
                }
            }
            count *= 2;
        }
    }
    by_size.concat()
}

fn is_listed_under_a_line(house: House, cells: CellSet) -> bool {
    house.kind() == HouseKind::Box && cells.common_houses().next() != Some(house)
}
