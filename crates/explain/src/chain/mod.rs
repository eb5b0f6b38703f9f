//! Chains of strong links, told one link at a time.

mod named;
mod remote_pair;
mod round;
mod sets;

use nineset_grid::{Candidate, CellSet, Constraint};
use nineset_proof::{Family, Group, Link, Technique, Within};

use crate::explainer::{Elimination, Explainer, clashes};
use crate::words::{self, a, and, capital, is, is_not, it, joined, number, or, sees_so_goes};
use crate::writer::FrameWriter;
use crate::{Mark, Role, Sentence, phrase};

/// The explainer that fits the proof's shape.
pub fn read<'a>(step: Elimination<'a>, links: &'a [Link]) -> Option<Box<dyn Explainer + 'a>> {
    Some(match step.technique {
        Technique::RemotePair => Box::new(remote_pair::RemotePair::read(step, links)?),
        _ => Box::new(Chain { step, links, start: links.first()?.from, end: links.last()?.to }),
    })
}

struct Chain<'a> {
    step: Elimination<'a>,
    links: &'a [Link],
    /// The two ends, of which at least one is true.
    start: Group,
    end: Group,
}

/// The cells of a link that lies within a cell or an almost locked set.
fn set_of(link: &Link) -> Option<CellSet> {
    match link.within {
        Within::Als(cells) => Some(cells),
        Within::Constraint(Constraint::Cell(cell)) => Some(CellSet::of(cell)),
        Within::Constraint(Constraint::House(..)) => None,
    }
}

fn reversed(link: &Link) -> Link {
    Link { from: link.to, to: link.from, ..*link }
}

impl Chain<'_> {
    /// Whether the ends conflict and something goes that they alone would not remove.
    fn is_loop(&self) -> bool {
        let by_ends = |&gone: &Candidate| clashes(gone, self.start) && clashes(gone, self.end);
        self.start.candidates().all(|start| clashes(start, self.end))
            && (self.step.technique == Technique::ContinuousLoop
                || !self.step.removed.iter().all(by_ends))
    }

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

    fn write_links(&self, out: &mut FrameWriter) {
        let first = &self.links[0];
        self.draw(first, out);
        out.say(phrase!("Suppose {self.denial(first)}. Then {self.consequence(first)}."));
        for pair in self.links.windows(2) {
            self.follow(pair[0].to, &pair[1], out);
        }
    }

    /// Writes three links from the middle outwards, as players see a wing.
    fn write_wing(&self, [left, middle, right]: &[Link; 3], out: &mut FrameWriter) {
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

    /// A strong link as a plain fact.
    fn choice(&self, link: &Link) -> Sentence {
        let cells = link.from.cells | link.to.cells;
        match link.within {
            Within::Constraint(Constraint::House(at, digit)) => {
                phrase!("In {at}, {a(digit)} can go only in {or(cells)}.")
            }
            _ => phrase!("{and(cells)} can only be {or(self.step.digits_in(cells))}."),
        }
    }

    /// What the chain proves about its ends.
    fn alternatives(&self) -> Sentence {
        let (start, end) = (self.start, self.end);
        if start == end {
            is(start)
        } else if start.digit == end.digit {
            phrase!("at least one of {and(start.cells | end.cells)} is {start.digit}")
        } else {
            phrase!("either {is(start)} or {is(end)}")
        }
    }

    /// Why the removals follow from [`Chain::alternatives`].
    fn conclusion(&self) -> Sentence {
        let Self { step, start, end, .. } = *self;
        let ends = (start.cells | end.cells).len();
        if start == end {
            phrase!("That means {step.can_go()}.")
        } else if start.digit == end.digit {
            capital(sees_so_goes(step.removed, &words::all(ends))).then(".")
        } else {
            let (removed, count) = (words::candidates_last(step.removed), step.removed.len());
            phrase!("Either one rules out {removed}, so {it(count)} can go.")
        }
    }

    fn look(&self, out: &mut FrameWriter) {
        let digit = self.start.digit;
        let is_one_digit =
            self.links.iter().all(|link| link.to.digit == digit && link.from.digit == digit);
        let hub = match (self.step.technique, self.links) {
            (Technique::XyWing, [_, pivot, _]) => pivot.from,
            _ => self.start,
        };
        match hub.cells.first() {
            Some(cell) if !is_one_digit => out.look_from(cell),
            _ => out.look_at_digit(self.step.position, digit),
        }
    }
}

impl Explainer for Chain<'_> {
    fn summary(&self) -> Sentence {
        if self.is_loop() {
            return self.loop_summary();
        }
        let argument = self.named_argument().unwrap_or_else(|| {
            let (start, steps) = (is_not(self.start), self.links.len());
            let run = if steps <= 4 {
                joined(self.links.iter().map(|link| is(link.to)), ", so ")
            } else {
                phrase!("a chain of {number(steps)} links shows that {is(self.end)}")
            };
            phrase!("If {start}, then {run}. So {self.alternatives()}.")
        });
        phrase!("{argument} {self.conclusion()}")
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        self.look(out);
        let Self { step, start, end, links } = *self;
        match (step.technique, links.try_into()) {
            (Technique::XyWing | Technique::WWing, Ok(links)) => self.write_wing(links, out),
            _ => {
                if step.technique.family() == Family::Als {
                    self.write_sets(out);
                } else if let Some(pattern) = self.named_pattern(out) {
                    out.say(pattern);
                }
                self.write_links(out);
            }
        }
        if self.is_loop() {
            return self.write_loop(out);
        }
        // Only one end need be true, so neither is drawn as if it were.
        out.keep_all(start.candidates().chain(end.candidates()), Role::Fin);
        for &gone in step.removed {
            out.keep(Mark::Weak(start, gone.into()));
            out.keep(Mark::Weak(end, gone.into()));
        }
        let lead = if start == end { "That defeats the supposition, so" } else { "So" };
        out.strike(step.removed, phrase!("{lead} {self.alternatives()}. {self.conclusion()}"));
    }
}
