//! A run of exercises on one rung of a technique's ladder.

use nineset_game::Store;
use nineset_grid::{Candidate, Cell};
use nineset_proof::Technique;
use serde::{Deserialize, Serialize};

use super::jobs::Source;
use super::{
    Attempt, Climb, Exercise, JudgeAnswer, Learner, MakeExercise, MakeQuestions, Marking, Next,
    Pen, Questions, Revealed, Rung, Tap, Training,
};
use crate::board::{BoardEvent, Input, walked};
use crate::step::Turn;
use crate::time::Now;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Practise {
    Input(Input),
    /// Presses the button of an answer.
    Choose(usize),
    Turn(Turn),
    Use(Pen),
    TogglePairs,
    Check,
    Reveal,
    Next,
}

pub struct Practice {
    pub technique: Technique,
    pub rung: Rung,
    /// The exercise of one of the first four rungs, or else that of the last.
    pub climb: Option<Climb>,
    pub attempt: Option<Attempt>,
    pub cursor: Cell,
    /// How many exercises count towards the rung.
    pub passed: u32,
    /// The rungs that are behind the player.
    pub behind: Vec<Rung>,
    /// What follows the ladder.
    pub next_up: Option<Next>,
    pub is_unsaved: bool,
    /// Whether the latest job came to nothing.
    pub is_fruitless: bool,
    pub(crate) wanted_marking: Option<JudgeAnswer>,
    seed: u64,
    /// What is to be done again on the exercise that is being made.
    awaited: Option<Work>,
}

/// What has been done on an exercise.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Work {
    taps: Vec<Tap>,
    answer: Vec<Candidate>,
    help: Revealed,
    is_recorded: bool,
}

/// All that it takes to carry on after a reload.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    technique: Technique,
    rung: Rung,
    seed: u64,
    passed: u32,
    work: Work,
}

impl Practice {
    /// Carries on from the place, if that is on this rung.
    pub(crate) fn new(
        technique: Technique,
        rung: Rung,
        seed: u64,
        place: Option<Place>,
        store: &Store,
        now: Now,
    ) -> Self {
        let place = place.filter(|it| (it.technique, it.rung) == (technique, rung));
        // Near misses come in threes that have every kind, so a climb starts at the first of three.
        let (seed, passed, work) =
            place.map_or((seed - seed % 3, 0, Work::default()), |it| (it.seed, it.passed, it.work));
        let (climb, attempt, behind, next_up, is_unsaved, is_fruitless, wanted_marking) =
            Default::default();
        let (cursor, awaited) = (Cell::at(0), Some(work));
        let mut practice = Self {
            technique,
            rung,
            climb,
            attempt,
            cursor,
            passed,
            behind,
            next_up,
            is_unsaved,
            is_fruitless,
            wanted_marking,
            seed,
            awaited,
        };
        practice.read(&Learner::load(store), now);
        practice
    }

    /// A finished exercise is never come back to.
    pub(crate) fn place(&self) -> Place {
        let Self { technique, rung, seed, passed, .. } = *self;
        let work = match (&self.awaited, &self.climb, &self.attempt) {
            (Some(work), ..) => work.clone(),
            _ if self.is_over() => {
                return Place {
                    technique,
                    rung,
                    seed: seed.wrapping_add(1),
                    passed,
                    work: Work::default(),
                };
            }
            (_, Some(climb), _) => Work { taps: climb.taps.clone(), ..Work::default() },
            (.., Some(it)) => Work {
                taps: Vec::new(),
                answer: it.answer.clone(),
                help: it.help,
                is_recorded: it.is_recorded,
            },
            _ => Work::default(),
        };
        Place { technique, rung, seed, passed, work }
    }

    pub fn is_over(&self) -> bool {
        self.climb.as_ref().is_none_or(|it| it.task().is_none())
            && self.attempt.as_ref().is_none_or(|it| it.explanation.is_some())
    }

    /// The rung above this one.
    pub fn above(&self) -> Option<Rung> {
        Rung::of(self.technique).iter().copied().find(|&rung| rung > self.rung)
    }

    pub(crate) fn wanted_questions(&self) -> Option<MakeQuestions> {
        (self.awaited.is_some() && self.rung != Rung::InTheWild).then_some(MakeQuestions(
            self.technique,
            self.rung,
            self.seed,
        ))
    }

