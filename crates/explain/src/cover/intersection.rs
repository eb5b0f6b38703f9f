//! Pointing and claiming: Shadow A and Shadow B.

use nineset_grid::{Constraint, House};
use nineset_proof::Group;

use crate::story::{Account, Scene, Story};
use crate::words::{a, all, capital, either_way, house, or};
use crate::{Mark, Role};

pub struct Intersection<'a> {
    scene: Scene<'a>,
    base: House,
    cover: House,
    places: Group,
}

impl<'a> Intersection<'a> {
    pub fn read(scene: Scene<'a>, bases: &[Constraint], covers: &[Constraint]) -> Option<Self> {
        let (&[Constraint::House(base, digit)], &[Constraint::House(cover, _)]) = (bases, covers)
        else {
            return None;
        };
        Some(Self { scene, base, cover, places: scene.group(digit, base.cells()) })
    }

    fn pattern(&self) -> String {
        let Group { digit, cells } = self.places;
        let shared = if cells.len() == 1 { "which is".into() } else { all(cells.len()) };
        let (base, cover) = (house(self.base), house(self.cover));
        format!("In {base}, {} can go only in {}, {shared} in {cover}.", a(digit), or(cells))
    }

    fn consequence(&self) -> String {
        let Group { digit, cells } = self.places;
        let lead =
            if cells.len() == 1 { "So".into() } else { capital(either_way(cells.len())) + "," };
        format!("{lead} {} gets its {digit} there", house(self.cover))
    }
}

impl Account for Intersection<'_> {
    fn summary(&self) -> String {
        format!("{} {}, and {}.", self.pattern(), self.consequence(), self.scene.can_go())
    }

    fn tell(&self, story: &mut Story) {
        story.look_at(&[self.base]);
        story.keep(Mark::House(self.base, Role::Base));
        story.keep(Mark::Candidates(self.places, Role::Base));
        story.say(&self.pattern());
        story.keep(Mark::House(self.cover, Role::Cover));
        let text =
            format!("{} and cannot have another. So {}.", self.consequence(), self.scene.can_go());
        story.strike(self.scene.removed, &text);
    }
}
