//! A run of cells with the same two candidates, along which the digits alternate.

use nineset_grid::{Candidate, Cell, CellSet};
use nineset_proof::Link;

use crate::story::{Account, Scene, Story};
use crate::words::{agree, and, can_go, cells_of};
use crate::{Mark, Role};

pub struct RemotePair<'a> {
    scene: Scene<'a>,
    cells: Vec<Cell>,
}

impl<'a> RemotePair<'a> {
    pub fn read(scene: Scene<'a>, links: &[Link]) -> Option<Self> {
        let cells: Vec<Cell> =
            links.iter().map(|link| link.from.cells.single()).collect::<Option<_>>()?;
        (!cells.is_empty() && !scene.removed.is_empty()).then_some(Self { scene, cells })
    }

    /// The first, third, fifth cells and so on, then the others.
    fn sides(&self) -> [CellSet; 2] {
        [0, 1].map(|side| self.cells.iter().copied().skip(side).step_by(2).collect())
    }

    fn digits(&self) -> String {
        and(self.scene.position.candidates(self.cells[0]))
    }

    fn pattern(&self) -> String {
        format!("{} all hold only {}, and each sees the next", and(&self.cells), self.digits())
    }
}

impl Account for RemotePair<'_> {
    fn summary(&self) -> String {
        let targets = cells_of(self.scene.removed);
        format!(
            "{}, so the two digits alternate along them. {} {} one of each, so {}.",
            self.pattern(),
            and(targets),
            agree(targets.len(), "sees", "see"),
            self.scene.can_go()
        )
    }

    fn tell(&self, story: &mut Story) {
        let position = self.scene.position;
        story.look_from(self.cells[0]);
        story.keep_cells(position, self.cells.iter().copied().collect(), Role::Base);
        self.cells.windows(2).for_each(|pair| story.keep(Mark::Sight(pair[0], pair[1])));
        story.say(&format!("{}.", self.pattern()));

        let [blue, orange] = self.sides();
        story.keep(Mark::Cells(blue, Role::Blue));
        story.keep(Mark::Cells(orange, Role::Orange));
        story.say(&format!(
            "Neighbours must differ, so {} hold one of the digits and {} hold the other.",
            and(blue),
            and(orange)
        ));
        for target in cells_of(self.scene.removed) {
            let seen =
                [blue, orange].into_iter().filter_map(|side| (side & target.peers()).first());
            seen.clone().for_each(|cell| story.flash(Mark::Sight(cell, target)));
            let gone: Vec<Candidate> =
                self.scene.removed.iter().copied().filter(|c| c.cell == target).collect();
            let text = format!(
                "{target} sees {}, which are {} in some order. So {}.",
                and(seen),
                self.digits(),
                can_go(&gone)
            );
            story.strike(&gone, &text);
        }
    }
}
