//! An exercise: the reader marks what a technique places or removes.

use nineset_explain::{Frame, Mark, Role, explain};
use nineset_grid::{Candidate, Cell, CellSet, Digit, Position};
use nineset_proof::{Deduction, Family, Step, Technique};
use serde::{Deserialize, Serialize};

use crate::judge::{Verdict, judge};
use crate::screen::{button, group, link, text};
use crate::{Block, Figure, Progress, Screen, Weight};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Command {
    Check,
    Help,
    Next,
}

impl From<Command> for crate::Command {
    fn from(command: Command) -> Self {
        Self::Practice(command)
    }
}

/// How much of the answer has been given away.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Help {
    None,
    Where,
    Pattern,
    Answer,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Practice {
    seed: u64,
    position: Position,
    /// The use that help leads to or, once solved, the use that the reader found.
    step: Deduction,
    marked: Vec<Candidate>,
    help: Help,
    /// What came of the latest check, until the marks change.
    verdict: Option<Verdict>,
}

impl Practice {
    pub fn new(technique: Technique, seed: u64) -> Option<Self> {
        let exercise = nineset_solver::practice(technique, seed)?;
        Some(Self {
            seed,
            position: exercise.position,
            step: exercise.step,
            marked: Vec::new(),
            help: Help::None,
            verdict: None,
        })
    }

    fn places(&self) -> bool {
        self.step.technique.family() == Family::Singles
    }

    fn is_over(&self) -> bool {
        self.help == Help::Answer || matches!(self.verdict, Some(Verdict::Right { .. }))
    }

    /// Enters a digit, or strikes or restores a candidate. Without a digit, clears the cell.
    pub fn mark(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.is_over() || self.position.value(cell).is_some() {
            return;
        }
        self.verdict = None;
        match digit.map(|digit| Candidate::new(cell, digit)) {
            None => self.marked.retain(|marked| marked.cell != cell),
            Some(again) if self.marked.contains(&again) => {
                self.marked.retain(|&marked| marked != again)
            }
            Some(entry) if self.places() => self.marked = vec![entry],
            Some(struck) if self.position.has(struck) => self.marked.push(struck),
            Some(_) => {}
        }
    }

    pub fn obey(&mut self, command: Command, progress: &mut Progress) {
        let technique = self.step.technique;
        match command {
            // Neighbouring seeds give different positions, where random ones might repeat.
            Command::Next => {
                if let Some(next) = Self::new(technique, self.seed.wrapping_add(1)) {
                    *self = next;
                }
            }
            _ if self.is_over() => {}
            Command::Help => {
                self.verdict = None;
                self.help = match self.help {
                    Help::None => Help::Where,
                    Help::Where => Help::Pattern,
                    Help::Pattern | Help::Answer => Help::Answer,
                };
            }
            Command::Check => {
                let verdict = judge(&self.position, &self.step, &self.marked);
                if let Verdict::Right { step, .. } = &verdict {
                    self.step = step.clone();
                    progress.add(technique);
                }
                self.verdict = Some(verdict);
            }
        }
    }

    pub fn screen(&self, progress: &Progress) -> Screen {
        let technique = self.step.technique;
        let explanation = explain(&self.position, &Step::Deduce(self.step.clone()));
        let mut figure =
            Figure { has_candidates: !self.places(), ..Figure::of(self.position.clone()) };
        let mut side = Vec::new();
        if self.is_over() {
            let (class, words) = match &self.verdict {
                Some(Verdict::Right { praise, .. }) => ("verdict right", praise.as_str()),
                _ => ("verdict", "Here is one answer. The next is yours to find."),
            };
            figure.opens_whole = self.verdict.is_some();
            figure.explanation = Some(explanation);
            let next = button(Weight::Primary, "Next exercise", Command::Next);
            side.extend([
                Block::Status(vec![text(class, words)]),
                group("actions", [next]),
                Block::Reading,
            ]);
        } else {
            let (class, note) = match (&self.verdict, self.help) {
                (Some(Verdict::Wrong(reason)), _) => ("verdict wrong", reason.clone()),
                (_, Help::Where) => ("verdict", explanation.look),
                (_, Help::Pattern) => {
                    ("verdict", explanation.frames.into_iter().next().unwrap_or_default())
                }
                _ => ("verdict", self.task()),
            };
            figure.takes_keys = true;
            figure.marks = note.marks;
            self.draw_marked(&mut figure);
            let help = match self.help {
                Help::None => "Show where",
                Help::Where => "Show more",
                _ => "Show the answer",
            };
            let actions = [
                button(Weight::Primary, "Check", Command::Check),
                button(Weight::Plain, help, Command::Help),
                button(Weight::Plain, "Skip", Command::Next),
            ];
            let note = Block::Text { class: class.into(), words: note.sentence };
            side.extend([Block::Status(vec![note]), group("actions", actions), Block::Keypad]);
        }
        let done =
            progress.describe(technique).unwrap_or(format!("0 of {} solved", Progress::GOAL));
        let head = [
            link("crumb", "Lesson", "", format!("learn={technique}")),
            Block::Title,
            text("tally", &done),
        ];
        Screen {
            title: format!("Practice: {}", technique.name()),
            blocks: vec![group(
                "practice",
                [group("practice-head", head), Block::Board, group("work", side)],
            )],
            figure: Some(figure),
        }
    }

    fn task(&self) -> Frame {
        let technique = self.step.technique;
        let name = technique.name();
        let mut task = if self.places() {
            format!("Find a {name}. Select its cell, enter the digit and press Check.")
        } else {
            format!(
                "Find something to remove by the {name} rule. Select a cell and press a digit to \
                 strike that candidate, then press Check."
            )
        };
        if !nineset_solver::set_aside(technique).is_empty() {
            task += " A simpler rule would find the same; set it aside.";
        }
        Frame { sentence: crate::screen::prose(&task), ..Frame::default() }
    }

    fn draw_marked(&self, figure: &mut Figure) {
        for &marked in &self.marked {
            if self.places() {
                figure.position.place(marked);
                figure.marks.push(Mark::Cells(CellSet::of(marked.cell), Role::Supposed));
            } else {
                figure.marks.push(Mark::Candidates(marked.into(), Role::Removed));
            }
        }
    }
}
