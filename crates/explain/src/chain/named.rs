//! The short chains that have names, in the words that players use for them.

use nineset_grid::{Constraint, House, HouseKind};
use nineset_proof::{Link, Technique, Within};

use super::claim::{Chain, reversed, set_of};
use crate::colours::{BLUE, GREEN};
use crate::explanation::{Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{a, and, capital, houses, is, is_not, number, or};
use crate::writer::FrameWriter;

fn house_of(link: &Link) -> Option<House> {
    match link.within {
        Within::Constraint(Constraint::House(house, _)) => Some(house),
        _ => None,
    }
}

impl Chain<'_> {
    /// Draws the whole shape and describes it, where it has one to take in at a glance.
    pub(super) fn named_pattern(&self, out: &mut FrameWriter) -> Option<Sentence> {
        let pattern = self.shape()?;
        for link in self.links {
            house_of(link).into_iter().for_each(|at| out.flash(Mark::House(at, Role::Base)));
            out.keep_all(link.from.candidates().chain(link.to.candidates()), Role::Base);
            out.flash(Mark::Strong(link.from, link.to));
        }
        Some(pattern)
    }

    fn shape(&self) -> Option<Sentence> {
        let digit = self.start.digit;
        match (self.step.technique, self.links) {
            (Technique::EmptyRectangle, _) => {
                let (line, block, [near, far]) = self.empty_rectangle()?;
                Some(phrase!(
                    "In {house_of(&block)?}, {a(digit)} can go only in {near} or {far}; in \
                     {house_of(&line)?}, only in {or(line.from.cells | line.to.cells)}."
                ))
            }
            (
                Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish,
                [one, two],
            ) => {
                let places = houses(&[house_of(one)?, house_of(two)?]);
                Some(phrase!("In each of {places}, {a(digit)} has just two places."))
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

    /// The summary's argument, up to the claim that one end is true.
    pub(super) fn named_argument(&self) -> Option<Sentence> {
        let digit = self.start.digit;
        let ends = self.alternatives();
        Some(match (self.step.technique, self.links) {
            (Technique::EmptyRectangle, _) => {
                let (line, block, [_, far]) = self.empty_rectangle()?;
                phrase!(
                    "{self.shape()?} Either {is(line.from)}, or {or(line.to.cells)} is and pushes \
                     the box's {digit} into {far}, at {or(block.to.cells)}."
                )
            }
            (
                Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish,
                [one, two],
            ) => {
                let inner = one.to.cells | two.from.cells;
                let shared = inner.common_houses().next()?;
                let (inner, outer) = (and(inner), and(self.start.cells | self.end.cells));
                let (near, far) = match self.step.technique {
                    Technique::Skyscraper => ("The feet", "tops"),
                    Technique::TwoStringKite => ("The near ends", "loose ends"),
                    _ => ("Two of them", "other two"),
                };
                phrase!(
                    "{self.shape()?} {near}, {inner}, share {shared} and cannot both be {digit}, \
                     so at least one of the {far}, {outer}, is."
                )
            }
            (Technique::XyWing, [left, pivot, right]) => phrase!(
                "{self.choice(pivot)} If it is {pivot.from.digit}, then {is(left.from)}; if it is \
                 {pivot.to.digit}, then {is(right.to)}."
            ),
            (Technique::WWing, [left, bridge, right]) => phrase!(
                "{and(left.from.cells | right.to.cells)} both hold only \
                 {and(self.step.digits_in(left.from.cells))}. They cannot both be \
                 {bridge.from.digit}, as {house_of(bridge)?} would have no place left for one, so \
                 at least one is {digit}."
            ),
            (Technique::XChain, links) => phrase!(
                "In each of {houses(&links.iter().map(house_of).collect::<Option<Vec<_>>>()?)}, \
                 {a(digit)} has just two places. If {is_not(self.start)}, they pass the {digit} \
                 along until {is(self.end)}, so one of those two is {digit}."
            ),
            (Technique::XyChain, links) => {
                let run =
                    links.iter().map(|link| phrase!("{or(link.to.cells)} {a(link.to.digit)}"));
                phrase!(
                    "If {is_not(self.start)}, a run of cells with two candidates each makes \
                     {and(run)}. So {ends}."
                )
            }
            (Technique::AlsXz, [one, two]) => phrase!(
                "{capital(self.introduce(set_of(one)?))}, and {self.introduce(set_of(two)?)}, so \
                 each can spare just one digit. They cannot both have the {one.to.digit}, so one \
                 of them has {a(digit)}."
            ),
            (Technique::AlsXyWing, [left, pivot, right]) => phrase!(
                "{capital(self.introduce(set_of(pivot)?))}, and must use the {pivot.from.digit} or \
                 the {pivot.to.digit}. The first forces {a(digit)} into the {BLUE.name} set, at \
                 {or(left.from.cells)}; the second into the {GREEN.name} set, at \
                 {or(right.to.cells)}."
            ),
            (Technique::AlsChain, links) => phrase!(
                "If {is_not(self.start)}, each of {number(links.len())} sets of cells in turn \
                 loses its one spare digit, until {is(self.end)}. So {ends}."
            ),
            _ => return None,
        })
    }
}
