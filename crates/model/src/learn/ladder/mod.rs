//! The ladder on which a technique is learnt. Its first four rungs are played by tapping, and each is
//! derived from a step's proof, so a technique needs words and no screen of its own.

mod cases;
mod climb;
mod illustrations;
mod ingredients;
mod link_by_link;
mod near_miss;
mod shape;
mod spoiling;

use nineset_explain::{Explanation, Frame, Mark, Role, Sentence, message};
use nineset_grid::{Cell, CellSet, Position};
use nineset_proof::{Deduction, Family, Technique};
use nineset_solver::{Exercise, all_steps, practice};
use serde::{Deserialize, Serialize};

pub use self::climb::{Climb, Tap};
pub use self::illustrations::Illustrations;
use self::near_miss::Kind;
pub use self::spoiling::{BrokenLink, ExtraCandidate};
use super::diagram::Diagram;
use super::judge::explain_checked;
use super::{syllabus, worked_example};
use crate::board::apart;
use crate::step::{Pattern, frame};
use crate::{Job, Progress};

/// Positions to try for one that suits a rung.
const TRIES: u64 = 40;
/// Those that suit the first rung, of which the least cramped is shown.
const CHOICES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rung {
    WhyItWorks = 1,
    WhatToLookFor,
    Pattern,
    NearMisses,
    InTheWild,
}

impl Rung {
    const ALL: [Self; 5] =
        [Self::WhyItWorks, Self::WhatToLookFor, Self::Pattern, Self::NearMisses, Self::InTheWild];

    /// All five for a technique of the course, and two for any other.
    pub fn of(technique: Technique) -> &'static [Self] {
        if syllabus::techniques().any(|it| it == technique) {
            &Self::ALL
        } else {
            &[Self::Pattern, Self::InTheWild]
        }
    }

    /// The technique's rung of this number, or else the next that it has.
    pub fn numbered(technique: Technique, number: u8) -> Self {
        Self::of(technique)
            .iter()
            .copied()
            .find(|&rung| rung as u8 >= number)
            .unwrap_or(Self::InTheWild)
    }

    /// How many exercises pass it.
    pub fn goal(self) -> u32 {
        match self {
            Self::WhyItWorks => 1,
            Self::WhatToLookFor | Self::Pattern => 2,
            Self::NearMisses => 3,
            Self::InTheWild => super::Learner::GOAL,
        }
    }

    /// How many wrong taps an exercise may have, and still count. A yes or a no has no second try.
    fn misses_allowed(self) -> usize {
        usize::from(self != Self::NearMisses)
    }

    pub fn title(self) -> Sentence {
        message!("ladder-rung", rung = self as usize)
    }
}

/// An exercise of one of the first four rungs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Questions {
    pub diagram: Diagram,
    pub tasks: Vec<Task>,
    pub ending: Frame,
}

/// One thing to do on the board.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub prompt: Frame,
    /// Right and wrong ones. A tap on a cell is the first that has it, and that has not been given.
    pub answers: Vec<Answer>,
    /// How many right ones finish it.
    pub needed: usize,
    /// What the board shows from here on, if that changes.
    pub diagram: Option<Diagram>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub cells: CellSet,
    /// The words of its button, if it has one.
    pub label: Option<Sentence>,
    pub worth: Worth,
    pub reply: Frame,
    /// What stays on the board once it is given.
    pub kept: Vec<Mark>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Worth {
    Right,
    /// It is not the answer, but no fault either.
    Harmless,
    Wrong,
}

impl Answer {
    fn new(worth: Worth, cells: CellSet, reply: Frame) -> Self {
        Self { cells, label: None, worth, reply, kept: Vec::new() }
    }

    fn right(cells: CellSet, sentence: Sentence, kept: Vec<Mark>) -> Self {
        Self { kept, ..Self::new(Worth::Right, cells, frame(sentence, None)) }
    }

    fn wrong(cell: Cell, reply: Frame) -> Self {
        Self::new(Worth::Wrong, CellSet::of(cell), reply)
    }

    fn harmless(cell: Cell, reply: Frame) -> Self {
        Self::new(Worth::Harmless, CellSet::of(cell), reply)
    }

