//! Chains that close into a loop, where every joint removes.

use nineset_grid::{Candidate, CellSet};
use nineset_proof::{Group, Technique};

use super::claim::{Chain, set_of};
use crate::explainer::clashes;
use crate::explanation::{Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{and, can_go, capital, digits_of, is, is_not, number, or};
use crate::writer::FrameWriter;

impl Chain<'_> {
    pub(super) fn loop_summary(&self) -> Sentence {
        let can_go = self.step.can_go();
        if let (Technique::AlsXz, [one, two]) = (self.step.technique, self.links)
            && let (Some(first), Some(second)) = (set_of(one), set_of(two))
        {
            return phrase!(
                "{capital(self.introduce(first))}, and {self.introduce(second)}. The two can share \
                 neither the {one.from.digit} nor the {one.to.digit}, so each takes one of those \
                 and all its other digits. That means {can_go}."
            );
        }
        let cells: CellSet =
            self.links.iter().flat_map(|link| link.from.cells | link.to.cells).collect();
        phrase!(
            "A chain of {number(self.links.len())} links through {and(cells)} closes into a loop, \
             which can be filled in only two ways. In both, {can_go}."
        )
    }

    pub(super) fn write_loop(&self, out: &mut FrameWriter) {
        out.keep(Mark::Weak(self.end, self.start));
        out.say(phrase!(
            "And then {is_not(self.start)}, just as supposed: the chain closes into a loop."
        ));
        for link in self.links {
            out.keep(Mark::Candidates(link.to, Role::Blue));
            out.keep(Mark::Candidates(link.from, Role::Orange));
        }
        out.say(phrase!(
            "So far, every candidate in a circle is true. If instead {is(self.start)}, the loop \
             runs the other way and every one in a square is true. There is no third way."
        ));
        let mut rest = self.step.removed.to_vec();
        let mut take = |goes: &dyn Fn(Candidate) -> bool| -> Vec<Candidate> {
            rest.extract_if(.., |&mut candidate| goes(candidate)).collect()
        };
        for (link, next) in self.links.iter().zip(self.links.iter().cycle().skip(1)) {
            let (blue, orange) = (link.to, next.from);
            let gone = take(&|candidate| clashes(candidate, blue) && clashes(candidate, orange));
            if !gone.is_empty() {
                let cells = blue.cells | orange.cells;
                out.flash(Mark::Cells(cells, Role::Cover));
                let joint = if blue.digit == orange.digit {
                    is(Group { cells, ..blue })
                } else {
                    phrase!("{or(cells)} is {blue.digit} or {orange.digit}")
                };
                out.strike(&gone, phrase!("Either way {joint}, so {can_go(&gone)}."));
            }
        }
        for set in self.links.iter().filter_map(set_of) {
            let gone = take(&|candidate| {
                let places = self.step.group(candidate.digit, set);
                let is_linking =
                    self.links.iter().any(|link| [link.from, link.to].contains(&places));
                !is_linking && !places.cells.is_empty() && clashes(candidate, places)
            });
            if !gone.is_empty() {
                if self.colour_of(set).is_none() {
                    out.flash(Mark::Cells(set, Role::Cover));
                }
                let kept = and(digits_of(&gone));
                out.strike(
                    &gone,
                    phrase!("Either way the {kept} must be used in {or(set)}, so {can_go(&gone)}."),
                );
            }
        }
        if !rest.is_empty() {
            out.strike(&rest, phrase!("Either way, {can_go(&rest)}."));
        }
    }
}
