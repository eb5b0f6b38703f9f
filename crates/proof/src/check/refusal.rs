use nineset_grid::{Candidate, CellSet, Constraint, House};

use crate::{Goal, Outcome, Technique};

/// Why the checker does not accept a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("it changes nothing")]
    NoEffect,
    #[error("{} is not a candidate in {}", .0.digit, .0.cell)]
    NotACandidate(Candidate),
    #[error("the proof does not show that {} is {}", .0.cell, .0.digit)]
    PlacementUnproved(Candidate),
    #[error("the proof does not rule out {} in {}", .0.digit, .0.cell)]
    RemovalUnproved(Candidate),
    #[error("the proof does not have the shape of {0}")]
    WrongName(Technique),
    #[error("{} has {found} candidates left, not {claimed}", named(*.constraint))]
    WrongCount { constraint: Constraint, claimed: usize, found: usize },
    #[error("{} does not force {} in {}", named(*.0), .1.digit, .1.cell)]
    NotForced(Constraint, Candidate),
    #[error("{} is named twice", named(*.0))]
    Repeated(Constraint),
    #[error("link {0} is not a strong link")]
    NotStrong(usize),
    #[error("link {0} does not conflict with the link before it")]
    BrokenJoint(usize),
    #[error("the cells {0} are not a locked set")]
    NotLocked(CellSet),
    #[error("{} does not join its cluster in two colours", named(*.0))]
    NotColourable(Constraint),
    #[error("the proof has too few parts or too many")]
    Malformed,
    #[error("the cases are not the candidates of {}", named(*.0))]
    CasesIncomplete(Constraint),
    #[error("the cells named are not a deadly pattern")]
    NotDeadly,
    #[error("it assumes one solution, which the givens alone do not have")]
    UniquenessAssumed,
    #[error("it does not undo the latest open guess after a contradiction")]
    BadBacktrack,
    #[error("the path goes on past a contradiction")]
    PastContradiction,
    #[error("a reason is made of deductions alone")]
    NotADeduction,
    #[error("the goal is already reached")]
    PastGoal,
}

/// Why the checker does not accept a path or a reason.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PathRefusal {
    /// One step fails.
    #[error("step {number}: {why}")]
    Step {
        /// The first such step, counted from 1.
        number: usize,
        /// What is wrong with it.
        why: Refusal,
    },
    /// The path is wrong about the number of solutions.
    #[error("the outcome is {}, not {}", .counted.id(), .claimed.id())]
    Outcome {
        /// What the path says.
        claimed: Outcome,
        /// What counting shows.
        counted: Outcome,
    },
    /// The steps hold but stop short.
    #[error("the last step leaves the grid unsolved")]
    Unfinished,
    /// A path that reaches no solution leaves a guess standing, and so proves nothing after it.
    #[error("it ends with the guess of {} in {} still open", .0.digit, .0.cell)]
    OpenGuess(Candidate),
    /// The steps of a reason hold but do not reach its goal.
    #[error("the steps stop short of the goal: {}", shortfall(*.0))]
    ShortOfGoal(Goal),
}

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn named(constraint: Constraint) -> String {
    let house_name = |house: House| format!("{} {}", house.kind().name(), house.offset() + 1);
    match constraint {
        Constraint::Cell(cell) => cell.to_string(),
        Constraint::House(house, digit) => format!("the {digit} of {}", house_name(house)),
    }
}

fn shortfall(goal: Goal) -> String {
    match goal {
        Goal::Place(cell) => format!("{cell} is still open"),
        Goal::RuleOut(Candidate { cell, digit }) => format!("{digit} is not ruled out of {cell}"),
    }
}
