//! Chains of strong links, told one link at a time.

mod named;
mod remote_pair;
mod round;

use nineset_grid::{Candidate, CellSet, Constraint};
use nineset_proof::{Family, Group, Link, Technique, Within};

use crate::story::{Account, Scene, Story, clashes};
use crate::words::{
    self, a, agree, and, capital, counted, house, is, is_not, number, or, sees_so_goes,
};
use crate::{Mark, Role};

/// The account that fits the proof's shape.
pub fn read<'a>(scene: Scene<'a>, links: &'a [Link]) -> Option<Box<dyn Account + 'a>> {
    Some(match scene.technique {
        Technique::RemotePair => Box::new(remote_pair::RemotePair::read(scene, links)?),
        _ => Box::new(Chain { scene, links, start: links.first()?.from, end: links.last()?.to }),
    })
}

struct Chain<'a> {
    scene: Scene<'a>,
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
            && (self.scene.technique == Technique::ContinuousLoop
                || !self.scene.removed.iter().all(by_ends))
    }

    /// What holds once the link's `from` is false. It follows "so" or "then".
    fn consequence(&self, link: &Link) -> String {
        let Group { digit, cells } = link.to;
        match link.within {
            Within::Constraint(Constraint::Cell(_)) => {
                format!("it must be {digit}, its only other candidate")
            }
            Within::Constraint(Constraint::House(at, _)) => {
                format!("the {digit} of {} must go in {}", house(at), or(cells))
            }
            Within::Als(set) => {
                let digits = and(self.scene.digits_in(set).without(link.from.digit));
                let every = if set.len() == 2 { "both" } else { "all of" };
                format!("{} must use {every} {digits}, which means that {}", and(set), is(link.to))
            }
        }
    }

    fn draw(&self, link: &Link, story: &mut Story) {
        match link.within {
            Within::Constraint(Constraint::House(at, _)) => {
                story.flash(Mark::House(at, Role::Base))
            }
            Within::Constraint(Constraint::Cell(cell)) => {
                story.keep(Mark::Cells(CellSet::of(cell), Role::Base));
            }
            Within::Als(set) => story.keep_cells(self.scene.position, set, Role::Base),
        }
        story.keep(Mark::Candidates(link.from, Role::Excluded));
        story.keep(Mark::Strong(link.from, link.to));
        story.keep(Mark::Candidates(link.to, Role::Forced));
    }

    /// Tells a link that is entered from a true group.
    fn follow(&self, truth: Group, link: &Link, lead: &str, story: &mut Story) {
        story.keep(Mark::Weak(truth, link.from));
        self.draw(link, story);
        let consequence = self.consequence(link);
        let shared = (truth.cells | link.from.cells).common_houses().next();
        let because = match shared.filter(|_| truth.digit == link.from.digit) {
            Some(at) => format!("{} has its {}, so ", house(at), truth.digit),
            None => String::new(),
        };
        story.say(&if because.is_empty() {
            format!("{lead} {}, so {consequence}.", is_not(link.from))
        } else {
            format!("{lead} {because}{}. So {consequence}.", is_not(link.from))
        });
    }

    fn tell_sets(&self, story: &mut Story) {
        for set in self.links.iter().filter_map(set_of) {
            story.keep_cells(self.scene.position, set, Role::Base);
            let digits = self.scene.digits_in(set);
            story.say(&match set.single() {
                Some(cell) => format!(
                    "{cell} holds only {}. If it loses one, it must be the other.",
                    and(digits)
                ),
                None => format!(
                    "{} hold only {}: {} for {}. If they lose one digit, they must use all the \
                     rest.",
                    and(set),
                    and(digits),
                    counted(digits.len(), "digit"),
                    counted(set.len(), "cell")
                ),
            });
        }
    }

    fn tell_links(&self, story: &mut Story) {
        let first = &self.links[0];
        self.draw(first, story);
        story.say(&format!("Suppose {}. Then {}.", is_not(first.from), self.consequence(first)));
        for pair in self.links.windows(2) {
            self.follow(pair[0].to, &pair[1], "Now", story);
        }
    }

    /// Tells three links from the middle outwards, as players see a wing.
    fn tell_wing(&self, [left, middle, right]: &[Link; 3], story: &mut Story) {
        for set in self.links.iter().filter_map(set_of) {
            story.keep_cells(self.scene.position, set, Role::Base);
        }
        if let Within::Constraint(Constraint::House(at, _)) = middle.within {
            story.keep(Mark::House(at, Role::Base));
        }
        story.keep(Mark::Strong(middle.from, middle.to));
        story.keep_all(middle.from.candidates().chain(middle.to.candidates()), Role::Base);
        let arms = and([left, right].map(|arm| arm.from.cells));
        story.say(&match middle.within {
            Within::Constraint(Constraint::House(..)) => {
                let digits = and(self.scene.digits_in(left.from.cells));
                format!("{arms} both hold only {digits}. {}", self.choice(middle))
            }
            _ => format!("{} It sees {arms}, which have two candidates each.", self.choice(middle)),
        });
        for (choice, arm) in [(middle.from, reversed(left)), (middle.to, *right)] {
            story.keep(Mark::Weak(choice, arm.from));
            story.keep(Mark::Strong(arm.from, arm.to));
            story.keep(Mark::Candidates(arm.to, Role::Forced));
            story.flash(Mark::Candidates(choice, Role::Supposed));
            story.flash(Mark::Candidates(arm.from, Role::Excluded));
            story.say(&format!(
                "If {}, then {}, so {}.",
                is(choice),
                is_not(arm.from),
                self.consequence(&arm)
            ));
        }
    }

    /// A strong link as a plain fact.
    fn choice(&self, link: &Link) -> String {
        let cells = link.from.cells | link.to.cells;
        match link.within {
            Within::Constraint(Constraint::House(at, digit)) => {
                format!("In {}, {} can go only in {}.", house(at), a(digit), or(cells))
            }
            _ => format!("{} can only be {}.", and(cells), or(self.scene.digits_in(cells))),
        }
    }

    /// What the chain proves about its ends.
    fn alternatives(&self) -> String {
        let (start, end) = (self.start, self.end);
        if start == end {
            is(start)
        } else if start.digit == end.digit {
            format!("at least one of {} is {}", and(start.cells | end.cells), start.digit)
        } else {
            format!("either {} or {}", is(start), is(end))
        }
    }

    /// Why the removals follow from [`Chain::alternatives`].
    fn conclusion(&self) -> String {
        let Self { scene, start, end, .. } = *self;
        let ends = (start.cells | end.cells).len();
        if start == end {
            format!("That means {}.", scene.can_go())
        } else if start.digit == end.digit {
            capital(&sees_so_goes(scene.removed, &words::all(ends))) + "."
        } else {
            let (removed, count) = (words::candidates_last(scene.removed), scene.removed.len());
            format!("Either one rules out {removed}, so {} can go.", agree(count, "it", "they"))
        }
    }

    fn look(&self, story: &mut Story) {
        let digit = self.start.digit;
        let is_one_digit =
            self.links.iter().all(|link| link.to.digit == digit && link.from.digit == digit);
        let hub = match (self.scene.technique, self.links) {
            (Technique::XyWing, [_, pivot, _]) => pivot.from,
            _ => self.start,
        };
        match hub.cells.first() {
            Some(cell) if !is_one_digit => story.look_from(cell),
            _ => story.look_at_digit(self.scene.position, digit),
        }
    }
}

