//! One line of `path --json` or `why --json`.

use nineset_grid::Grid;
use nineset_proof::{Outcome, Path};
use nineset_solver::Unanswered;
use serde::{Serialize, Serializer};

use super::form::{Question, Start, WireStep};

#[derive(Serialize)]
pub struct WirePath<'a> {
    puzzle: Grid,
    start: Option<Start>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Question>,
    outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    unanswered: Option<Unanswered>,
    #[serde(serialize_with = "each_step")]
    steps: &'a Path,
}

impl<'a> WirePath<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self {
            puzzle: path.start.givens(),
            start: Start::of(&path.start),
            goal: None,
            outcome: path.outcome,
            unanswered: None,
            steps: path,
        }
    }

    /// The same steps as the answer to a question.
    pub fn answering(self, question: Question, unanswered: Option<Unanswered>) -> Self {
        Self { goal: Some(question), unanswered, ..self }
    }
}

/// Words each step only as it is written, since a path can have a million.
fn each_step<S: Serializer>(path: &&Path, output: S) -> Result<S::Ok, S::Error> {
    let steps = path.positions().zip(&path.steps);
    output.collect_seq(steps.map(|(before, step)| WireStep::new(&before, step)))
}
