//! Whole paths: deductions, guesses and the outcome.

use nineset_grid::{Candidate, Position};

use super::board::Board;
use super::refusal::{PathRefusal, Refusal, require};
use super::{Uniqueness, check_on};
use crate::{Outcome, Path, Step};

/// Verifies every step, the outcome, and that a path to a solution gets there.
///
/// `count` says how many solutions a position has; the path's own claim is never trusted.
pub fn check_path(path: &Path, count: impl Fn(&Position) -> Outcome) -> Result<(), PathRefusal> {
    let counted = count(&path.start);
    let bare = Position::new(&path.start.givens());
    let of_givens = if bare == path.start { counted } else { count(&bare) };
    let mut replay = Replay {
        board: Board::new(&path.start),
        open_guesses: Vec::new(),
        is_contradicted: false,
        uniqueness: match of_givens {
            Outcome::Solved => Uniqueness::Shown,
            Outcome::None | Outcome::Multiple => Uniqueness::Unknown,
        },
    };
    for (index, step) in path.steps.iter().enumerate() {
        replay.take(step).map_err(|why| PathRefusal::Step { number: index + 1, why })?;
    }
    if path.outcome != counted {
        return Err(PathRefusal::Outcome { claimed: path.outcome, counted });
    }
    if counted == Outcome::Solved && !replay.board.is_solved() {
        return Err(PathRefusal::Unfinished);
    }
    Ok(())
}

struct Replay {
    board: Board,
    open_guesses: Vec<(Candidate, Board)>,
    is_contradicted: bool,
    uniqueness: Uniqueness,
}

impl Replay {
    fn take(&mut self, step: &Step) -> Result<(), Refusal> {
        match *step {
            Step::Backtrack(guess) => {
                let (latest, before) = self.open_guesses.pop().ok_or(Refusal::BadBacktrack)?;
                require(self.is_contradicted && latest == guess, Refusal::BadBacktrack)?;
                self.board = before;
                self.board.live.remove(guess);
                self.is_contradicted = false;
            }
            _ if self.is_contradicted => return Err(Refusal::PastContradiction),
            Step::Deduce(ref deduction) => {
                check_on(&self.board, deduction, self.uniqueness)?;
                deduction.remove.iter().for_each(|&removed| self.board.live.remove(removed));
                deduction.place.into_iter().for_each(|placed| self.board.place(placed));
            }
            Step::Guess(guess) => {
                require(self.board.is_open(guess), Refusal::NotACandidate(guess))?;
                self.open_guesses.push((guess, self.board.clone()));
                self.board.place(guess);
            }
            Step::Contradiction(constraint) => {
                self.board.exactly::<0>(constraint)?;
                self.is_contradicted = true;
            }
        }
        Ok(())
    }
}
