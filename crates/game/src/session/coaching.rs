//! What a session offers to something that gives hints in its place.

use nineset_explain::{Frame, Mark, Role, phrase};
use nineset_grid::{Cell, Grid};
use nineset_proof::{Family, RuleSet};
use nineset_search::Solutions;
use nineset_search::plain::solve;

use super::{Session, Tool};
use crate::mistake::{Mistake, intended_solution};
use crate::repair::repaired;
use crate::settings::Preference;
use crate::sheet::Sheet;

impl Session {
    /// The puzzle's solution, if it has exactly one.
    pub fn solution(&self) -> Option<Grid> {
        if let Solutions::One(solution) = self.solutions { Some(solution) } else { None }
    }

    /// The rules that a link has chosen, or else all of them.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Those of these rules that the settings and the puzzle allow.
    pub fn allowed(&self, rules: RuleSet) -> RuleSet {
        let is_allowed = self.settings.has(Preference::Uniqueness) && !self.is_improper();
        if is_allowed { rules } else { rules - RuleSet::family(Family::Uniqueness) }
    }

    /// Runs the clock up to this time, and takes in what other tabs have done.
    pub fn pass_time(&mut self, now: u64) {
        self.run_to(now);
        self.sync();
    }

    /// Closes the panel, and cancels its work.
    pub fn close_panel(&mut self) {
        self.open_tool(Tool::None);
    }

    /// Records a hint about these techniques. One position counts once, however often it is read.
    pub fn count_hint(&mut self, about: RuleSet) {
        let is_new = self.hinted_at.as_ref() != Some(&self.position);
        if self.game.finish.is_none() && (is_new || !self.game.hinted.includes(about)) {
            self.hinted_at = Some(self.position.clone());
            self.game.hints = self.game.hints.saturating_add(is_new.into());
            self.game.hinted = self.game.hinted | about;
            self.save();
        }
    }

    /// The wrong digits and struck true candidates on the board, if there are any.
    pub fn mistake(&self) -> Option<Mistake> {
        Mistake::find(&self.game, &self.solutions)
    }

    /// The board without its mistakes or what they did to the notes. It has all the other notes,
    /// and the right digits of the first `kept` moves.
    pub fn repaired(&self, kept: usize) -> Sheet {
        match intended_solution(&self.game, &self.solutions) {
            Some(solution) => repaired(&self.game, &solution, kept),
            None => self.sheet.clone(),
        }
    }

    /// Changes to this board: by undoing all but `kept` moves if that gives it, or else by a move.
    pub fn go_back(&mut self, kept: usize, board: &Sheet) {
        self.close_panel();
        let undone = self.game.changes().rev().scan(0, |undone, change| {
            let stands = self.game.moves().len() - *undone;
            *undone += change.len();
            (stands > kept).then_some(*undone)
        });
        let stands = self.game.moves().len() - undone.last().unwrap_or(0);
        let (standing, undone) = self.game.moves().split_at(stands);
        if self.game.sheet_after(standing) == *board {
            self.wind(0_isize.saturating_sub_unsigned(undone.len()));
        } else {
            self.make(self.sheet.moves_to(board));
        }
    }

    /// Why there is no step to look for, if the grid is solved or the puzzle has no solution.
    pub fn dead_end(&self) -> Option<Frame> {
        if self.sheet.grid().is_solved() {
            return Some(saying("This puzzle is solved.", None));
        }
        matches!(self.solutions, Solutions::None).then(|| self.not_one_solution())
    }

    /// What to say when no rule finds a step.
    pub fn why_no_step(&self) -> Frame {
        match solve(&self.position) {
            Solutions::Several(..) => self.not_one_solution(),
            _ => saying("None of Nineset's techniques finds a step here.", None),
        }
    }

    pub(super) fn not_one_solution(&self) -> Frame {
        let clashes = self.game.givens.clashes();
        let here = match solve(&self.position) {
            several @ Solutions::Several(..) => several,
            _ => solve(&self.game.puzzle()),
        };
        match here {
            Solutions::Several(one, other) => saying(
                "This puzzle has more than one solution, so logic cannot settle it. The marked \
                 cells differ between two of them: pick a digit for one, and go on.",
                Some(Mark::Cells(Cell::all().filter(|&c| one[c] != other[c]).collect(), Role::Fin)),
            ),
            _ if clashes.is_empty() => saying(
                "This puzzle has no solution: no way of filling it keeps all of its givens.",
                None,
            ),
            _ => saying(
                "This puzzle has no solution, because the marked givens clash.",
                Some(Mark::Cells(clashes, Role::Contradiction)),
            ),
        }
    }
}

pub(super) fn saying(text: &str, mark: Option<Mark>) -> Frame {
    Frame { sentence: phrase!("{text}"), marks: Vec::from_iter(mark), ..Frame::default() }
}
