//! The uses of a technique that lessons and exercises show. Each passes the checker first.

use nineset_explain::{Explanation, explain};
use nineset_grid::Position;
use nineset_proof::{Deduction, Outcome, Step, Technique, Uniqueness, check_deduction};
use nineset_solver::{hint, outcome};

/// The use of a technique that help leads to, explained; `None` if it has none in this position.
pub fn model_answer(position: &Position, technique: Technique) -> Option<Explanation> {
    explain_checked(position, hint(position, technique.into())?)
}

/// A step's explanation, unless the checker refuses the step.
pub(crate) fn explain_checked(position: &Position, step: Deduction) -> Option<Explanation> {
    let uniqueness = match outcome(&Position::new(&position.givens())) {
        Outcome::Solved => Uniqueness::Shown,
        Outcome::None | Outcome::Multiple => Uniqueness::Unknown,
    };
    check_deduction(position, &step, uniqueness).ok()?;
    Some(explain(position, &Step::Deduce(step)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_step_is_not_explained() {
        let exercise = nineset_solver::practice(Technique::Pointing, 0).unwrap();
        let (position, mut step) = (exercise.position, exercise.step);
        assert!(explain_checked(&position, step.clone()).is_some());
        step.technique = Technique::Claiming;
        assert_eq!(explain_checked(&position, step), None);
    }
}