impl Account for Chain<'_> {
    fn summary(&self) -> String {
        if self.is_loop() {
            return self.loop_summary();
        }
        let argument = self.named_argument().unwrap_or_else(|| {
            let (start, steps) = (is_not(self.start), self.links.len());
            let run = if steps <= 4 {
                self.links.iter().map(|link| is(link.to)).collect::<Vec<_>>().join(", so ")
            } else {
                format!("a chain of {} links shows that {}", number(steps), is(self.end))
            };
            format!("If {start}, then {run}. So {}.", self.alternatives())
        });
        format!("{argument} {}", self.conclusion())
    }

    fn tell(&self, story: &mut Story) {
        self.look(story);
        let Self { scene, start, end, links } = *self;
        match (scene.technique, links.try_into()) {
            (Technique::XyWing | Technique::WWing, Ok(links)) => self.tell_wing(links, story),
            _ => {
                if scene.technique.family() == Family::Als {
                    self.tell_sets(story);
                } else if let Some(pattern) = self.named_pattern(story) {
                    story.say(&pattern);
                }
                self.tell_links(story);
            }
        }
        if self.is_loop() {
            return self.tell_loop(story);
        }
        // Only one end need be true, so neither is drawn as if it were.
        story.keep_all(start.candidates().chain(end.candidates()), Role::Fin);
        for &gone in scene.removed {
            story.keep(Mark::Weak(start, gone.into()));
            story.keep(Mark::Weak(end, gone.into()));
        }
        let lead = if start == end { "That defeats the supposition, so" } else { "So" };
        story.strike(
            scene.removed,
            &format!("{lead} {}. {}", self.alternatives(), self.conclusion()),
        );
    }
}
