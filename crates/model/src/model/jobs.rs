//! Every job: which are wanted, and what is done with each one's output.

use nineset_explain::Sentence;
use nineset_game::{Origin, Rating};
use serde::{Deserialize, Serialize};

use super::{Content, Dialog, Effect, JobId, Model, News, Screen, Status, Tool};
use crate::advice::{
    AnswerQuestion, CastShadow, FindBackdoors, FindHint, FindMinlex, ListSteps, UseRule,
};
use crate::chain::CheckChain;
use crate::daily::{MakeDaily, RecogniseDaily};
use crate::file::Bytes;
use crate::film::{Footage, MakeFilm};
use crate::import::{DocumentText, JudgeGivens, ReadDocument, ReadPuzzles};
use crate::job::{Job, Progress};
use crate::lab::{FindMinimalRules, FindStall, ReadList, RunSurvey};
use crate::learn::{JudgeAnswer, ListLessons, MakeExercise, MakeLesson, MakeQuestions};
use crate::new_game::{HARDEST_TIMED, MakePuzzle, MakePuzzleFor, MakeSpare, Rate};
use crate::path::FindPath;
use crate::print::{GatherPuzzles, Wanted, WriteSheet, WrittenSheet};
use crate::review::{ReviewGame, ReviewScreen};
use crate::scan::{ReadPicture, Seen};
use crate::share::{Share, WriteExports};

/// The programs that do jobs. All but the solver are downloaded on first use.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Worker {
    Solver,
    PictureReader,
    DocumentReader,
    ClipWriter,
    SheetWriter,
}

macro_rules! jobs {
    (
        solver { $($job:ident => $receive:expr,)* }
        $($worker:ident { $other:ident -> $output:ty => $take:expr })*
    ) => {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "only a handful exist at a time")]
        pub enum AnyJob {
            $($job($job),)*
            $($other($other),)*
        }

        $(impl From<$job> for AnyJob {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        })*
        $(impl From<$other> for AnyJob {
            fn from(job: $other) -> Self {
                Self::$other(job)
            }
        })*

        /// The solver's work: does an encoded job, and encodes its output.
        pub fn answer(job: &[u8], progress: &mut Progress) -> postcard::Result<Vec<u8>> {
            match postcard::from_bytes(job)? {
                $(AnyJob::$job(job) => postcard::to_allocvec(&job.run(progress)),)*
                _ => Err(postcard::Error::DeserializeBadEnum),
            }
        }

        impl AnyJob {
            /// Who does it, and what they are sent.
            pub fn encode(&self) -> (Worker, Vec<u8>) {
                let (worker, bytes) = match self {
                    $(Self::$other(job) => (Worker::$worker, postcard::to_allocvec(job)),)*
                    _ => (Worker::Solver, postcard::to_allocvec(self)),
                };
                (worker, bytes.unwrap_or_default())
            }

            pub(super) fn delay(&self) -> u32 {
                match self {
                    $(Self::$job(_) => $job::DELAY,)*
                    _ => 0,
                }
            }

            pub(super) fn is_brief(&self) -> bool {
                match self {
                    $(Self::$job(_) => $job::IS_BRIEF,)*
                    Self::WriteSheet(job) => job.wanted != Wanted::Pdf,
                    Self::ReadPicture(_) | Self::ReadDocument(_) | Self::Footage(_) => false,
                }
            }

            fn deliver(self, output: &[u8], model: &mut Model) -> postcard::Result<()> {
                match self {
                    $(Self::$job(job) => {
                        let receive: fn(&mut Model, $job, <$job as Job>::Output) = $receive;
                        receive(model, job, postcard::from_bytes(output)?);
                    })*
                    $(Self::$other(job) => {
                        let receive: fn(&mut Model, $other, $output) = $take;
                        receive(model, job, postcard::from_bytes(output)?);
                    })*
                }
                Ok(())
            }
        }
    };
}

