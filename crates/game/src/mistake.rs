//! Finds the player's slips, and the last position without one.

use nineset_explain::{Mark, Role};
use nineset_grid::{Candidate, CellSet, Grid};
use nineset_search::Solutions;
use nineset_search::plain::solve;

use crate::{Game, Layer, Move, Sheet};

/// What stands between the player and every solution.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    /// The cells that hold a wrong digit.
    pub wrong: CellSet,
    /// The true candidates that have been struck out.
    pub struck: Vec<Candidate>,
    /// How many moves ago the position was last sound.
    pub moves_ago: usize,
    /// Whether the player has asked where it is.
    pub is_shown: bool,
}

impl Mistake {
    /// The mistake on the board, if there is one. `solutions` are those of the puzzle.
    pub(crate) fn find(game: &Game, solutions: &Solutions) -> Option<Self> {
        let sheet = game.sheet();
        if matches!(solutions, Solutions::None) || is_sound(&sheet, solutions) {
            return None;
        }
        let solution = intended_solution(game, solutions)?;
        let slips = solution.digits().filter(|&truth| contradicts(&sheet, truth));
        let (struck, wrong): (Vec<_>, Vec<_>) =
            slips.partition(|truth| sheet.grid()[truth.cell].is_none());
        Some(Self {
            wrong: wrong.iter().map(|truth| truth.cell).collect(),
            struck,
            moves_ago: game.moves().len() - last_sound(game, solutions).0,
            is_shown: false,
        })
    }

    /// The cells at fault.
    pub fn cells(&self) -> CellSet {
        self.struck.iter().fold(self.wrong, |cells, struck| cells.with(struck.cell))
    }

    pub(crate) fn marks(&self) -> Vec<Mark> {
        Vec::from_iter(self.is_shown.then(|| Mark::Cells(self.cells(), Role::Contradiction)))
    }
}

/// Whether some solution has this entry.
pub(crate) fn is_possible(entry: Candidate, game: &Game, solutions: &Solutions) -> bool {
    let mut sheet = game.sheet_after(&[]);
    sheet.apply(&Move::Step { place: Some(entry), remove: Vec::new(), tidy: false });
    game.puzzle().possible_digits(entry.cell).contains(entry.digit) && is_sound(&sheet, solutions)
}

/// The solution that the player is held to. Among several, it is one that the last sound position
/// allowed.
pub(crate) fn intended_solution(game: &Game, solutions: &Solutions) -> Option<Grid> {
    let allowed = match solutions {
        Solutions::Several(..) => solve(&last_sound(game, solutions).1.position()),
        known => *known,
    };
    match allowed {
        Solutions::One(solution) | Solutions::Several(solution, _) => Some(solution),
        Solutions::None => None,
    }
}

/// How many moves stood when the board was last sound, and that board.
fn last_sound(game: &Game, solutions: &Solutions) -> (usize, Sheet) {
    let mut sheet = game.sheet_after(&[]);
    let (mut standing, mut sound) = (0, (0, sheet.clone()));
    for change in game.changes() {
        change.iter().for_each(|made| sheet.apply(made));
        standing += change.len();
        if is_sound(&sheet, solutions) {
            sound = (standing, sheet.clone());
        }
    }
    sound
}

fn is_sound(sheet: &Sheet, solutions: &Solutions) -> bool {
    match solutions {
        Solutions::One(solution) => !solution.digits().any(|truth| contradicts(sheet, truth)),
        _ => !matches!(solve(&sheet.position()), Solutions::None),
    }
}

fn contradicts(sheet: &Sheet, truth: Candidate) -> bool {
    match sheet.grid()[truth.cell] {
        Some(digit) => digit != truth.digit,
        None => sheet.notes(truth.cell).get(Layer::Struck).contains(truth.digit),
    }
}
