//! The puzzles found so far, and what their surroundings say about them.

use std::collections::VecDeque;

use nineset_grid::{Grid, HouseKind, Position};

use super::{Attempt, cells, line};
use crate::entry::{Content, tidy_title};
use crate::{Entry, Fault, ReadError};

/// Bounds the memory for puzzles that count only if there is no other.
const MOST_IN_RESERVE: usize = 1000;

/// Where some text stood.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub line: usize,
    pub is_comment: bool,
}

/// The part of an `.sdk` file being read.
#[derive(Default, PartialEq)]
enum Section {
    #[default]
    None,
    Puzzle,
    State,
    /// The state has been read, so another grid is another puzzle.
    AfterState,
    Other,
}

#[derive(Default)]
pub(super) struct Findings {
    ready: VecDeque<Result<Entry, ReadError>>,
    /// Puzzles in comments: set aside in a list, but meant when a source file holds no other.
    reserve: Vec<Result<Entry, ReadError>>,
    has_any: bool,
    title: Option<String>,
    latest: Option<Content>,
    section: Section,
    /// The puzzle of a `[Puzzle]` section, until it is known whether a `[State]` follows.
    awaiting_state: Option<Entry>,
    /// Grids that may each be one row of a set of 729 candidates.
    slot_rows: Vec<(Origin, Grid)>,
}

impl Findings {
    #[inline]
    pub fn pop(&mut self) -> Option<Result<Entry, ReadError>> {
        self.ready.pop_front()
    }

    /// Notes a title for the next puzzle.
    pub fn entitle(&mut self, text: &str) {
        self.title = tidy_title(text).or(self.title.take());
    }