jobs! {
    solver {
        FindHint => |model, _, found| model.show_found(found, Model::hint_content),
        AnswerQuestion => |model, job, found| model.show_found(found, |it, steps| it.answer_content(job.question, steps)),
        UseRule => |model, _, found| model.show_found(found, Model::step_content),
        CastShadow => |model, _, found| model.show_found(found, Model::step_content),
        ListSteps => |model, _, found| model.show_found(found, Model::list_content),
        FindPath => |model, _, found| model.show_found(found, Model::path_content),
        MakeFilm => Model::receive_film,
        FindBackdoors => |model, _, found| model.show_found(found, Model::backdoors_content),
        FindMinlex => |model, _, form| model.panel.content = Content::Minlex(form),
        CheckChain => |model, job, verdict| model.use_drawing(|drawing, _| drawing.receive(job, verdict)),

        MakePuzzle => Model::receive_puzzle,
        MakePuzzleFor => Model::receive_puzzle_for,
        MakeSpare => |model, job, made| model.spares.receive(job.0.0, made, &model.surroundings.store),
        MakeDaily => Model::receive_daily,
        RecogniseDaily => |model, _, daily| model.receive_day(daily),
        Rate => |model, _, rating| model.receive_rating(rating),
        ReviewGame => Model::receive_review,

        ReadPuzzles => |model, _, imported| model.use_import(|import| import.receive(imported)),
        JudgeGivens => |model, _, verdict| model.receive_verdict(verdict),
        WriteExports => |model, _, exports| model.dialog = Some(Dialog::Share(Share::Ready(exports))),
        GatherPuzzles => |model, _, stack| model.use_print(|print| print.receive_puzzles(stack)),

        ListLessons => |model, _, lessons| model.receive_lessons(lessons),
        MakeLesson => |model, _, page| model.use_lesson(|lesson| lesson.receive(page)),
        MakeQuestions => |model, _, made| model.use_practice(|it, _, _| it.receive_questions(made)),
        MakeExercise => |model, _, made| match model.screen {
            Screen::Drill(_) => model.use_drill(|it, _, now| it.receive_exercise(made, now)),
            _ => model.use_practice(|it, _, now| it.receive_exercise(made, now)),
        },
        JudgeAnswer => |model, _, marking| match model.screen {
            Screen::Drill(_) => model.use_drill(|it, store, now| it.receive_marking(marking, store, now)),
            _ => model.use_practice(|it, store, now| it.receive_marking(marking, store, now)),
        },
        FindStall => |model, _, stall| model.lab.trial.stall = Some(stall),
        FindMinimalRules => |model, _, rules| model.lab.trial.minimal = Some(rules),
        ReadList => |model, _, list| model.use_lab(|lab| lab.collection.receive_list(list)),
        RunSurvey => |model, _, survey| model.use_lab(|lab| lab.collection.receive_survey(survey)),
    }
    PictureReader { ReadPicture -> Result<Seen, Sentence> => |model, _, seen| model.use_scan(|scan| scan.receive(seen)) }
    DocumentReader { ReadDocument -> Result<DocumentText, Sentence> => |model, _, text| model.receive_document(text) }
    ClipWriter { Footage -> Option<Bytes> => |model, _, file| model.receive_clip(file) }
    SheetWriter { WriteSheet -> WrittenSheet => Model::receive_sheet }
}

/// Those of these jobs that are wanted.
macro_rules! any_of {
    ($($job:expr),*) => {
        [$($job.map(AnyJob::from)),*].into_iter().flatten().collect()
    };
}

impl Model {
    /// How the work stands that the panel waits for, if there is any.
    pub fn panel_status(&self) -> Option<Status> {
        self.runner.status(self.wanted_by_panel())
    }

    pub fn screen_status(&self) -> Option<Status> {
        self.runner.status(self.wanted_by_screen())
    }

    pub fn dialog_status(&self) -> Option<Status> {
        self.runner.status(self.wanted_by_dialog())
    }

    /// Whether the puzzle's level is being worked out.
    pub fn is_being_rated(&self) -> bool {
        let status = self.runner.status(self.wanted_rating().map(AnyJob::from));
        status.is_some_and(|status| status != Status::Failed)
    }

    /// Every job that should be running now.
    pub fn wanted(&self) -> Vec<AnyJob> {
        let mut wanted =
            Vec::from_iter(self.wanted_by_panel().into_iter().chain(self.wanted_by_screen()));
        if !self.screen.is_embedded() {
            wanted.extend([self.wanted_by_dialog(), self.wanted_unasked()].concat());
        }
        wanted
    }

    pub(super) fn hear_of_job(&mut self, id: JobId, news: News) {
        // Another tab may have moved on, so that the job is no longer wanted.
        if matches!(news, News::Done(_)) {
            self.sync();
        }
        let Some((job, output)) = self.runner.hear(id, news, &mut self.effects) else { return };
        if self.wanted().contains(&job) && job.clone().deliver(&output, self).is_err() {
            self.runner.fail(job);
        }
    }

