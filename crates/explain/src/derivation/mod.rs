//! Suppositions followed through: contradiction, forcing chains, death blossom and uniqueness.

mod escape;
mod replay;
mod uniqueness;

use nineset_grid::{Candidate, Constraint};
use nineset_proof::{Case, Move, Technique};

use self::replay::{Replay, failure};
use self::uniqueness::Uniqueness;
use crate::story::{Account, Scene, Story, region};
use crate::words::{self, a, agree, and, counted, either_way, house, is, number, or};
use crate::{Mark, Role};

/// The account that fits the proof's shape.
pub fn read<'a>(
    scene: Scene<'a>,
    split: Option<Constraint>,
    cases: &'a [Case],
) -> Box<dyn Account + 'a> {
    match (split, Uniqueness::read(scene, cases)) {
        (Some(split), _) => Box::new(Forcing { scene, split, cases }),
        (None, Some(uniqueness)) => Box::new(uniqueness),
        (None, None) => Box::new(Refutation { scene, cases }),
    }
}

/// Tells each case, and clears the board after it unless it is the only one.
fn tell_refutations(scene: Scene, cases: &[Case], story: &mut Story) {
    for case in cases {
        let before = story.checkpoint();
        Replay::new(scene.position).follow(case, "Suppose", story);
        if cases.len() > 1 {
            story.rewind(before);
        }
    }
}

/// Each removed candidate leads to a contradiction.
struct Refutation<'a> {
    scene: Scene<'a>,
    cases: &'a [Case],
}

impl Account for Refutation<'_> {
    fn summary(&self) -> String {
        let can_go = self.scene.can_go();
        let [case @ Case { contradiction: Some(contradiction), .. }] = self.cases else {
            let suppositions = or(self.cases.iter().map(|case| is(case.suppose)));
            return format!("Supposing that {suppositions} leads to a contradiction. So {can_go}.");
        };
        let forced = case.moves.iter().filter_map(|made| match made {
            Move::Forced { candidate, .. } => Some(is(*candidate)),
            _ => None,
        });
        let inner = case.moves.iter().filter(|made| matches!(made, Move::Refuted(_))).count();
        let route = match (case.moves.len() - inner, inner) {
            (0, 0) => "Then".into(),
            (1..=3, 0) => format!("Then {}, and so", and(forced)),
            (moves, 0) => format!("After {},", counted(moves, "forced move")),
            (moves, _) => format!(
                "After {} and {} that {} in turn,",
                counted(moves, "forced move"),
                counted(inner, "further supposition"),
                agree(inner, "fails", "fail")
            ),
        };
        format!("Suppose {}. {route} {}. So {can_go}.", is(case.suppose), failure(contradiction))
    }

    fn tell(&self, story: &mut Story) {
        if let Some(case) = self.cases.first() {
            story.look_from(case.suppose.cell);
        }
        tell_refutations(self.scene, self.cases, story);
        let supposition = agree(self.cases.len(), "the supposition was", "each supposition was");
        let text = format!("That is impossible, so {supposition} wrong: {}.", self.scene.can_go());
        story.strike(self.scene.removed, &text);
    }
}

/// Every way to meet a constraint rules out the same candidates.
struct Forcing<'a> {
    scene: Scene<'a>,
    split: Constraint,
    cases: &'a [Case],
}

impl Forcing<'_> {
    fn choice(&self) -> String {
        let options = self.cases.iter().map(|case| case.suppose);
        match self.split {
            Constraint::Cell(cell) => {
                format!("{cell} can only be {}.", or(options.map(|c| c.digit)))
            }
            Constraint::House(at, digit) => {
                format!(
                    "In {}, {} can go only in {}.",
                    house(at),
                    a(digit),
                    or(options.map(|c| c.cell))
                )
            }
        }
    }

    /// For a death blossom, where each choice of the stem puts the digit that is removed.
    fn petals(&self) -> Option<String> {
        let digit = words::digits_of(self.scene.removed).single()?;
        let petal = |case: &Case| {
            let places = match case.moves[..] {
                [Move::Locked(cells)] => self.scene.group(digit, cells),
                [Move::Forced { candidate, .. }] => candidate.into(),
                _ => return None,
            };
            Some(format!("if it is {}, then {}", case.suppose.digit, is(places)))
        };
        Some(self.cases.iter().map(petal).collect::<Option<Vec<_>>>()?.join("; "))
    }

    fn conclusion(&self) -> String {
        words::capital(&format!("{}, {}.", either_way(self.cases.len()), self.scene.can_go()))
    }
}

impl Account for Forcing<'_> {
    fn summary(&self) -> String {
        let is_blossom = self.scene.technique == Technique::DeathBlossom;
        if let Some(petals) = is_blossom.then(|| self.petals()).flatten() {
            return format!("{} {}. {}", self.choice(), words::capital(&petals), self.conclusion());
        }
        let (removed, count) =
            (words::candidates_last(self.scene.removed), self.scene.removed.len());
        let follow = match self.cases.len() {
            1 => "Follow that through, and it".into(),
            ways => format!("Follow the {} choices in turn, and each one", number(ways)),
        };
        format!(
            "{} {follow} rules out {removed}, so {} can go.",
            self.choice(),
            agree(count, "it", "they")
        )
    }

    fn tell(&self, story: &mut Story) {
        let Self { scene, split, cases } = *self;
        match split {
            Constraint::Cell(cell) => story.look_from(cell),
            Constraint::House(at, _) => story.look_at(&[at]),
        }
        story.keep(region(split, Role::Base));
        story.keep_all(scene.position.options(split), Role::Base);
        story.say(&format!(
            "{} Follow {}.",
            self.choice(),
            agree(cases.len(), "that through", "each choice in turn")
        ));
        let before = story.checkpoint();
        let mut outcomes: Vec<(Candidate, replay::Fact)> = Vec::new();
        for (index, case) in cases.iter().enumerate() {
            let mut replay = Replay::new(scene.position);
            let lead = if index == 0 { "First suppose that" } else { "Now suppose instead that" };
            replay.follow(case, lead, story);
            if case.contradiction.is_none() {
                let cause = replay.cite(&mut scene.removed.iter().copied(), story);
                let is_out = agree(scene.removed.len(), "is", "are");
                story.say(&format!(
                    "{cause}{} {is_out} ruled out.",
                    words::candidates(scene.removed)
                ));
                outcomes.extend(scene.removed.iter().filter_map(|&c| Some((c, replay.cause(c)?))));
            }
            story.rewind(before);
        }
        for (target, cause) in outcomes {
            if let replay::Fact::True(group) = cause {
                story.keep(Mark::Candidates(group, Role::Fin));
                story.keep(Mark::Weak(group, target.into()));
            }
        }
        story.strike(scene.removed, &format!("There is no other choice. {}", self.conclusion()));
    }
}
