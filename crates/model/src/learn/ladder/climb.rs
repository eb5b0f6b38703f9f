//! The player's way through an exercise that is played by tapping.

use nineset_explain::{Frame, Mark, Role, Sentence};
use nineset_grid::Cell;
use serde::{Deserialize, Serialize};

use super::{Answer, Questions, Rung, Task, Worth};
use crate::board::{BoardView, CellView};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Tap {
    Cell(Cell),
    /// The button of the answer with this index.
    Button(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Climb {
    pub questions: Questions,
    pub(crate) taps: Vec<Tap>,
    /// The right answers so far, by task and index.
    given: Vec<(usize, usize)>,
    latest: Option<(usize, usize)>,
    task: usize,
    misses: usize,
    rung: Rung,
}

impl Climb {
    pub(crate) fn new(questions: Questions, rung: Rung) -> Self {
        let (taps, given, latest, task, misses) = Default::default();
        Self { questions, taps, given, latest, task, misses, rung }
    }

    /// What is to be done now, unless all is done.
    pub fn task(&self) -> Option<&Task> {
        self.questions.tasks.get(self.task)
    }

    /// How many right answers that has had.
    pub fn found(&self) -> usize {
        self.given.iter().filter(|given| given.0 == self.task).count()
    }

    pub fn has_given(&self, index: usize) -> bool {
        self.given.contains(&(self.task, index))
    }

    pub fn is_clean(&self) -> bool {
        self.misses <= self.rung.misses_allowed()
    }

    pub fn is_wrong(&self) -> bool {
        self.latest.is_some_and(|latest| self.answer(latest).worth == Worth::Wrong)
    }

    pub(crate) fn tap(&mut self, tap: Tap) {
        let Some(task) = self.task() else { return };
        let is_meant = |&index: &usize| match tap {
            Tap::Cell(cell) => task.answers[index].cells.contains(cell),
            Tap::Button(button) => index == button,
        };
        let meant = (0..task.answers.len()).filter(is_meant);
        let Some(index) = meant.min_by_key(|&index| self.has_given(index)) else { return };
        let (worth, needed) = (task.answers[index].worth, task.needed);
        self.taps.push(tap);
        self.latest = Some((self.task, index));
        self.misses += usize::from(worth == Worth::Wrong);
        if worth == Worth::Right && !self.has_given(index) {
            self.given.push((self.task, index));
        }
        self.task += usize::from(self.found() == needed);
    }

    /// What is said of the latest tap.
    pub fn reply(&self) -> Option<&Sentence> {
        self.latest.map(|latest| &self.answer(latest).reply.sentence).filter(|it| !it.is_empty())
    }

    /// What is to be done, or else the ending. A case that is being tried has the screen to itself.
    pub fn instruction(&self) -> Option<&Sentence> {
        let is_trying = self.latest.is_some_and(|latest| {
            let answer = self.answer(latest);
            latest.0 == self.task && answer.worth == Worth::Right && !answer.reply.marks.is_empty()
        });
        (!is_trying).then(|| &self.prompt().sentence)
    }

    pub fn marks(&self) -> Vec<Mark> {
        let kept = self.given.iter().flat_map(|&given| &self.answer(given).kept);
        let reply = self.latest.iter().flat_map(|&latest| &self.answer(latest).reply.marks);
        // A later mark replaces an earlier one: a tap's replaces a task's, and the ending's any.
        let asked = self.task().into_iter().flat_map(|task| &task.prompt.marks);
        let ending = self.questions.ending.marks.iter().filter(|_| self.task().is_none());
        asked.chain(kept).chain(reply).chain(ending).copied().collect()
    }

    pub fn view(&self) -> BoardView {
        let Questions { diagram, tasks, .. } = &self.questions;
        let changed = tasks.iter().take(self.task + 1).rev().find_map(|it| it.diagram.as_ref());
        let (mut view, marks) = (changed.unwrap_or(diagram).view(), self.marks());
        for mark in &marks {
            let Mark::Candidates(placed, Role::Placed) = mark else { continue };
            let value = Some(placed.digit);
            placed.cells.for_each(|cell| view[cell] = CellView { value, ..CellView::default() });
        }
        view.with_diagram_marks(&marks)
    }

    fn prompt(&self) -> &Frame {
        self.task().map_or(&self.questions.ending, |task| &task.prompt)
    }

    fn answer(&self, (task, index): (usize, usize)) -> &Answer {
        &self.questions.tasks[task].answers[index]
    }
}
