//! What the first and the fourth rung show of a lesson's own example, for a reader who cannot tap.

use nineset_explain::Frame;
use nineset_proof::{Family, Technique};

use super::{Diagram, Example, Kind, Rung, Task, cases, near_miss};
use crate::learn::worked_example;
use crate::step::frame;

#[derive(Default)]
pub struct Illustrations {
    /// Each case, with what follows from it.
    pub cases: Vec<(Diagram, Frame)>,
    /// The same position with one candidate too many.
    pub near_miss: Option<(Diagram, Frame)>,
}

impl Illustrations {
    /// Those of the lesson's example with this number. Only the course's techniques have any.
    pub fn of(technique: Technique, number: u64) -> Option<Self> {
        Rung::of(technique).contains(&Rung::WhyItWorks).then_some(())?;
        let example = Example::of(worked_example::upright(technique, number)?)?;
        let tried = cases::questions(&example).filter(|_| technique.family() != Family::Singles);
        let cases = tried.iter().flat_map(|questions| {
            let Task { prompt, answers, .. } = &questions.tasks[0];
            answers.iter().filter(|answer| answer.label.is_some()).map(|case| {
                let marks = prompt.marks.iter().chain(&case.reply.marks).copied();
                (questions.diagram.clone(), frame(case.reply.sentence.clone(), marks))
            })
        });
        let spoilt = near_miss::questions(&example, Kind::ExtraCandidate, number);
        Some(Self { cases: cases.collect(), near_miss: spoilt.map(|it| (it.diagram, it.ending)) })
    }
}