    /// A wrong tap that is answered in these words, with its cell marked.
    fn refused(cell: Cell, sentence: Sentence) -> Self {
        Self::wrong(cell, frame(sentence, [Mark::Cells(CellSet::of(cell), Role::Contradiction)]))
    }

    fn labelled(self, label: Sentence) -> Self {
        Self { label: Some(label), ..self }
    }
}

impl Task {
    /// A task that takes all of its right answers, and says why of a tap on any other cell.
    fn new(prompt: Frame, mut answers: Vec<Answer>, otherwise: impl Fn(Cell) -> Answer) -> Self {
        let needed = answers.iter().filter(|it| it.worth == Worth::Right).count();
        let answered: CellSet = answers.iter().flat_map(|it| it.cells).collect();
        answers.extend((!answered).map(otherwise));
        Self { prompt, answers, needed, diagram: None }
    }

    /// One in which a tap on any other cell only brings the prompt back.
    fn guided(prompt: Frame, answers: Vec<Answer>) -> Self {
        Self::new(prompt, answers, |cell| Answer::harmless(cell, Frame::default()))
    }
}

/// A checked step in its position.
struct Example {
    position: Position,
    step: Deduction,
    pattern: Pattern,
    explanation: Explanation,
}

impl Example {
    fn of(Exercise { position, step, .. }: Exercise) -> Option<Self> {
        let explanation = explain_checked(&position, step.clone())?;
        Some(Self { pattern: Pattern::of(&position, &step), position, step, explanation })
    }

    fn find(technique: Technique, seed: u64) -> Option<Self> {
        let mut exercise = practice(technique, seed)?;
        // These come several at a time, and the finder's first is nearly always at the top left.
        if matches!(technique.family(), Family::Singles | Family::Intersections) {
            let steps = all_steps(&exercise.position, technique.into());
            exercise.step = fastrand::Rng::with_seed(seed).choice(steps)?;
        }
        Self::of(exercise)
    }

    /// What matters for finding the pattern, which does not give away what it removes.
    fn diagram(&self) -> Diagram {
        Diagram::for_pattern(&self.position, self.step.technique, &self.pattern, CellSet::EMPTY)
    }

    /// How far apart its closest two cells are. Arrows between neighbours are hard to read.
    fn spacing(&self) -> Option<usize> {
        let cells = self.pattern.cells() | self.step.remove.iter().map(|gone| gone.cell).collect();
        let pairs = cells.flat_map(|one| cells.without(one).map(move |other| apart(one, other)));
        pairs.map(|[rows, columns]| rows.max(columns)).min()
    }

    /// The whole step, said and drawn.
    fn conclusion(&self) -> Frame {
        frame(self.explanation.summary.clone(), self.explanation.marks(usize::MAX))
    }
}

/// The exercise of this seed, on one of the first four rungs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeQuestions(pub Technique, pub Rung, pub u64);

impl Job for MakeQuestions {
    type Output = Option<Questions>;

    fn run(self, _: &mut Progress) -> Option<Questions> {
        let Self(technique, rung, seed) = self;
        let seed_of = |attempt| seed.wrapping_mul(TRIES).wrapping_add(attempt);
        let mut examples =
            (0..TRIES).filter_map(|attempt| Example::find(technique, seed_of(attempt)));
        match rung {
            Rung::WhyItWorks => examples
                .filter(|it| worked_example::is_upright(&it.step, &it.pattern))
                .filter_map(|it| Some((it.spacing(), cases::questions(&it)?)))
                .take(CHOICES)
                .max_by_key(|&(spacing, _)| spacing)
                .map(|(_, questions)| questions),
            Rung::WhatToLookFor => examples.find_map(|it| ingredients::questions(&it)),
            Rung::NearMisses => {
                let first =
                    |kind| examples.clone().find_map(|it| near_miss::questions(&it, kind, seed));
                // Few positions have the makings of a broken link.
                first(Kind::of(technique, seed)).or_else(|| first(Kind::ExtraCandidate))
            }
            Rung::Pattern | Rung::InTheWild => examples.find_map(|it| shape::questions(&it)),
        }
    }
}