    /// Notes that a section is about to open, so that a grid with no `[Puzzle]` line waits for it.
    pub fn expect_section(&mut self, name: &str) {
        let is_known = ["state", "pencilmarks", "colours", "colors"]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name));
        if is_known && matches!(self.section, Section::None | Section::AfterState) {
            self.section = Section::Puzzle;
        }
    }

    /// Notes a line such as `[Puzzle]`. False if it has no meaning here.
    pub fn open_section(&mut self, name: &str) -> bool {
        self.section = match name.to_ascii_lowercase().as_str() {
            "puzzle" => {
                self.release();
                Section::Puzzle
            }
            _ if self.section == Section::None => return false,
            "state" => Section::State,
            _ => Section::Other,
        };
        true
    }

    /// Notes an `.sdk` header line, which starts the next file where several were joined.
    pub fn open_header(&mut self) {
        if self.awaiting_state.is_some() {
            self.release();
            self.section = Section::None;
        }
    }

    /// Adds an unadorned line of a list.
    #[inline]
    pub fn add_plain(&mut self, line: usize, givens: Grid, remark: &str) {
        if self.section != Section::None
            || self.title.is_some()
            || !self.slot_rows.is_empty()
            || remark.len() > 5
        {
            let origin = Origin { line, is_comment: false };
            return self.add(origin, Ok(Content::Givens(givens)), remark);
        }
        let title = if remark.is_empty() { None } else { tidy_title(remark) };
        self.has_any = true;
        self.latest = Some(Content::Givens(givens));
        self.ready.push_back(Ok(Entry { content: Content::Givens(givens), title, line }));
    }

    pub fn add(&mut self, origin: Origin, attempt: Attempt, beside: &str) {
        match attempt {
            Ok(Content::Givens(grid)) if is_row_of_slots(&grid) => {
                self.slot_rows.push((origin, grid))
            }
            _ => {
                self.release_slot_rows();
                self.add_one(origin, attempt, beside);
            }
        }
        if let [(first, _), _, _, _, _, _, _, _, _] = self.slot_rows[..] {
            let slots: String = self.slot_rows.drain(..).map(|(_, row)| row.to_string()).collect();
            self.add_one(first, cells::slots(&slots), "");
        }
    }

    fn release_slot_rows(&mut self) {
        for (origin, grid) in std::mem::take(&mut self.slot_rows) {
            self.add_one(origin, Ok(Content::Givens(grid)), "");
        }
    }

    fn add_one(&mut self, origin: Origin, attempt: Attempt, beside: &str) {
        let line = origin.line;
        if origin.is_comment {
            return self.hold_in_reserve(
                attempt.map(|content| Entry { content, title: None, line }),
                line,
            );
        }
        let title = tidy_title(beside).or(self.title.take());
        match (attempt, &self.section) {
            (_, Section::Other) => {}
            (Err(error), _) => {
                self.release();
                self.publish(Err(error.at(line)));
            }
            (Ok(state), Section::State) => self.merge_state(&state, line),
            (Ok(content), _) if self.is_solution(&content, title.as_deref()) => {}
            // It may stand before its puzzle.
            (Ok(content), _)
                if title.as_deref() == Some("solution") && content.givens().is_solved() =>
            {
                self.hold_in_reserve(Ok(Entry { content, title: None, line }), line);
            }
            (Ok(content), section) => {
                let may_have_state = *section == Section::Puzzle;
                self.release();
                self.latest = Some(content.clone());
                self.awaiting_state = Some(Entry { content, title, line });
                if !may_have_state {
                    self.release();
                }
            }
        }
    }

    /// Keeps a finding that counts only if the input has nothing better.
    pub fn hold_in_reserve(&mut self, finding: Result<Entry, ReadError>, line: usize) {
        if !self.has_any && self.reserve.len() < MOST_IN_RESERVE {
            self.reserve.push(finding.map_err(|error| error.at(line)));
        }
    }

    pub fn finish(&mut self, failure: Option<Fault>) {
        self.release_slot_rows();
        self.release();
        if let Some(fault) = failure {
            self.publish(Err(fault.into()));
        }
        if self.has_any {
            return;
        }
        let reserve = std::mem::take(&mut self.reserve).into_iter();
        let (puzzles, errors): (Vec<_>, Vec<_>) = reserve.partition(Result::is_ok);
        self.ready.extend(puzzles);
        if self.ready.is_empty() {
            self.publish(errors.into_iter().next().unwrap_or(Err(Fault::NoPuzzle.into())));
        }
    }

    /// Whether this is the answer printed under the puzzle before it, and named as such.
    fn is_solution(&self, content: &Content, title: Option<&str>) -> bool {
        title.is_some_and(names_a_solution)
            && content.givens().is_solved()
            && self.latest.as_ref().is_some_and(|puzzle| line::extends(content, puzzle))
    }

    fn merge_state(&mut self, state: &Content, line: usize) {
        self.section = Section::AfterState;
        let Some(mut entry) = self.awaiting_state.take() else { return };
        let (givens, state) = (entry.givens(), state.givens());
        if state
            .digits()
            .any(|entered| givens[entered.cell].is_some_and(|given| given != entered.digit))
        {
            let fault =
                Fault::Ambiguous("the [State] section changes a given of the [Puzzle] section");
            return self.publish(Err(ReadError::from(fault).at(line).with_draft(givens)));
        }
        let mut position = Position::new(&givens);
        state.digits().for_each(|entered| position.place(entered));
        entry.content = position.into();
        self.awaiting_state = Some(entry);
    }

    fn release(&mut self) {
        if let Some(entry) = self.awaiting_state.take() {
            self.publish(Ok(entry));
        }
    }

    fn publish(&mut self, finding: Result<Entry, ReadError>) {
        self.has_any = true;
        self.ready.push_back(finding);
    }
}

pub(super) fn names_a_solution(title: &str) -> bool {
    let title = title.to_ascii_lowercase();
    ["solution", "solved", "answer"].iter().any(|word| title.contains(word))
}

/// Whether every row has a digit, and each digit stands in the column of that number. No proper
/// puzzle is like that, and nine cells of nine slots always are.
fn is_row_of_slots(grid: &Grid) -> bool {
    grid.digits().all(|given| given.digit.index() == given.cell.column().offset())
        && HouseKind::Row.houses().all(|row| row.cells().meets(grid.filled()))
}
