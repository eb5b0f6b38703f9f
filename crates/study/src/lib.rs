//! Lessons, practice and the rule lab, without a screen of their own.
//!
//! [`answer`] takes what the reader did and describes the whole [`Screen`] that follows. It runs in
//! a worker and keeps nothing: its state travels with each message. So the page needs only a
//! renderer for a few kinds of [`Block`], and none of the logic or the prose. To build other
//! screens, use [`example`], [`model_answer`] and [`judge`].
//!
//! ```
//! use nineset_study::{Input, Request, answer};
//!
//! let request = Request { input: Input::Open("learn=x-wing".into()), ..Request::default() };
//! let screen = answer(request, &mut |_| {}).screen;
//! assert_eq!(screen.title, "X-wing");
//! assert!(screen.figure.is_some_and(|figure| figure.explanation.is_some()));
//! ```

mod answer_key;
mod catalogue;
mod command;
mod examples;
mod judge;
mod lab;
mod lesson;
mod practice;
mod progress;
mod screen;
mod sealed;

use nineset_explain::Topic;
use nineset_game::Route;
use nineset_grid::{Cell, Digit, Grid};

use serde::{Deserialize, Serialize};

pub use self::answer_key::model_answer;
use self::command::Command;
pub use self::examples::example;
pub use self::judge::{Verdict, judge};
pub use self::lab::LARGEST_LIST;
use self::lab::Lab;
pub use self::lesson::pre_emption;
use self::practice::Practice;
pub use self::progress::Progress;
pub use self::screen::{Block, Figure, Screen, Weight};
pub use self::sealed::Sealed;

/// Something that the reader did.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// Went to `learn`, `learn=ID`, `practice=ID`, `lab` or `lab=collection`.
    Open(String),
    /// Pressed a [`Block::Button`].
    Press(Sealed),
    /// Pressed a digit, or Erase, with this cell selected.
    Key(Cell, Option<Digit>),
    /// Pasted or picked a list of puzzles.
    List(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Picked a file that is larger than [`LARGEST_LIST`], or that could not be read.
    UnreadableList,
    /// Waited, while the screen [had work to do](Reply::has_work).
    #[default]
    Wait,
}

/// An input, and all that is needed to act on it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// What the reader did.
    pub input: Input,
    /// The latest [`Reply::state`]; empty at first.
    pub state: Sealed,
    /// The givens of the game in progress.
    pub puzzle: Grid,
    /// What has been practised so far.
    pub progress: Progress,
    /// Picks exercises and generated puzzles.
    pub seed: u64,
}

/// What follows from an input.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// What to show.
    pub screen: Screen,
    /// What to send with the next request.
    pub state: Sealed,
    /// The progress to keep, if it has changed.
    pub progress: Option<Progress>,
    /// Whether to send [`Input::Wait`] now. That may take long, and any other input may cancel it.
    pub has_work: bool,
}

#[derive(Default, Serialize, Deserialize)]
enum Place {
    #[default]
    Catalogue,
    Lesson(Topic, u64),
    Practice(Box<Practice>),
    Lab(lab::Tab),
}

#[derive(Default, Serialize, Deserialize)]
struct State {
    place: Place,
    /// Kept apart, so that its rules and its collection outlast a visit to a lesson.
    lab: Lab,
}

impl Place {
    /// An address that names nothing leads to the list of lessons.
    fn open(fragment: &str, seed: u64) -> Self {
        let lesson =
            |id| Topic::from_id(id).map_or(Self::Catalogue, |topic| Self::Lesson(topic, 0));
        match &Route::parse(fragment) {
            Route::Lab => Self::Lab(lab::Tab::Puzzle),
            Route::LabCollection => Self::Lab(lab::Tab::Collection),
            Route::Lesson(id) => lesson(id),
            Route::Practice(id) => {
                let practice = id.parse().ok().and_then(|technique| Practice::new(technique, seed));
                practice.map_or_else(|| lesson(id), |practice| Self::Practice(Box::new(practice)))
            }
            _ => Self::Catalogue,
        }
    }
}

/// Acts on an input, telling `report` how far any long work has come, from 0 to 1.
pub fn answer(request: Request, report: &mut dyn FnMut(f32)) -> Reply {
    let Request { input, state, puzzle, progress: before, seed } = request;
    let State { mut place, mut lab } = state.open().unwrap_or_default();
    let mut progress = before.clone();
    lab.follow(puzzle);
    let command = if let Input::Press(command) = &input { command.open() } else { None };
    match (&mut place, input, command) {
        (_, Input::Open(fragment), _) => place = Place::open(&fragment, seed),
        (Place::Lesson(_, example), _, Some(Command::AnotherExample)) => *example += 1,
        (Place::Practice(practice), Input::Key(cell, digit), _) => practice.mark(cell, digit),
        (Place::Practice(practice), _, Some(Command::Practice(command))) => {
            practice.obey(command, &mut progress);
        }
        (Place::Lab(_), _, Some(Command::Lab(command))) => lab.obey(command, seed),
        (Place::Lab(_), Input::List(bytes), _) => lab.collection.import(Some(&bytes)),
        (Place::Lab(_), Input::UnreadableList, _) => lab.collection.import(None),
        (Place::Lab(tab), Input::Wait, _) => lab.work(*tab, report),
        // A press that was meant for the screen before this one.
        _ => {}
    }
    let screen = match &place {
        Place::Catalogue => catalogue::screen(&progress),
        Place::Lesson(topic, example) => lesson::screen(*topic, *example, &progress),
        Place::Practice(practice) => practice.screen(&progress),
        Place::Lab(tab) => lab.screen(*tab),
    };
    Reply {
        screen,
        has_work: matches!(place, Place::Lab(tab) if lab.has_work(tab)),
        state: Sealed::new(&State { place, lab }),
        progress: (progress != before).then_some(progress),
    }
}
