//! A chain's links, one frame each.

use nineset_grid::{CellSet, Constraint};
use nineset_proof::{Group, Link, Within};

use super::claim::{Chain, reversed, set_of};
use crate::explanation::{Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{a, and, is, is_not, or};
use crate::writer::FrameWriter;

impl Chain<'_> {
    /// What holds once the link's `from` is false. It follows "so" or "then".
    fn consequence(&self, link: &Link) -> Sentence {
        let Group { digit, cells } = link.to;
        match link.within {
            Within::Constraint(Constraint::Cell(_)) => {
                phrase!("it must be {digit}, its only other candidate")
            }
            Within::Constraint(Constraint::House(at, _)) => {
                phrase!("the {digit} of {at} must go in {or(cells)}")
            }
            Within::Als(set) => {
                let digits = and(self.step.digits_in(set).without(link.from.digit));
                let every = if set.len() == 2 { "both" } else { "all of" };
                let who = if self.colour_of(set).is_some() { phrase!("it") } else { and(set) };
                phrase!("{who} must use {every} {digits}, which puts {a(digit)} in {or(cells)}")
            }
        }
    }

    fn draw(&self, link: &Link, out: &mut FrameWriter) {
        match link.within {
            _ if set_of(link).is_some_and(|set| self.colour_of(set).is_some()) => {}
            Within::Constraint(Constraint::House(at, _)) => out.flash(Mark::House(at, Role::Base)),
            Within::Constraint(Constraint::Cell(cell)) => {
                out.keep(Mark::Cells(CellSet::of(cell), Role::Base));
            }
            Within::Als(set) => out.keep_cells(self.step.position, set, Role::Base),
        }
        out.keep(Mark::Candidates(link.from, Role::Excluded));
        out.keep(Mark::Strong(link.from, link.to));
        out.keep(Mark::Candidates(link.to, Role::Forced));
    }

    /// That the link's `from` is false.
    fn denial(&self, link: &Link) -> Sentence {
        match set_of(link).and_then(|set| self.colour_of(set)) {
            Some(colour) => phrase!("the {colour.name} set has no {link.from.digit}"),
            None => is_not(link.from),
        }
    }

    /// Writes a link that is entered from a true group.
    fn follow(&self, truth: Group, link: &Link, out: &mut FrameWriter) {
        out.keep(Mark::Weak(truth, link.from));
        self.draw(link, out);
        let (denial, consequence) = (self.denial(link), self.consequence(link));
        let shared = (truth.cells | link.from.cells).common_houses().next();
        out.say(match shared.filter(|_| truth.digit == link.from.digit) {
            Some(at) => phrase!("Now {at} has its {truth.digit}, so {denial}. Then {consequence}."),
            None => phrase!("That means {denial}. Then {consequence}."),
        });
    }

    pub fn write_links(&self, out: &mut FrameWriter) {
        let first = &self.links[0];
        self.draw(first, out);
        out.say(phrase!("Suppose {self.denial(first)}. Then {self.consequence(first)}."));
        for pair in self.links.windows(2) {
            self.follow(pair[0].to, &pair[1], out);
        }
    }

    /// Writes three links from the middle outwards, as players see a wing.
    pub fn write_wing(&self, [left, middle, right]: &[Link; 3], out: &mut FrameWriter) {
        for set in self.links.iter().filter_map(set_of) {
            out.keep_cells(self.step.position, set, Role::Base);
        }
        if let Within::Constraint(Constraint::House(at, _)) = middle.within {
            out.keep(Mark::House(at, Role::Base));
        }
        out.keep(Mark::Strong(middle.from, middle.to));
        out.keep_all(middle.from.candidates().chain(middle.to.candidates()), Role::Base);
        let arms = and(left.from.cells.chain(right.from.cells));
        out.say(match middle.within {
            Within::Constraint(Constraint::House(..)) => {
                let digits = and(self.step.digits_in(left.from.cells));
                phrase!("{arms} both hold only {digits}. {self.choice(middle)}")
            }
            _ => phrase!("{self.choice(middle)} It sees {arms}, which have two candidates each."),
        });
        for (choice, arm) in [(middle.from, reversed(left)), (middle.to, *right)] {
            out.keep(Mark::Weak(choice, arm.from));
            out.keep(Mark::Strong(arm.from, arm.to));
            out.keep(Mark::Candidates(arm.to, Role::Forced));
            out.flash(Mark::Candidates(choice, Role::Supposed));
            out.flash(Mark::Candidates(arm.from, Role::Excluded));
            out.say(phrase!(
                "If {is(choice)}, then {is_not(arm.from)}, so {self.consequence(&arm)}."
            ));
        }
    }
}
