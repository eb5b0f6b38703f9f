//! Patterns that would give a second solution, and so cannot come about.

use nineset_grid::{Candidate, Cell, CellSet, DigitSet, HouseKind};
use nineset_proof::{Case, Contradiction, Technique};

use super::escape::Escape;
use super::tell_refutations;
use crate::story::{Account, Scene, Story};
use crate::words::{and, candidates_last, capital, houses};
use crate::{Mark, Role};

/// The cells that must not be left with only their two digits.
pub struct Deadly<'a> {
    pub scene: Scene<'a>,
    pub cases: &'a [Case],
    pub pairs: &'a [(Cell, DigitSet)],
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells' other candidates, of which at least one is true.
    pub extras: Vec<Candidate>,
}

pub struct Uniqueness<'a> {
    deadly: Deadly<'a>,
    escape: Escape,
}

impl<'a> Uniqueness<'a> {
    pub fn read(scene: Scene<'a>, cases: &'a [Case]) -> Option<Self> {
        let pairs = cases.iter().find_map(|case| match &case.contradiction {
            Some(Contradiction::Deadly(pairs)) => Some(pairs),
            _ => None,
        })?;
        let extras = pairs.iter().flat_map(|&(cell, digits)| {
            (scene.position.candidates(cell) - digits).map(move |digit| Candidate::new(cell, digit))
        });
        let deadly = Deadly {
            scene,
            cases,
            pairs,
            cells: pairs.iter().map(|&(cell, _)| cell).collect(),
            digits: pairs.iter().flat_map(|&(_, digits)| digits).collect(),
            extras: extras.collect(),
        };
        let escape = deadly.escape()?;
        Some(Self { deadly, escape })
    }

    fn is_bug(&self) -> bool {
        self.deadly.scene.technique == Technique::BugPlusOne
    }

    fn threat(&self) -> String {
        let Deadly { scene, pairs, cells, digits, ref extras, .. } = self.deadly;
        if self.is_bug() {
            return format!(
                "Without {}, every empty cell would have two candidates and every digit two places \
                 in each house, and such a grid never has just one solution.",
                candidates_last(extras)
            );
        }
        let (around, digits) = (and(pairs.iter().map(|&(cell, _)| cell)), and(digits));
        let note =
            if cells.meets(scene.position.filled()) { ", none of them a given," } else { "" };
        let shape = if pairs.len() == 4 { "rectangle" } else { "loop" };
        format!(
            "If the {shape} of {around}{note} held only {digits}, the two digits could be swapped \
             to give a second solution."
        )
    }
}

impl Account for Uniqueness<'_> {
    fn summary(&self) -> String {
        let Escape { reason, .. } = &self.escape;
        format!("{} {} So {}.", self.threat(), capital(reason), self.deadly.scene.can_go())
    }

    fn tell(&self, story: &mut Story) {
        let Deadly { scene, cases, pairs, cells, ref extras, .. } = self.deadly;
        if self.is_bug() {
            story.look(
                "Count the candidates in every empty cell.",
                [Mark::Cells(cells, Role::Base)],
            );
        } else {
            let boxes: Vec<_> =
                HouseKind::Box.houses().filter(|block| block.cells().meets(cells)).collect();
            let text = format!("Look for the same two digits in {}.", houses(&boxes));
            story.look(&text, boxes.iter().map(|&block| Mark::House(block, Role::Base)));
        }
        story.keep(Mark::Cells(cells, Role::Base));
        let pattern = pairs.iter().flat_map(|&(cell, digits)| {
            (scene.position.candidates(cell) & digits).map(move |digit| Candidate::new(cell, digit))
        });
        story.keep_all(pattern, Role::Base);
        story.keep_all(extras.iter().copied(), Role::Fin);
        story.say(&format!("This puzzle has exactly one solution. {}", self.threat()));

        self.escape.marks.iter().for_each(|&mark| story.keep(mark));
        story.say(&self.escape.reason);
        let before = story.checkpoint();
        story.nest(|story| tell_refutations(scene, cases, story));
        story.rewind(before);
        story.strike(scene.removed, &format!("So {}.", scene.can_go()));
    }
}
