//! Finds the player's slips, and the last position without one.

use nineset_explain::{Mark, Role};
use nineset_grid::{Candidate, CellSet};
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
    /// The mistake on the board, if there is one. `solutions` are those of the givens.
    pub(crate) fn find(game: &Game, solutions: &Solutions) -> Option<Self> {
        if matches!(solutions, Solutions::None) || is_sound(&game.sheet(), solutions) {
            return None;
        }
        let mut sheet = Sheet::new(game.givens);
        let (mut sound, mut sound_after) = (sheet.clone(), 0);
        for (index, made) in game.moves().iter().enumerate() {
            sheet.apply(made);
            if is_sound(&sheet, solutions) {
                (sound, sound_after) = (sheet.clone(), index + 1);
            }
        }
        // Among several solutions, the player is held to one that the sound position allowed.
        let solution = match solutions {
            Solutions::One(solution) => *solution,
            _ => match solve(&sound.position()) {
                Solutions::One(solution) | Solutions::Several(solution, _) => solution,
                Solutions::None => return None,
            },
        };
        let slips = solution.digits().filter(|&truth| contradicts(&sheet, truth));
        let (struck, wrong): (Vec<_>, Vec<_>) =
            slips.partition(|truth| sheet.grid()[truth.cell].is_none());
        Some(Self {
            wrong: wrong.iter().map(|truth| truth.cell).collect(),
            struck,
            moves_ago: game.moves().len() - sound_after,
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
    let mut sheet = Sheet::new(game.givens);
    sheet.apply(&Move::Step { place: Some(entry), remove: Vec::new(), tidy: false });
    is_sound(&sheet, solutions)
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
