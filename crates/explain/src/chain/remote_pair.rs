//! A run of cells with the same two candidates, along which the digits alternate.

use nineset_grid::{Candidate, Cell, CellSet};
use nineset_proof::Link;

use crate::explainer::{Elimination, Explainer};
use crate::explanation::{Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{agree, and, can_go, cells_of};
use crate::writer::FrameWriter;

pub struct RemotePair<'a> {
    step: Elimination<'a>,
    cells: Vec<Cell>,
}

impl<'a> RemotePair<'a> {
    pub fn read(step: Elimination<'a>, links: &[Link]) -> Option<Self> {
        let cells: Vec<Cell> =
            links.iter().map(|link| link.from.cells.single()).collect::<Option<_>>()?;
        (!cells.is_empty() && !step.removed.is_empty()).then_some(Self { step, cells })
    }

    /// The first, third, fifth cells and so on, then the others.
    fn sides(&self) -> [CellSet; 2] {
        [0, 1].map(|side| self.cells.iter().copied().skip(side).step_by(2).collect())
    }

    fn digits(&self) -> Sentence {
        and(self.step.position.candidates(self.cells[0]))
    }

    fn pattern(&self) -> Sentence {
        phrase!("{and(&self.cells)} all hold only {self.digits()}, and each sees the next")
    }
}

impl Explainer for RemotePair<'_> {
    fn summary(&self) -> Sentence {
        let targets = cells_of(self.step.removed);
        let sees = agree(targets.len(), "sees", "see");
        phrase!(
            "{self.pattern()}, so the two digits alternate along them. {and(targets)} \
             {sees} one of each, so {self.step.can_go()}."
        )
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        let position = self.step.position;
        out.look_from(self.cells[0]);
        let cells = self.cells.iter().copied().collect();
        out.rely_on(position, cells);
        out.flash(Mark::Cells(cells, Role::Base));
        self.cells.windows(2).for_each(|pair| out.keep(Mark::Sight(pair[0], pair[1])));
        out.say(phrase!("{self.pattern()}."));

        let [blue, orange] = self.sides();
        out.keep(Mark::Cells(blue, Role::Blue));
        out.keep(Mark::Cells(orange, Role::Orange));
        out.say(phrase!(
            "Neighbours must differ, so the blue cells all hold one of the digits, and the orange \
             cells the other."
        ));
        for target in cells_of(self.step.removed) {
            let seen =
                [blue, orange].into_iter().filter_map(|side| (side & target.peers()).first());
            seen.clone().for_each(|cell| out.flash(Mark::Sight(cell, target)));
            let gone: Vec<Candidate> =
                self.step.removed.iter().copied().filter(|c| c.cell == target).collect();
            let text = phrase!(
                "{target} sees {and(seen)}, which are {self.digits()} in some order. So \
                 {can_go(&gone)}."
            );
            out.strike(&gone, text);
        }
    }
}
