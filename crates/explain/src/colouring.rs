//! Simple colouring, multi-colouring and Medusa.

use nineset_grid::{Candidate, Cell, Constraint};

use crate::story::{Account, Scene, Story, region};
use crate::words::{self, a, agree, and, can_go, capital, digits_of, house, the};
use crate::{Mark, Role};

/// Each colour's opposite is its neighbour: flip the lowest bit of its index.
const COLOURS: [(Role, &str); 4] = [
    (Role::Blue, "blue"),
    (Role::Orange, "orange"),
    (Role::Green, "green"),
    (Role::Purple, "purple"),
];

/// A constraint with two candidates, and the colour of the first.
struct Pair {
    constraint: Constraint,
    known: Candidate,
    new: Candidate,
    colour: usize,
}

/// A proof that at least one of some colours is true.
struct Argument {
    colours: Vec<usize>,
    /// Why, where that is not plain from the colouring.
    reason: Option<String>,
    marks: Vec<Mark>,
}

pub struct Colouring<'a> {
    scene: Scene<'a>,
    clusters: Vec<Vec<Pair>>,
    /// The candidates of each colour.
    members: Vec<Vec<Candidate>>,
}

fn name(colour: usize) -> &'static str {
    COLOURS[colour].1
}

fn coloured(colour: usize, candidate: Candidate) -> String {
    format!("the {} {} in {}", name(colour), candidate.digit, candidate.cell)
}

impl<'a> Colouring<'a> {
    pub fn read(scene: Scene<'a>, proof: &[Vec<Constraint>]) -> Option<Self> {
        let (mut clusters, mut members) = (Vec::new(), Vec::<Vec<Candidate>>::new());
        for constraints in proof {
            let first = members.len();
            members.push(vec![scene.position.options(*constraints.first()?).next()?]);
            members.push(Vec::new());
            let mut pairs = Vec::new();
            for &constraint in constraints {
                let mut options = scene.position.options(constraint);
                let (one, two) = (options.next()?, options.next()?);
                let colour_of = |c| (first..first + 2).find(|&colour| members[colour].contains(&c));
                let (known, new) = if colour_of(one).is_some() { (one, two) } else { (two, one) };
                let colour = colour_of(known)?;
                if !members[colour ^ 1].contains(&new) {
                    members[colour ^ 1].push(new);
                    pairs.push(Pair { constraint, known, new, colour });
                }
            }
            clusters.push(pairs);
        }
        matches!(clusters.len(), 1 | 2).then_some(Self { scene, clusters, members })
    }

    /// A candidate of this colour that rules out the target.
    fn witness(&self, colour: usize, target: Candidate) -> Option<Candidate> {
        self.members[colour].iter().copied().find(|member| member.conflicts_with(target))
    }

    fn clash(&self, one: usize, other: usize) -> Option<(Candidate, Candidate)> {
        self.members[one].iter().find_map(|&member| Some((member, self.witness(other, member)?)))
    }

    fn emptied(&self, colour: usize) -> Option<Cell> {
        let position = self.scene.position;
        position.open().find(|&cell| {
            position.options(Constraint::Cell(cell)).all(|c| self.witness(colour, c).is_some())
        })
    }