    pub(crate) fn wanted_exercise(&self) -> Option<MakeExercise> {
        (self.awaited.is_some() && self.rung == Rung::InTheWild)
            .then_some(MakeExercise(self.technique, Source::Ladder(self.seed)))
    }

    pub(crate) fn update(&mut self, message: Practise, store: &Store, now: Now) {
        match (message, &mut self.attempt) {
            (Practise::Next, _) => {
                (self.seed, self.awaited, self.wanted_marking) =
                    (self.seed.wrapping_add(1), Some(Work::default()), None)
            }
            (_, Some(attempt)) => {
                let was_shown = attempt.help() == Revealed::Answer;
                attempt.update(message);
                // The marking of an answer that has since changed would mislead.
                self.wanted_marking = attempt.check().filter(|job| {
                    message == Practise::Check || self.wanted_marking.as_ref() == Some(job)
                });
                if attempt.help() == Revealed::Answer && !was_shown {
                    self.record(false, store, now);
                }
            }
            (Practise::Input(Input::Board(BoardEvent::Pick { cell, .. })), _) => {
                self.cursor = cell;
                self.tap(Tap::Cell(cell), store, now);
            }
            (Practise::Input(Input::Board(BoardEvent::Focus(cell))), _) => self.cursor = cell,
            (Practise::Input(Input::Walk { rows, columns, .. }), _) => {
                self.cursor = walked(self.cursor, rows, columns)
            }
            (Practise::Choose(index), _) => self.tap(Tap::Button(index), store, now),
            _ => {}
        }
    }

    pub(crate) fn receive_questions(&mut self, questions: Option<Questions>) {
        let work = self.awaited.take().unwrap_or_default();
        self.is_fruitless = questions.is_none();
        if let Some(questions) = questions {
            let climb = self.climb.insert(Climb::new(questions, self.rung));
            work.taps.into_iter().for_each(|tap| climb.tap(tap));
        }
    }

    pub(crate) fn receive_exercise(&mut self, exercise: Option<Exercise>, now: Now) {
        let work = self.awaited.take().unwrap_or_default();
        self.is_fruitless = exercise.is_none();
        if let Some(exercise) = exercise {
            let attempt = self.attempt.insert(Attempt::new(exercise, now));
            (attempt.answer, attempt.help, attempt.is_recorded) =
                (work.answer, work.help, work.is_recorded);
        }
    }

    pub(crate) fn receive_marking(&mut self, marking: Option<Marking>, store: &Store, now: Now) {
        (self.wanted_marking, self.is_fruitless) = (None, marking.is_none());
        let (Some(attempt), Some(marking)) = (&mut self.attempt, marking) else { return };
        attempt.hear(marking);
        if attempt.has_answer() {
            let is_right = attempt.praise().is_some();
            self.record(is_right, store, now);
        }
    }

    fn tap(&mut self, tap: Tap, store: &Store, now: Now) {
        let Some(climb) = self.climb.as_mut().filter(|it| it.task().is_some()) else { return };
        climb.tap(tap);
        self.passed += u32::from(climb.task().is_none() && climb.is_clean());
        if climb.task().is_none() && self.passed >= self.rung.goal() {
            self.is_unsaved =
                !Training::change(store, |training| training.pass(self.technique, self.rung));
            self.read(&Learner::load(store), now);
        }
    }

    /// An answer that help led to is neither solved nor missed.
    fn record(&mut self, is_right: bool, store: &Store, now: Now) {
        let Some(attempt) = &mut self.attempt else { return };
        let is_kept = attempt
            .take_trial(is_right, now)
            .is_none_or(|trial| Training::change(store, |it| it.add(trial)));
        // Loaded afresh, since another tab may have added to the record.
        let mut learner = Learner::load(store);
        match (is_right, attempt.is_helped()) {
            (true, true) => {}
            (true, false) => learner.solve(self.technique, now.time, now.today().0),
            (false, _) => learner.miss(self.technique, now.time, now.today().0),
        }
        self.is_unsaved = learner.save(store).is_err() || !is_kept;
        self.read(&learner, now);
    }

    fn read(&mut self, learner: &Learner, now: Now) {
        self.behind = Rung::of(self.technique)
            .iter()
            .copied()
            .filter(|&it| learner.has_passed(self.technique, it))
            .collect();
        self.next_up = learner.next(now.today().0);
        if self.rung == Rung::InTheWild {
            self.passed = learner.solved(self.technique);
        }
    }
}
