//! The fourth rung: say whether this is one and, if it is not, what spoils it.

use nineset_explain::{Mark, Role, Sentence, message};
use nineset_grid::{Candidate, Cell, CellSet, Constraint};
use nineset_proof::{Family, Link, Proof, Technique};

use super::{
    Answer, BrokenLink, Diagram, Example, ExtraCandidate, Questions, Task, Worth, ingredients,
};
use crate::step::{Pattern, frame};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Genuine,
    ExtraCandidate,
    BrokenLink,
}

impl Kind {
    /// Seeds go in threes, which have each kind once, in no order that could be learnt.
    pub fn of(technique: Technique, seed: u64) -> Self {
        let third =
            if BrokenLink::suits(technique) { Self::BrokenLink } else { Self::ExtraCandidate };
        let mut kinds = [Self::Genuine, Self::ExtraCandidate, third];
        fastrand::Rng::with_seed(seed / 3).shuffle(&mut kinds);
        kinds[(seed % 3) as usize]
    }
}

pub fn questions(example: &Example, kind: Kind, seed: u64) -> Option<Questions> {
    let Example { position, step, pattern, .. } = example;
    let links = match (&step.proof, step.technique.family()) {
        (Proof::Chain(links), Family::Chains) => links.clone(),
        _ => Vec::new(),
    };
    match kind {
        Kind::Genuine => {
            // Only a position that could have been spoilt is used, so that its look gives nothing away.
            ExtraCandidate::of(position, step, seed)?;
            let task = verdict(example, claim(example, pattern, &links), None);
            Some(Questions {
                diagram: example.diagram(),
                tasks: vec![task],
                ending: example.conclusion(),
            })
        }
        Kind::ExtraCandidate => {
            let spoilt = ExtraCandidate::of(position, step, seed)?;
            Some(with_extra(example, &spoilt, claim(example, pattern, &links)))
        }
        Kind::BrokenLink => with_break(example, &BrokenLink::of(position, step)?, links),
    }
}

/// What is drawn of a pattern that may be one: a single's digit, a chain's links, or else its cells.
fn claim(example: &Example, pattern: &Pattern, links: &[Link]) -> Vec<Mark> {
    let cells = Mark::Cells(pattern.cells(), Role::Base);
    let Some(placed) = example.step.place else {
        let strong = links.iter().map(|it| Mark::Strong(it.from, it.to));
        let weak = links.windows(2).map(|pair| Mark::Weak(pair[0].to, pair[1].from));
        // A fish could be read along its rows or its columns, and something else would spoil each.
        let lines = pattern
            .houses()
            .into_iter()
            .filter(|_| example.step.technique.family() == Family::Fish);
        let lines = lines.map(|it| Mark::House(it, Role::Base));
        return lines.chain(strong).chain(weak).chain([cells]).collect();
    };
    let around = pattern.houses().first().map_or(cells, |&it| Mark::House(it, Role::Base));
    vec![around, Mark::Candidates(placed.into(), Role::Supposed)]
}

/// Yes or no. A near miss has an objection to a yes.
fn verdict(example: &Example, claim: Vec<Mark>, objection: Option<Sentence>) -> Task {
    let button = |label, wrong: Option<Sentence>| {
        let worth = if wrong.is_some() { Worth::Wrong } else { Worth::Right };
        let reply = frame(wrong.unwrap_or(message!("ladder-right")), None);
        Answer::new(worth, CellSet::EMPTY, reply).labelled(label)
    };
    let to_no = objection.is_none().then(|| message!("ladder-look-again"));
    let answers = vec![
        button(message!("ladder-it-is"), objection),
        button(message!("ladder-it-is-not"), to_no),
    ];
    Task::guided(
        frame(message!("ladder-is-it", technique = example.step.technique), claim),
        answers,
    )
}

/// Any one of these cells is the answer.
fn blame(cells: CellSet, claim: Vec<Mark>, otherwise: impl Fn(Cell) -> Answer) -> Task {
    let found = Answer::right(cells, message!("ladder-yes"), Vec::new());
    Task::new(frame(message!("ladder-tap-spoiler"), claim), vec![found], otherwise)
}

fn blameless(cell: Cell) -> Answer {
    Answer::refused(cell, message!("ladder-no-spoiler"))
}

fn with_extra(example: &Example, extra: &ExtraCandidate, claim: Vec<Mark>) -> Questions {
    let Example { step, pattern, .. } = example;
    let &ExtraCandidate { ref position, spoiler, spoilt } = extra;
    let Candidate { cell, digit } = spoiler;
    let (sentence, around) = match spoilt {
        Constraint::House(house, _) => (
            message!("ladder-spoilt-house", house, digit, cell),
            Some(Mark::House(house, Role::Cover)),
        ),
        Constraint::Cell(_) => (message!("ladder-spoilt-cell", cell, digit), None),
    };
    let blamed = Mark::Candidates(spoiler.into(), Role::Contradiction);
    let ending = frame(sentence, claim.iter().copied().chain(around).chain([blamed]));
    let mut tasks = vec![verdict(example, claim.clone(), Some(message!("ladder-count-again")))];
    if step.place.is_none() || !pattern.cells().contains(cell) {
        tasks.push(blame(CellSet::of(cell), claim, |tapped| {
            let tapped = Candidate::new(tapped, digit);
            match around.is_some() && !position.has(tapped) {
                true => ingredients::no_place(position, tapped),
                false => blameless(tapped.cell),
            }
        }));
    }
    let diagram = Diagram::for_pattern(position, step.technique, pattern, CellSet::EMPTY);
    Questions { diagram, tasks, ending }
}

fn with_break(example: &Example, broken: &BrokenLink, mut links: Vec<Link>) -> Option<Questions> {
    let Example { position, step, .. } = example;
    let BrokenLink { pattern, ends: [anchor, stray], loose } = broken;
    if let Some(last) = links.last_mut() {
        let far = position.options(*pattern.ingredients.last()?).find(|it| it != stray)?;
        (last.from, last.to) = ((*stray).into(), far.into());
    }
    let claim = claim(example, pattern, &links);
    let blamed = [anchor, stray].map(|&it| Mark::Candidates(it.into(), Role::Contradiction));
    let cells = CellSet::of(anchor.cell).with(stray.cell);
    let sentence = message!("ladder-spoilt-link", cells, digit = anchor.digit);
    Some(Questions {
        diagram: Diagram::for_pattern(position, step.technique, pattern, CellSet::EMPTY),
        ending: frame(sentence, claim.iter().copied().chain(blamed)),
        tasks: vec![
            verdict(example, claim.clone(), Some(message!("ladder-follow-again"))),
            blame(*loose, claim, blameless),
        ],
    })
}