    /// Every argument that the colours allow, the plainest first.
    fn arguments(&self) -> Vec<Argument> {
        let colours = 0..self.members.len();
        let link = |(one, other): (Candidate, Candidate)| Mark::Weak(one.into(), other.into());
        let mut arguments: Vec<Argument> = (colours.clone().step_by(2))
            .map(|colour| Argument {
                colours: vec![colour, colour ^ 1],
                reason: None,
                marks: Vec::new(),
            })
            .collect();
        let mut add = |colours, reason, marks| {
            arguments.push(Argument { colours, reason: Some(reason), marks })
        };
        for colour in colours.clone() {
            let verdict = format!("so {} is false and {} is true", name(colour), name(colour ^ 1));
            let rival = (colour ^ 2) & 2;
            if let Some((one, other)) = self.clash(colour, colour) {
                let both = words::candidates(&[one, other]);
                let reason =
                    format!("{both} are both {} but cannot both be true, {verdict}", name(colour));
                add(vec![colour ^ 1], reason, vec![link((one, other))]);
            } else if let Some(cell) = self.emptied(colour) {
                let options = self.scene.position.options(Constraint::Cell(cell));
                let mut marks = vec![region(Constraint::Cell(cell), Role::Contradiction)];
                for option in options {
                    marks.push(Mark::Candidates(option.into(), Role::Excluded));
                    marks.extend(self.witness(colour, option).map(|by| link((by, option))));
                }
                let reason =
                    format!("{} would rule out every candidate of {cell}, {verdict}", name(colour));
                add(vec![colour ^ 1], reason, marks);
            } else if colours.contains(&rival)
                && let (Some(one), Some(other)) =
                    (self.clash(colour, rival), self.clash(colour, rival ^ 1))
            {
                let [first, second] =
                    [(one, rival), (other, rival ^ 1)].map(|((mine, theirs), rival)| {
                        format!("{} sees {}", coloured(colour, mine), coloured(rival, theirs))
                    });
                add(
                    vec![colour ^ 1],
                    format!("{first}, and {second}, {verdict}"),
                    vec![link(one), link(other)],
                );
            }
        }
        for (one, other) in [(0, 2), (0, 3), (1, 2), (1, 3)] {
            if let Some(clash) = colours.contains(&other).then(|| self.clash(one, other)).flatten()
            {
                let reason = format!(
                    "{} and {} cannot both be true, so {} or {} is true",
                    coloured(one, clash.0),
                    coloured(other, clash.1),
                    name(one ^ 1),
                    name(other ^ 1)
                );
                add(vec![one ^ 1, other ^ 1], reason, vec![link(clash)]);
            }
        }
        let sequels: Vec<Argument> =
            arguments.iter().filter_map(|first| self.sequel(first)).collect();
        arguments.extend(sequels);
        arguments
    }

    /// A colour that is shown to be true settles the other cluster too, if it touches it.
    fn sequel(&self, first: &Argument) -> Option<Argument> {
        let (&[truth], Some(reason)) = (&first.colours[..], &first.reason) else { return None };
        let mut rivals = (0..self.members.len()).filter(|rival| rival / 2 != truth / 2);
        let (rival, (mine, theirs)) =
            rivals.find_map(|rival| Some((rival, self.clash(truth, rival)?)))?;
        let (by, lost) = (coloured(truth, mine), coloured(rival, theirs));
        Some(Argument {
            colours: vec![rival ^ 1],
            reason: Some(format!(
                "{reason}; {by} then rules out {lost}, so {} is true too",
                name(rival ^ 1)
            )),
            marks: [&first.marks[..], &[Mark::Weak(mine.into(), theirs.into())]].concat(),
        })
    }

    /// The removals, shared out among as few arguments as is easy; then any that none explains.
    fn findings(&self) -> (Vec<(Argument, Vec<Candidate>)>, Vec<Candidate>) {
        let (mut arguments, mut rest) = (self.arguments(), self.scene.removed.to_vec());
        let removes = |argument: &Argument, target: Candidate| {
            argument.colours.iter().all(|&colour| self.witness(colour, target).is_some())
        };
        let mut findings = Vec::new();
        loop {
            let yields = arguments.iter().map(|a| rest.iter().filter(|&&c| removes(a, c)).count());
            let Some((best, 1..)) = yields.enumerate().rev().max_by_key(|&(_, count)| count) else {
                return (findings, rest);
            };
            let argument = arguments.remove(best);
            let gone = rest.extract_if(.., |&mut target| removes(&argument, target)).collect();
            findings.push((argument, gone));
        }
    }

    fn conclusion(&self, argument: &Argument, gone: &[Candidate]) -> String {
        let &[one, other] = &argument.colours[..] else {
            let truth = and(argument.colours.iter().map(|&colour| name(colour)));
            return format!("Each {truth} candidate then fills its cell, so {}.", can_go(gone));
        };
        let (is, it) = (agree(gone.len(), "is", "are"), agree(gone.len(), "it", "they"));
        let by = match (gone, self.witness(one, gone[0]), self.witness(other, gone[0])) {
            ([_], Some(first), Some(second)) => {
                format!("{} and by {}", coloured(one, first), coloured(other, second))
            }
            _ => format!("{} and by {}", name(one), name(other)),
        };
        capital(&format!(
            "{} {is} ruled out both by {by}, so {it} can go.",
            words::candidates(gone)
        ))
    }

