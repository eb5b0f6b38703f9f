//! Counting arguments: some constraints must be met, and meeting them uses others up.

mod fish;
mod intersection;
mod subset;
mod wing;

use nineset_grid::{CellSet, Constraint, Digit, DigitSet, House};
use nineset_proof::{Family, Technique};

use self::intersection::Intersection;
use crate::Role;
use crate::story::{Account, Scene, Story, region};
use crate::words::{a, and, capital, house, in_order};

/// The account that fits the proof's shape.
pub fn read<'a>(
    scene: Scene<'a>,
    bases: &'a [Constraint],
    covers: &'a [Constraint],
) -> Box<dyn Account + 'a> {
    fn boxed<'a>(account: impl Account + 'a) -> Box<dyn Account + 'a> {
        Box::new(account)
    }
    match (scene.technique.family(), scene.technique) {
        (Family::Intersections, _) => Intersection::read(scene, bases, covers).map(boxed),
        (Family::Subsets, _) => (subset::Naked::read(scene, bases).map(boxed))
            .or_else(|| subset::Hidden::read(scene, bases).map(boxed)),
        (Family::Fish, _) => fish::Fish::read(scene, bases, covers).map(boxed),
        (_, Technique::SueDeCoq) => wing::SueDeCoq::read(scene, bases, covers).map(boxed),
        _ => wing::Wing::read(scene, bases).map(boxed),
    }
    .unwrap_or_else(|| boxed(Count { scene, bases, covers }))
}

/// The cells, if every constraint is one.
fn as_cells(constraints: &[Constraint]) -> Option<CellSet> {
    let cell = |constraint: &Constraint| match *constraint {
        Constraint::Cell(cell) => Some(cell),
        Constraint::House(..) => None,
    };
    constraints.iter().map(cell).collect()
}

/// The houses and digits, if no constraint is a cell.
fn as_houses(constraints: &[Constraint]) -> Option<(Vec<House>, DigitSet)> {
    let parts = |constraint: &Constraint| match *constraint {
        Constraint::Cell(_) => None,
        Constraint::House(house, digit) => Some((house, digit)),
    };
    let parts: Vec<(House, Digit)> = constraints.iter().map(parts).collect::<Option<_>>()?;
    let houses: Vec<House> = parts.iter().map(|&(house, _)| house).collect();
    Some((in_order(&houses), parts.iter().map(|&(_, digit)| digit).collect()))
}

/// The bare argument, for a proof that has none of the named shapes.
struct Count<'a> {
    scene: Scene<'a>,
    bases: &'a [Constraint],
    covers: &'a [Constraint],
}

impl Count<'_> {
    fn needs(&self) -> String {
        capital(&format!("{} must be found.", Self::list(self.bases)))
    }

    fn conclusion(&self) -> String {
        let room = Self::list(self.covers);
        format!("There is room only for {room}, and none to spare, so {}.", self.scene.can_go())
    }

    fn list(constraints: &[Constraint]) -> String {
        and(constraints.iter().map(|constraint| match *constraint {
            Constraint::Cell(cell) => format!("a digit in {cell}"),
            Constraint::House(at, digit) => format!("{} in {}", a(digit), house(at)),
        }))
    }
}

impl Account for Count<'_> {
    fn summary(&self) -> String {
        format!("{} {}", self.needs(), self.conclusion())
    }

    fn tell(&self, story: &mut Story) {
        story.look("Look at the marked cells.", self.bases.iter().map(|&b| region(b, Role::Base)));
        for &base in self.bases {
            story.keep(region(base, Role::Base));
            story.keep_all(self.scene.position.options(base), Role::Base);
        }
        story.say(&self.needs());
        self.covers.iter().for_each(|&cover| story.keep(region(cover, Role::Cover)));
        story.strike(self.scene.removed, &self.conclusion());
    }
}
