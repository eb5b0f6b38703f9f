//! The course, its practice and its reference. Only the app uses this, and it promises nothing.
//!
//! The [`UNITS`] list a few [`Subject`]s each. A [`Learner`] weighs the stored [`CourseRecord`] and
//! the [`Evidence`] of real games, and names the one thing to do [`Next`]. An [`Attempt`] is the
//! state of one exercise. Whatever needs the solver or the prose is in [`jobs`].

mod attempt;
pub mod jobs;
mod learner;
mod record;
mod reference;
mod subject;
mod syllabus;

pub use attempt::{Attempt, Help, Pen};
pub use learner::{Evidence, Learner, Next, Reason};
pub use record::CourseRecord;
pub use reference::Entry;
pub use subject::{Foundation, Subject};
pub use syllabus::{UNITS, Unit};
