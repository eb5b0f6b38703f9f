//! The almost locked sets of a chain, each drawn in a colour by which the words then name it.

use nineset_grid::CellSet;
use nineset_proof::Family;

use super::claim::{Chain, set_of};
use crate::colours::{COLOURS, Colour};
use crate::explanation::Role;
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{and, number};
use crate::writer::FrameWriter;

impl Chain<'_> {
    /// The set's colour, if the chain is one of sets and a colour is left for it.
    pub(super) fn colour_of(&self, set: CellSet) -> Option<Colour> {
        let index = self.links.iter().filter_map(set_of).position(|other| other == set)?;
        COLOURS.get(index).copied().filter(|_| self.step.technique.family() == Family::Als)
    }

    /// "the blue set (r1c1 and r1c2) holds only 3, 5 and 7".
    pub(super) fn introduce(&self, set: CellSet) -> Sentence {
        let colour = self.colour_of(set).map_or("next", |colour| colour.name);
        phrase!("the {colour} set ({and(set)}) holds only {and(self.step.digits_in(set))}")
    }

    pub(super) fn write_sets(&self, out: &mut FrameWriter) {
        for (index, set) in self.links.iter().filter_map(set_of).enumerate() {
            let role = self.colour_of(set).map_or(Role::Cover, |colour| colour.role);
            out.keep_set(self.step.position, set, role);
            let moral = match (set.len(), index) {
                (1, _) => phrase!(". If it loses one of them, it must be the other"),
                (size, 0) => phrase!(
                    ": {number(size + 1)} digits for {number(size)} cells. If it loses one digit, \
                     it must use all the rest"
                ),
                _ => phrase!(", so it too can spare just one digit"),
            };
            out.say(phrase!("{self.introduce(set)}{moral}."));
        }
    }
}
