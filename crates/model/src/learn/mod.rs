//! The course: its lessons, its ladders, its drills and its reference.
//!
//! The [`UNITS`] list a few [`Subject`]s each. A [`Learner`] weighs the stored [`CourseRecord`] and
//! the [`Evidence`] of real games, and names the one thing to do [`Next`].

mod attempt;
mod diagram;
mod drill;
mod examples;
mod foundation_examples;
mod growth;
mod jobs;
mod judge;
mod ladder;
mod learner;
mod lesson;
mod practice;
mod progress;
mod record;
mod reference;
pub mod schedule;
mod skill;
mod subject;
mod syllabus;
mod training;
mod worked_example;

pub use attempt::{Attempt, Pen, Revealed};
pub use diagram::Diagram;
pub use drill::{Drill, MILLISECONDS_OF_A_RUN, Run};
pub use examples::Example;
pub use growth::{Growth, Skill, Tally, Week};
pub use jobs::{Exercise, JudgeAnswer, LessonPage, ListLessons, MakeExercise, MakeLesson, Source};
pub use judge::Marking;
pub use ladder::{
    Answer, BrokenLink, Climb, ExtraCandidate, Illustrations, MakeQuestions, Questions, Rung, Tap,
    Task, Worth,
};
pub use learner::{Evidence, Learner, Next, Reason};
pub use lesson::LessonScreen;
pub use practice::{Practice, Practise};
pub use progress::EarlyPractice;
pub use record::CourseRecord;
pub use reference::LessonSummary;
pub use skill::{Sighting, Standing};
pub use subject::{Foundation, Subject};
pub use syllabus::{UNITS, Unit};
pub use training::{Training, Trial};
