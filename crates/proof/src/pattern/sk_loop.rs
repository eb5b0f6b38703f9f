use nineset_grid::{Cell, CellSet, House, HouseKind};

/// Sixteen cells in a ring: in each of four boxes, those in line with one corner of a rectangle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkLoop {
    /// The rectangle's corners, clockwise from the top left. They are no part of the ring.
    pub corners: [Cell; 4],
}

impl SkLoop {
    /// The ring around the rectangle with these top left and bottom right corners, if that lies in
    /// four boxes.
    pub fn new(first: Cell, last: Cell) -> Option<Self> {
        let [top, left, bottom, right] =
            [first.row(), first.column(), last.row(), last.column()].map(House::offset);
        let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
        let corners = corners.map(|(row, column)| Cell::from_row_column(row, column));
        (top / 3 < bottom / 3 && left / 3 < right / 3).then_some(Self { corners })
    }

    /// The ring that these cells make, if they make one.
    pub fn around(cells: CellSet) -> Option<Self> {
        let long_lines = |kind: HouseKind| {
            let mut lines = kind.houses().filter(|line| (line.cells() & cells).len() == 4);
            Some([lines.next()?.offset(), lines.next()?.offset()])
        };
        let ([top, bottom], [left, right]) =
            (long_lines(HouseKind::Row)?, long_lines(HouseKind::Column)?);
        let ring =
            Self::new(Cell::from_row_column(top, left), Cell::from_row_column(bottom, right))?;
        (ring.cells() == cells).then_some(ring)
    }

    /// The sixteen cells.
    pub fn cells(self) -> CellSet {
        let arms = |corner: Cell| {
            ((corner.row().cells() | corner.column().cells()) & corner.block().cells())
                .without(corner)
        };
        self.corners.into_iter().fold(CellSet::EMPTY, |cells, corner| cells | arms(corner))
    }

    /// The eight houses that link the cells, clockwise from the top left box.
    pub fn houses(self) -> [House; 8] {
        let [a, b, c, d] = self.corners;
        [a.block(), a.row(), b.block(), b.column(), c.block(), c.row(), d.block(), d.column()]
    }
}
