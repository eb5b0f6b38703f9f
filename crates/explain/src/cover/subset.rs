//! Naked and hidden subsets: Purge and Isolate.

use nineset_grid::{CellSet, Constraint, DigitSet, House};

use super::{as_cells, as_houses};
use crate::story::{Account, Scene, Story};
use crate::words::{a, all, and, cells_of, house, houses, number, or};
use crate::{Mark, Role};

pub struct Naked<'a> {
    scene: Scene<'a>,
    cells: CellSet,
    digits: DigitSet,
    /// The houses from which it purges: two where it lies in both a line and a box.
    houses: Vec<House>,
}

impl<'a> Naked<'a> {
    pub fn read(scene: Scene<'a>, bases: &[Constraint]) -> Option<Self> {
        let cells = as_cells(bases)?;
        let targets = cells_of(scene.removed);
        let houses = match cells.common_houses().find(|house| targets.is_within(house.cells())) {
            Some(house) => vec![house],
            None => cells.common_houses().collect(),
        };
        let digits = scene.digits_in(cells);
        (!houses.is_empty() && digits.len() == cells.len()).then_some(Self {
            scene,
            cells,
            digits,
            houses,
        })
    }

    fn pattern(&self) -> String {
        let (place, cells) = (houses(&self.houses), and(self.cells));
        match self.cells.len() {
            2 => format!(
                "In {place}, the cells {cells} can each hold only {}.",
                or(self.digits.map(a))
            ),
            _ => format!(
                "In {place}, the cells {cells} can hold only {} between them.",
                and(self.digits)
            ),
        }
    }

    fn conclusion(&self) -> String {
        let size = self.cells.len();
        let (cells, digits) = (number(size), all(size));
        format!("Those {cells} cells use up {digits} digits, so {}.", self.scene.can_go())
    }
}

impl Account for Naked<'_> {
    fn summary(&self) -> String {
        format!("{} {}", self.pattern(), self.conclusion())
    }

    fn tell(&self, story: &mut Story) {
        story.look_at(&self.houses[..1]);
        self.houses.iter().for_each(|&house| story.keep(Mark::House(house, Role::Cover)));
        story.keep_cells(self.scene.position, self.cells, Role::Base);
        story.say(&self.pattern());
        story.strike(self.scene.removed, &self.conclusion());
    }
}

pub struct Hidden<'a> {
    scene: Scene<'a>,
    cells: CellSet,
    digits: DigitSet,
    house: House,
}

impl<'a> Hidden<'a> {
    pub fn read(scene: Scene<'a>, bases: &[Constraint]) -> Option<Self> {
        let (houses, digits) = as_houses(bases)?;
        let &[house] = &houses[..] else { return None };
        let cells: CellSet =
            digits.flat_map(|digit| scene.group(digit, house.cells()).cells).collect();
        (digits.len() == cells.len()).then_some(Self { scene, cells, digits, house })
    }

    fn pattern(&self) -> String {
        let digits = or(self.digits.map(a));
        format!("In {}, only {} can hold {digits}.", house(self.house), and(self.cells))
    }

    fn conclusion(&self) -> String {
        let (size, digits) = (number(self.cells.len()), and(self.digits));
        format!("So those {size} cells are {digits} in some order, and {}.", self.scene.can_go())
    }
}

impl Account for Hidden<'_> {
    fn summary(&self) -> String {
        format!("{} {}", self.pattern(), self.conclusion())
    }

    fn tell(&self, story: &mut Story) {
        story.look_at(&[self.house]);
        story.keep(Mark::House(self.house, Role::Base));
        story.keep(Mark::Cells(self.cells, Role::Cover));
        for digit in self.digits {
            story.keep(Mark::Candidates(self.scene.group(digit, self.cells), Role::Base));
        }
        story.say(&self.pattern());
        story.strike(self.scene.removed, &self.conclusion());
    }
}