    pub(super) fn retry(&mut self) {
        self.runner.forget_failures(&mut self.effects);
        self.use_print(|print| print.halt = None);
        self.retry_database();
    }

    fn receive_sheet(&mut self, job: WriteSheet, sheet: WrittenSheet) {
        if let Some(Dialog::Print(print)) = &mut self.dialog
            && let Some(content) = print.receive_sheet(job, sheet)
        {
            let (name, media_type) = ("sudoku.pdf", "application/pdf");
            self.effects.push(Effect::Download { name, media_type, content });
        }
    }

    fn wanted_by_panel(&self) -> Option<AnyJob> {
        match &self.panel.content {
            Content::Waiting { job, .. } => Some(AnyJob::clone(job)),
            Content::Chain(drawing) => drawing.wanted(&self.knowledge.position).map(AnyJob::from),
            _ => None,
        }
    }

    fn wanted_by_screen(&self) -> Vec<AnyJob> {
        let (practice, lab) = (self.practice.as_ref(), &self.lab);
        match &self.screen {
            Screen::Game => {
                any_of![self.awaited_daily.filter(|_| self.opening.is_none()).map(MakeDaily)]
            }
            Screen::Review(ReviewScreen::Working(job)) => vec![ReviewGame::clone(job).into()],
            Screen::Course { lessons, .. } => any_of![lessons.is_empty().then_some(ListLessons)],
            Screen::Lesson(lesson) => any_of![lesson.wanted()],
            Screen::Practice => any_of![
                practice.and_then(|it| it.wanted_questions()),
                practice.and_then(|it| it.wanted_exercise()),
                practice.and_then(|it| it.wanted_marking.clone())
            ],
            Screen::Drill(drill) => {
                any_of![drill.wanted_exercise.clone(), drill.wanted_marking.clone()]
            }
            Screen::Watch { watch, .. } => any_of![watch.wanted(), watch.footage.clone()],
            Screen::Lab => any_of![lab.trial.wanted_stall(lab.rules), lab.trial.wanted_minimal()],
            Screen::LabCollection => {
                any_of![lab.collection.running.clone(), lab.collection.reading.clone()]
            }
            Screen::FirstMinute(_)
            | Screen::Progress(_)
            | Screen::Review(_)
            | Screen::Embed(..)
            | Screen::BrokenEmbed => Vec::new(),
        }
    }

    fn wanted_by_dialog(&self) -> Vec<AnyJob> {
        match &self.dialog {
            // It is about to close.
            _ if self.opening.is_some() => Vec::new(),
            Some(Dialog::NewGame(choice)) => any_of![choice.wanted.clone()],
            Some(Dialog::Import(import)) => {
                any_of![import.wanted_document(), import.wanted_reading(), import.wanted_verdict()]
            }
            Some(Dialog::Share(Share::Writing(job))) => vec![WriteExports::clone(job).into()],
            Some(Dialog::Scan(scan)) => any_of![scan.wanted_reading(), scan.wanted_verdict()],
            Some(Dialog::Print(print)) => {
                any_of![print.wanted_puzzles(), print.wanted_sheet(self.site(), &self.translation)]
            }
            _ => Vec::new(),
        }
    }

    /// The work that nobody waits for.
    fn wanted_unasked(&self) -> Vec<AnyJob> {
        let (game, visit) = (&self.game, &self.visit);
        // A daily puzzle that came by a link or a paste is still that day's puzzle.
        let could_be_daily =
            matches!(game.origin, Origin::Brought(_)) && !visit.is_compared_with_dailies;
        let level = game.level().filter(|_| could_be_daily);
        // A path that the player is waiting for should not share its core.
        let awaits_path = self.panel.tool == Tool::Path && self.wanted_by_panel().is_some();
        any_of![
            self.wanted_rating(),
            level.map(|level| RecogniseDaily(game.puzzle.givens, level, self.now.today())),
            visit.wants_skills.then(|| ReviewGame::of(game)),
            self.spares.wanted().filter(|_| !awaits_path),
            self.lab.collection.running.clone()
        ]
    }

    fn wanted_rating(&self) -> Option<Rate> {
        let is_whole =
            |it: Rating| it.hardest.is_some() && (it.seconds.is_some() || it.level > HARDEST_TIMED);
        let is_rated = self.visit.is_rated || self.game.rating.is_some_and(is_whole);
        (!is_rated && !self.is_improper() && !self.game.puzzle.is_sukaku())
            .then_some(Rate(self.game.puzzle.givens))
    }
}
