//! The short chains that have names, in the words that players use for them.

use nineset_grid::{CellSet, Constraint, House, HouseKind};
use nineset_proof::{Link, Technique, Within};

use super::{Chain, reversed, set_of};
use crate::story::Story;
use crate::words::{a, agree, and, house, houses, is, is_not, number, or};
use crate::{Mark, Role};

fn house_of(link: &Link) -> Option<House> {
    match link.within {
        Within::Constraint(Constraint::House(house, _)) => Some(house),
        _ => None,
    }
}

impl Chain<'_> {
    /// Draws the whole shape and describes it, where it has one to take in at a glance.
    pub(super) fn named_pattern(&self, story: &mut Story) -> Option<String> {
        let pattern = self.shape()?;
        for link in self.links {
            house_of(link).into_iter().for_each(|at| story.flash(Mark::House(at, Role::Base)));
            story.keep_all(link.from.candidates().chain(link.to.candidates()), Role::Base);
            story.flash(Mark::Strong(link.from, link.to));
        }
        Some(pattern)
    }

    fn shape(&self) -> Option<String> {
        let digit = self.start.digit;
        match (self.scene.technique, self.links) {
            (Technique::EmptyRectangle, _) => {
                let (line, block, [near, far]) = self.empty_rectangle()?;
                Some(format!(
                    "In {}, {} can go only in {} or {}; in {}, only in {}.",
                    house(house_of(&block)?),
                    a(digit),
                    house(near),
                    house(far),
                    house(house_of(&line)?),
                    or(line.from.cells | line.to.cells)
                ))
            }
            (
                Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish,
                [one, two],
            ) => {
                let places = houses(&[house_of(one)?, house_of(two)?]);
                Some(format!("In each of {places}, {} has just two places.", a(digit)))
            }
            _ => None,
        }
    }

    /// The line's link and the box's, in that order, and the two lines through the box: first the
    /// one that the line's link points along.
    fn empty_rectangle(&self) -> Option<(Link, Link, [House; 2])> {
        let [one, two] = self.links else { return None };
        let is_box = |link| house_of(link).is_some_and(|at| at.kind() == HouseKind::Box);
        let (line, block) = if is_box(two) { (*one, *two) } else { (reversed(two), reversed(one)) };
        let near = (line.to.cells | block.from.cells).common_houses().next()?;
        let is_across = |at: &House| at.kind() != near.kind() && at.kind() != HouseKind::Box;
        Some((line, block, [near, block.to.cells.common_houses().find(is_across)?]))
    }

    /// "r1c1 and r1c2 hold only 3, 5 and 7".
    pub(super) fn set_name(&self, set: CellSet) -> String {
        let holds = agree(set.len(), "holds", "hold");
        format!("{} {holds} only {}", and(set), and(self.scene.digits_in(set)))
    }

    /// The summary's argument, up to the claim that one end is true.
    pub(super) fn named_argument(&self) -> Option<String> {
        let digit = self.start.digit;
        let ends = self.alternatives();
        Some(match (self.scene.technique, self.links) {
            (Technique::EmptyRectangle, _) => {
                let (line, block, [_, far]) = self.empty_rectangle()?;
                format!(
                    "{} Either {}, or {} is and pushes the box's {digit} into {}, at {}.",
                    self.shape()?,
                    is(line.from),
                    line.to.cells,
                    house(far),
                    or(block.to.cells)
                )
            }
            (
                Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish,
                [one, two],
            ) => {
                let inner = one.to.cells | two.from.cells;
                let shared = house(inner.common_houses().next()?);
                let (inner, outer) = (and(inner), and(self.start.cells | self.end.cells));
                let (near, far) = match self.scene.technique {
                    Technique::Skyscraper => ("The feet", "tops"),
                    Technique::TwoStringKite => ("The near ends", "loose ends"),
                    _ => ("Two of them", "other two"),
                };
                format!(
                    "{} {near}, {inner}, share {shared} and cannot both be {digit}, so at least \
                     one of the {far}, {outer}, is.",
                    self.shape()?
                )
            }
            (Technique::XyWing, [left, pivot, right]) => format!(
                "{} If it is {}, then {}; if it is {}, then {}.",
                self.choice(pivot),
                pivot.from.digit,
                is(left.from),
                pivot.to.digit,
                is(right.to)
            ),
            (Technique::WWing, [left, bridge, right]) => format!(
                "{} both hold only {}. They cannot both be {}, as {} would have no place left for \
                 one, so at least one is {digit}.",
                and(left.from.cells | right.to.cells),
                and(self.scene.digits_in(left.from.cells)),
                bridge.from.digit,
                house(house_of(bridge)?)
            ),
            (Technique::XChain, links) => format!(
                "In each of {}, {} has just two places. If {}, they pass the {digit} along until \
                 {}, so one of those two is {digit}.",
                houses(&links.iter().map(house_of).collect::<Option<Vec<_>>>()?),
                a(digit),
                is_not(self.start),
                is(self.end)
            ),
            (Technique::XyChain, links) => {
                let run =
                    links.iter().map(|link| format!("{} {}", link.to.cells, a(link.to.digit)));
                format!(
                    "If {}, a run of cells with two candidates each makes {}. So {ends}.",
                    is_not(self.start),
                    and(run)
                )
            }
            (Technique::AlsXz, [one, two]) => format!(
                "{}, while {}, so each group must use all its digits but one. They cannot both \
                 have the {}, so one of their {digit}s is true.",
                self.set_name(set_of(one)?),
                self.set_name(set_of(two)?),
                one.to.digit
            ),
            (Technique::AlsXyWing, [left, pivot, right]) => format!(
                "{}, and must use the {} or the {}. The first forces {} into {}, and the second \
                 into {}.",
                self.set_name(set_of(pivot)?),
                pivot.from.digit,
                pivot.to.digit,
                a(digit),
                or(left.from.cells),
                or(right.to.cells)
            ),
            (Technique::AlsChain, links) => format!(
                "If {}, each of {} groups of cells in turn loses its one spare digit, until {}. So \
                 {ends}.",
                is_not(self.start),
                number(links.len()),
                is(self.end)
            ),
            _ => return None,
        })
    }
}
