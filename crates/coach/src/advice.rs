//! What the coach can be asked, and what it has to say.

use nineset_explain::Frame;
use nineset_game::Reading;
use nineset_grid::{Candidate, Cell, DigitSet};

use crate::jobs::{Request, Step};
use crate::question::Question;
use crate::slips::Slips;
use crate::walkthrough::Walkthrough;

/// What a player can ask, beyond the session's own actions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    /// What goes in this cell, and why?
    Why(Cell),
    /// Why not this candidate, or this wrong digit?
    WhyNot(Candidate),
    /// Lists the candidates of a cell, so that one can be asked about.
    WhichCandidate(Cell),
    /// Asks about the selected cell, or says how to.
    AboutSelection,
    /// One stage on in an answer.
    Next,
    /// One step back in an answer.
    Previous,
    /// To an answer's last step.
    Last,
}

/// What a piece of advice is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// The next step.
    Hint,
    /// Whether the board is right.
    Check,
    /// A question that has no cell yet.
    Asking,
    /// This question.
    Question(Question),
}

/// What the coach shows.
#[derive(Debug, Clone)]
#[allow(missing_docs, reason = "each variant's text covers its fields")]
pub enum Advice {
    /// Work in progress, and how often Hint has been pressed meanwhile.
    Waiting { request: Box<Request>, done: f32, presses: usize },
    /// The work could not be done.
    Failed,
    /// A sentence with marks, and the question that it invites.
    Remark { frame: Frame, invites: Option<Question> },
    /// A mistake, which comes before any step.
    Mistake(Slips),
    /// The next step, and the right removals in the notes that nothing simple proves.
    Hint { step: Box<Step>, reading: Reading, accepted: Vec<Candidate> },
    /// The candidates of a cell, to choose from.
    Candidates(Cell, DigitSet),
    /// The answer to a question.
    Answer(Box<Walkthrough>),
}
