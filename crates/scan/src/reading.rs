use std::cmp::Reverse;

use nineset_grid::{Candidate, Cell, CellSet, DigitSet, Grid, Position};

use crate::cells::{Survey, centre};
use crate::geometry::{Mesh, point};
use crate::patch::Board;
use crate::verdict::Verdict;
use crate::{Picture, roles};

/// With this many cells in doubt, even givens that have one solution may be a misreading.
const MANY_DOUBTS: usize = 6;

/// The position on one board of a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    givens: Grid,
    digits: Grid,
    marks: [DigitSet; 81],
    unsure: CellSet,
    clear_digits: usize,
    mesh: Mesh,
}

impl Reading {
    pub(crate) fn of(picture: &Picture, found: &Mesh) -> Self {
        let plain = Self::unmirrored(picture, found);
        if plain.is_puzzle() && plain.unsure.len() < MANY_DOUBTS {
            return plain;
        }
        // A phone's front camera mirrors what it sees.
        let mirrored = Self::unmirrored(picture, &found.mirrored());
        let merit = |it: &Self| (it.is_puzzle(), Reverse(it.digits.clashes().len()));
        if mirrored.is_puzzle() && merit(&mirrored) > merit(&plain) { mirrored } else { plain }
    }

    fn is_puzzle(&self) -> bool {
        nineset_search::count(&self.givens, 2) == 1
    }

    fn unmirrored(picture: &Picture, found: &Mesh) -> Self {
        let survey = Survey::of(Board { picture, mesh: found });
        let turns = survey.turns();
        let mesh = (0..turns).fold(found.clone(), |mesh, _| mesh.turned());
        let upright = if turns == 0 { survey } else { Survey::of(Board { picture, mesh: &mesh }) };
        let sights = upright.sights();
        let Verdict { givens, digits, unsure, .. } =
            Verdict::on(&sights, &roles::tell(&sights, upright.is_screen));
        let unseen = Cell::all().filter(|&cell| !picture.contains(mesh.at(centre(cell))));
        let marks = std::array::from_fn(|i| {
            if digits[Cell::at(i)].is_some() { DigitSet::EMPTY } else { sights[i].marked() }
        });
        let clear = sights.iter().filter(|sight| sight.digit().is_some() && sight.margin() > 2.0);
        let unsure = unsure | unseen.collect();
        Self { givens, digits, marks, unsure, clear_digits: clear.count(), mesh }
    }

    /// Whether this is more likely a Sudoku than a table, a crossword or a tiled wall.
    pub(crate) fn is_plausible(&self) -> bool {
        let filled = self.digits.filled().len();
        self.clear_digits >= 4
            && self.clear_digits * 2 >= filled
            && self.digits.clashes().len() * 3 <= filled * 2
    }

    pub(crate) fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// The digits that the puzzle was set with. If the picture does not tell, that is all of them.
    pub fn givens(&self) -> Grid {
        self.givens
    }

    /// Every large digit: the givens and the player's.
    pub fn digits(&self) -> Grid {
        self.digits
    }

    /// A cell's pencil marks.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    /// The cells that a person should look at.
    pub fn unsure(&self) -> CellSet {
        self.unsure
    }

    /// The position to reason from. Pencil marks become a cell's candidates, unless some cell's
    /// lack its true digit: then they are notes of another kind, and all are left out.
    pub fn position(&self) -> Position {
        let mut position = Position::new(&self.givens);
        self.digits.digits().for_each(|entry| position.place(entry));
        let mut marked = position.clone();
        for cell in Cell::all().filter(|&cell| !self.marks(cell).is_empty()) {
            (!self.marks(cell)).for_each(|digit| marked.remove(Candidate { cell, digit }));
        }
        if nineset_search::count(&marked, 1) == 0 { position } else { marked }
    }

    /// The board's corners in the picture, as x and y in pixels, in the order r1c1, r1c9, r9c9, r9c1.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.mesh.corners().map(|corner| [corner.x, corner.y])
    }

    /// The board alone, upright and square: `side` rows of red, green, blue and alpha bytes.
    pub fn straightened(&self, picture: &Picture, side: u16) -> Vec<u8> {
        let board = Board { picture, mesh: &self.mesh };
        let pixels = board.pixels(point(4.5, 4.5), 9.0, side.into());
        pixels.flat_map(|[red, green, blue]| [red as u8, green as u8, blue as u8, 255]).collect()
    }
}
