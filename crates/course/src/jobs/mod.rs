//! The course's work for the worker: whatever needs the solver or the prose.

mod foundation_examples;
mod texts;

use nineset_explain::{Explanation, Lesson, Topic};
use nineset_grid::{Candidate, Grid, Position};
use nineset_proof::Technique;
use nineset_study::{Figure, Verdict};
use serde::{Deserialize, Serialize};

use crate::reference::{self, Entry};
use crate::subject::Subject;

/// A question for the worker.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant's text covers its fields")]
pub enum Request {
    /// Every lesson's gist.
    Reference,
    /// A lesson, with its example of this number.
    Lesson(Subject, u64),
    /// The exercise of this seed.
    Exercise(Technique, u64),
    /// Whether the answer is a use of the technique.
    Judge { technique: Technique, position: Box<Position>, answer: Vec<Candidate> },
    /// A whole puzzle that needs the technique.
    Puzzle(Technique, u64),
}

/// The answer, whose variants follow those of [`Request`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "see `Request`")]
pub enum Reply {
    Reference(Vec<Entry>),
    Lesson(Box<LessonPage>),
    Exercise(Box<Exercise>),
    Verdict(Verdict),
    Puzzle(Grid),
    /// The work budget ran out, or the checker refused the step that was found.
    Nothing,
}

/// All that a lesson's screen shows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonPage {
    /// The words.
    pub lesson: Lesson,
    /// Which simpler rules always get there first, if any do.
    pub note: Option<String>,
    /// A position, with reasoning to step through.
    pub example: Figure,
    /// The lessons before and after.
    pub neighbours: [Option<Subject>; 2],
}

/// A position in which a technique is the simplest move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    /// What to practise.
    pub technique: Technique,
    /// What made it. Neighbouring seeds give different positions, where random ones might repeat.
    pub seed: u64,
    /// Where to look for it.
    pub position: Position,
    /// The use that help leads to.
    pub model: Explanation,
    /// Whether a simpler rule would make the same removals.
    pub has_simpler: bool,
}

/// Does the work. None of it can tell how far it has come.
pub fn answer(request: Request, _progress: &mut dyn FnMut(f32)) -> Reply {
    match request {
        Request::Reference => {
            let entry = |subject| Entry { subject, idea: texts::lesson(subject).idea };
            Some(Reply::Reference(reference::subjects().into_iter().map(entry).collect()))
        }
        Request::Lesson(subject, number) => {
            lesson(subject, number).map(|page| Reply::Lesson(Box::new(page)))
        }
        Request::Exercise(technique, seed) => {
            exercise(technique, seed).map(|made| Reply::Exercise(Box::new(made)))
        }
        Request::Judge { technique, position, answer } => {
            nineset_study::judge(&position, technique, &answer).map(Reply::Verdict)
        }
        Request::Puzzle(technique, seed) => {
            nineset_solver::generate_for(technique, seed).ok().map(Reply::Puzzle)
        }
    }
    .unwrap_or(Reply::Nothing)
}

fn lesson(subject: Subject, number: u64) -> Option<LessonPage> {
    let example = match subject {
        Subject::Topic(topic) => nineset_study::example(topic, number),
        Subject::Foundation(foundation) => foundation_examples::of(foundation, number),
        Subject::LargeSets => {
            let sets = subject.techniques();
            let technique = sets[(number % sets.len() as u64) as usize];
            nineset_study::example(Topic::Technique(technique), number)
        }
    }?;
    let note = subject.techniques().first().copied().and_then(nineset_study::pre_emption);
    Some(LessonPage {
        lesson: texts::lesson(subject),
        note,
        example,
        neighbours: reference::neighbours(subject),
    })
}

fn exercise(technique: Technique, seed: u64) -> Option<Exercise> {
    let position = nineset_solver::practice(technique, seed)?.position;
    let model = nineset_study::model_answer(&position, technique)?;
    let has_simpler = !nineset_solver::set_aside(technique).is_empty();
    Some(Exercise { technique, seed, position, model, has_simpler })
}