    fn subject(&self) -> String {
        match digits_of(&self.members.concat()).single() {
            Some(digit) => format!("the {digit}s"),
            None => "the candidates".into(),
        }
    }

    fn tell_cluster(&self, pairs: &[Pair], first: usize, story: &mut Story) {
        for colour in [first, first + 1] {
            story.flash_all(self.members[colour].iter().copied(), COLOURS[colour].0);
        }
        pairs.iter().for_each(|pair| story.flash(Mark::Strong(pair.known.into(), pair.new.into())));
        let (one, other) = (name(first), name(first + 1));
        let rule = match digits_of(&self.members.concat()).single() {
            _ if first > 0 => {
                format!("Colour a second, separate network {one} and {other} in the same way.")
            }
            Some(digit) => format!(
                "Where a house has just two places for {}, colour one {one} and the other {other}.",
                a(digit)
            ),
            None => format!(
                "Where a cell has just two candidates, or a digit two places in a house, colour \
                 one {one} and the other {other}."
            ),
        };
        story.say(&format!("{rule} Either every {one} candidate is true, or every {other} one."));
        story.nest(|story| {
            for &Pair { constraint, known, new, colour } in pairs {
                story.keep_all([known], COLOURS[colour].0);
                story.keep_all([new], COLOURS[colour ^ 1].0);
                story.keep(Mark::Strong(known.into(), new.into()));
                story.flash(region(constraint, Role::Base));
                let pair = match constraint {
                    Constraint::Cell(cell) => {
                        format!("{cell} can only be {} or {}", known.digit, new.digit)
                    }
                    Constraint::House(at, digit) => {
                        format!(
                            "In {}, {} can go only in {} or {}",
                            house(at),
                            a(digit),
                            known.cell,
                            new.cell
                        )
                    }
                };
                let known = capital(&the(known.into()));
                story.say(&format!(
                    "{pair}. {known} is {}, so the other is {}.",
                    name(colour),
                    name(colour ^ 1)
                ));
            }
        });
    }
}

impl Account for Colouring<'_> {
    fn summary(&self) -> String {
        let starts = (0..self.members.len()).step_by(2).map(|colour| {
            format!(
                "{} and {} from {}",
                name(colour),
                name(colour + 1),
                self.members[colour][0].cell
            )
        });
        let setup = format!(
            "Colour {} that come in either-or pairs, {}: {} is true throughout.",
            self.subject(),
            words::and_clauses(starts.collect()),
            agree(self.clusters.len(), "one colour", "one colour of each network")
        );
        match self.findings() {
            (findings, rest) if findings.len() == 1 && rest.is_empty() => {
                let (argument, gone) = &findings[0];
                let reason =
                    argument.reason.iter().map(|reason| capital(reason) + ". ").collect::<String>();
                format!("{setup} {reason}{}", self.conclusion(argument, gone))
            }
            _ => format!("{setup} Whichever it is, {}.", self.scene.can_go()),
        }
    }

    fn tell(&self, story: &mut Story) {
        match digits_of(&self.members.concat()).single() {
            Some(digit) => story.look_at_digit(self.scene.position, digit),
            None => story.look_from(self.members[0][0].cell),
        }
        for (index, pairs) in self.clusters.iter().enumerate() {
            self.tell_cluster(pairs, index * 2, story);
        }
        let (findings, rest) = self.findings();
        for (argument, gone) in findings {
            if let Some(reason) = &argument.reason {
                argument.marks.iter().for_each(|&mark| story.keep(mark));
                story.say(&format!("{reason}."));
            }
            for (&colour, &target) in
                argument.colours.iter().flat_map(|c| gone.iter().map(move |t| (c, t)))
            {
                if let (Some(by), 2) = (self.witness(colour, target), argument.colours.len()) {
                    story.flash(Mark::Weak(by.into(), target.into()));
                }
            }
            story.strike(&gone, &self.conclusion(&argument, &gone));
        }
        if !rest.is_empty() || self.scene.removed.is_empty() {
            let colours = and((0..self.members.len()).map(name));
            story.strike(
                &rest,
                &format!("In every choice among {colours} that works, {}.", can_go(&rest)),
            );
        }
    }
}
