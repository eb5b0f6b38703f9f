//! The shortest run of steps that settles a question.

use nineset_explain::{Frame, phrase};
use nineset_grid::Position;
use nineset_proof::{Goal, Refusal};
use nineset_solver::{Unanswered, why_with_progress};

use super::checked::Checker;
use super::messages::{Reply, Rules};
use super::tidy::tidy;
use crate::question::Question;

pub(super) fn why(
    position: &Position,
    question: Question,
    Rules { chosen, fallback }: Rules,
    progress: &mut dyn FnMut(f32),
) -> Result<Reply, Refusal> {
    let goal = match question {
        Question::Why(cell) => Goal::Place(cell),
        Question::WhyNot(it) if position.has(it) => Goal::RuleOut(it),
        Question::WhyNot(it) => {
            let mut step = tidy(position, vec![it]);
            "Already ruled out".clone_into(&mut step.explanation.title);
            return Ok(Reply::Steps(vec![step]));
        }
    };
    let reason = match why_with_progress(position, goal, chosen, progress) {
        Err(Unanswered::Stalled) if !chosen.includes(fallback) => {
            why_with_progress(position, goal, fallback, progress)
        }
        found => found,
    };
    let reason = match reason {
        Ok(reason) => reason,
        Err(Unanswered::SeveralSolutions) => return Ok(Reply::NoStep),
        Err(why) => {
            let sentence = phrase!("There is no answer to give, because {why.to_string()}.");
            return Ok(Reply::Remark(Frame { sentence, ..Frame::default() }));
        }
    };
    let checker = Checker::new(position);
    let steps = reason.steps.iter().zip(reason.positions());
    let steps = steps.map(|(step, before)| checker.explain(&before, step, chosen));
    steps.collect::<Result<_, _>>().map(Reply::Steps)
}
