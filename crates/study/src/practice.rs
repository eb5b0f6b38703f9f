//! An exercise: the reader marks what a technique places or removes.

use nineset_explain::{Explanation, Frame, Mark, Role};
use nineset_grid::{Candidate, Cell, CellSet, Digit, Position};
use nineset_proof::{Family, Technique};
use serde::{Deserialize, Serialize};

use crate::answer_key::model_answer;
use crate::command::PracticeCommand;
use crate::judge::{Verdict, judge};
use crate::progress::Progress;
use crate::screen::{Block, Figure, Screen, Weight, button, group, link, text};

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
    technique: Technique,
    seed: u64,
    position: Position,
    marked: Vec<Candidate>,
    help: Help,
    is_solved: bool,
    /// What came of a check, for the screen that follows it.
    #[serde(skip)]
    verdict: Option<Verdict>,
}

impl Practice {
    pub fn new(technique: Technique, seed: u64) -> Option<Self> {
        Some(Self {
            technique,
            seed,
            position: nineset_solver::practice(technique, seed)?.position,
            marked: Vec::new(),
            help: Help::None,
            is_solved: false,
            verdict: None,
        })
    }

    fn places(&self) -> bool {
        self.technique.family() == Family::Singles
    }

    fn is_over(&self) -> bool {
        self.help == Help::Answer || self.is_solved
    }

    /// The use that the reader has just found, or else the model answer.
    fn explanation(&self) -> Option<Explanation> {
        match &self.verdict {
            Some(Verdict::Right { explanation, .. }) => Some(Explanation::clone(explanation)),
            _ => model_answer(&self.position, self.technique),
        }
    }

    /// Enters a digit, or strikes or restores a candidate. Without a digit, clears the cell.
    pub fn mark(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.is_over() || self.position.value(cell).is_some() {
            return;
        }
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

    pub fn obey(&mut self, command: PracticeCommand, progress: &mut Progress) {
        let technique = self.technique;
        match command {
            // Neighbouring seeds give different positions, where random ones might repeat.
            PracticeCommand::Next => {
                if let Some(next) = Self::new(technique, self.seed.wrapping_add(1)) {
                    *self = next;
                }
            }
            _ if self.is_over() => {}
            PracticeCommand::Help => {
                self.help = match self.help {
                    Help::None => Help::Where,
                    Help::Where => Help::Pattern,
                    Help::Pattern | Help::Answer => Help::Answer,
                };
            }
            PracticeCommand::Check => {
                self.verdict = judge(&self.position, technique, &self.marked);
                if matches!(self.verdict, Some(Verdict::Right { .. })) {
                    self.is_solved = true;
                    progress.add(technique);
                }
            }
        }
    }

    /// What is said and drawn while the reader is still trying.
    fn note(&self) -> Option<Frame> {
        match (&self.verdict, self.help) {
            (Some(Verdict::Wrong(reason)), _) => Some(reason.clone()),
            (_, Help::Where) => Some(self.explanation()?.look),
            (_, Help::Pattern) => self.explanation()?.frames.into_iter().next(),
            _ => None,
        }
    }

    pub fn screen(&self, progress: &Progress) -> Screen {
        let technique = self.technique;
        let mut figure =
            Figure { has_candidates: !self.places(), ..Figure::of(self.position.clone()) };
        let mut side = Vec::new();
        if self.is_over() {
            let (class, words) = match &self.verdict {
                Some(Verdict::Right { praise, .. }) => ("verdict right", praise.as_str()),
                _ if self.is_solved => ("verdict right", "Right."),
                _ => ("verdict", "Here is one answer. The next is yours to find."),
            };
            figure.opens_whole = self.is_solved;
            figure.explanation = self.explanation();
            let next = button(Weight::Primary, "Next exercise", PracticeCommand::Next);
            side.extend([
                Block::Status(vec![text(class, words)]),
                group("actions", [next]),
                Block::Reading,
            ]);
        } else {
            let class = if self.verdict.is_some() { "verdict wrong" } else { "verdict" };
            let note = self.note().unwrap_or_else(|| self.task());
            figure.takes_keys = true;
            figure.marks = note.marks;
            self.draw_marked(&mut figure);
            let help = match self.help {
                Help::None => "Show where",
                Help::Where => "Show more",
                _ => "Show the answer",
            };
            let actions = [
                button(Weight::Primary, "Check", PracticeCommand::Check),
                button(Weight::Plain, help, PracticeCommand::Help),
                button(Weight::Plain, "Skip", PracticeCommand::Next),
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
        let technique = self.technique;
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
