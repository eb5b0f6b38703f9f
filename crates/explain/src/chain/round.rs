//! Chains that close into a loop, where every joint removes.

use nineset_grid::{Candidate, CellSet};
use nineset_proof::{Group, Technique};

use super::{Chain, set_of};
use crate::story::{Story, clashes};
use crate::words::{and, can_go, digits_of, is, is_not, number, or};
use crate::{Mark, Role};

impl Chain<'_> {
    pub(super) fn loop_summary(&self) -> String {
        let can_go = self.scene.can_go();
        if let (Technique::AlsXz, [one, two]) = (self.scene.technique, self.links)
            && let (Some(first), Some(second)) = (set_of(one), set_of(two))
        {
            return format!(
                "{}, while {}. The two groups can share neither the {} nor the {}, so each takes \
                 one of those and all its other digits. That means {can_go}.",
                self.set_name(first),
                self.set_name(second),
                one.from.digit,
                one.to.digit
            );
        }
        let cells: CellSet =
            self.links.iter().flat_map(|link| link.from.cells | link.to.cells).collect();
        format!(
            "A chain of {} links through {} closes into a loop, which can be filled in only two \
             ways. In both, {can_go}.",
            number(self.links.len()),
            and(cells)
        )
    }

    pub(super) fn tell_loop(&self, story: &mut Story) {
        story.keep(Mark::Weak(self.end, self.start));
        story.say(&format!(
            "And then {}, just as supposed: the chain closes into a loop.",
            is_not(self.start)
        ));
        for link in self.links {
            story.keep(Mark::Candidates(link.to, Role::Blue));
            story.keep(Mark::Candidates(link.from, Role::Orange));
        }
        story.say(&format!(
            "So far, every blue candidate is true. If instead {}, the loop runs the other way and \
             every orange one is true. There is no third way.",
            is(self.start)
        ));
        let mut rest = self.scene.removed.to_vec();
        let mut take = |goes: &dyn Fn(Candidate) -> bool| -> Vec<Candidate> {
            rest.extract_if(.., |&mut candidate| goes(candidate)).collect()
        };
        for (link, next) in self.links.iter().zip(self.links.iter().cycle().skip(1)) {
            let (blue, orange) = (link.to, next.from);
            let gone = take(&|candidate| clashes(candidate, blue) && clashes(candidate, orange));
            if !gone.is_empty() {
                let cells = blue.cells | orange.cells;
                story.flash(Mark::Cells(cells, Role::Cover));
                let joint = if blue.digit == orange.digit {
                    is(Group { cells, ..blue })
                } else {
                    format!("{cells} is {} or {}", blue.digit, orange.digit)
                };
                story.strike(&gone, &format!("Either way {joint}, so {}.", can_go(&gone)));
            }
        }
        for set in self.links.iter().filter_map(set_of) {
            let gone = take(&|candidate| {
                let places = self.scene.group(candidate.digit, set);
                let is_linking =
                    self.links.iter().any(|link| [link.from, link.to].contains(&places));
                !is_linking && !places.cells.is_empty() && clashes(candidate, places)
            });
            if !gone.is_empty() {
                story.flash(Mark::Cells(set, Role::Cover));
                let kept = and(digits_of(&gone));
                story.strike(
                    &gone,
                    &format!(
                        "Either way the {kept} must be used in {}, so {}.",
                        or(set),
                        can_go(&gone)
                    ),
                );
            }
        }
        if !rest.is_empty() {
            story.strike(&rest, &format!("Either way, {}.", can_go(&rest)));
        }
    }
}
