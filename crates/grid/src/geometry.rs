//! Which houses a cell lies in, and so which cells it sees.

use crate::{Cell, CellSet, House, HouseKind};

static HOUSES: [[House; 3]; 81] = {
    let mut houses = [[House::at(0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        houses[index] = [
            House::new(HouseKind::Row, row),
            House::new(HouseKind::Column, column),
            House::new(HouseKind::Box, row / 3 * 3 + column / 3),
        ];
        index += 1;
    }
    houses
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).houses();
        let houses = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(houses & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell's row.
    #[inline]
    pub const fn row(self) -> House {
        self.houses()[0]
    }

    /// The cell's column.
    #[inline]
    pub const fn column(self) -> House {
        self.houses()[1]
    }

    /// The cell's box (`box` is a keyword).
    #[inline]
    pub const fn block(self) -> House {
        self.houses()[2]
    }

    /// The cell's row, column and box.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether `other` is a different cell in one of this cell's houses.
    #[inline]
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl CellSet {
    /// The cells that see every member.
    #[inline]
    pub fn common_peers(self) -> Self {
        self.fold(Self::ALL, |peers, cell| peers & cell.peers())
    }

    /// The cells that see at least one member.
    #[inline]
    pub fn any_peers(self) -> Self {
        self.fold(Self::EMPTY, |peers, cell| peers | cell.peers())
    }

    /// The houses that hold every member: row, then column, then box. None for the empty set.
    #[inline]
    pub fn common_houses(self) -> impl Iterator<Item = House> + Clone {
        let houses = self.first().unwrap_or(Cell::at(0)).houses().into_iter();
        houses.filter(move |house| self.is_within(house.cells()) && !self.is_empty())
    }
}
