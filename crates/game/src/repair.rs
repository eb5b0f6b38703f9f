//! The board as it would be had the player not slipped.
//!
//! A wrong digit does harm beyond its cell: entering it tidies that digit out of its peers' marks,
//! and while it stands the player leaves that digit out by hand. So the history is played again,
//! without the wrong digits and without the loss of any true mark that they caused.

use nineset_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

use crate::{Game, Layer, Move, Sheet};

/// The game's board without its slips, with all its notes, and with the right digits of its first
/// `kept` moves.
pub(crate) fn repaired(game: &Game, solution: &Grid, kept: usize) -> Sheet {
    let (mut played, mut repaired) = (game.sheet_after(&[]), game.sheet_after(&[]));
    for (index, made) in game.moves().iter().enumerate() {
        match *made {
            Move::Enter { .. } | Move::Solve(_) if index >= kept => {}
            Move::Enter { cells, digit: Some(digit), tidy } => {
                let right = cells.filter(|&cell| solution[cell] == Some(digit)).collect();
                repaired.apply(&Move::Enter { cells: right, digit: Some(digit), tidy });
                repaired.apply(&Move::Enter { cells: cells - right, digit: None, tidy: false });
            }
            Move::Step { place, ref remove, tidy } => {
                let is_right = |entry: &Candidate| solution[entry.cell] == Some(entry.digit);
                let place = place.filter(|entry| index < kept && is_right(entry));
                repaired.apply(&Move::Step { place, remove: remove.clone(), tidy });
            }
            Move::Load { ref remove, .. } if index >= kept => {
                repaired.apply(&Move::Load { place: Vec::new(), remove: remove.clone() });
            }
            Move::Note { cells, layer, digits, on } if layer != Layer::Struck => {
                let wrong = wrong_digits(played.grid(), solution);
                for cell in cells {
                    let truth = DigitSet::from_iter(solution[cell]);
                    // Corner marks may list a box's places, so only centre marks owe the digit.
                    let digits = match (on, layer) {
                        (false, _) if !wrong.is_empty() => digits - truth,
                        (true, Layer::Centre) => digits | truth & seen_from(cell, &wrong),
                        _ => digits,
                    };
                    repaired.apply(&Move::Note { cells: CellSet::of(cell), layer, digits, on });
                }
            }
            _ => repaired.apply(made),
        }
        played.apply(made);
    }
    let loaded = wrong_digits(repaired.grid(), solution).iter().map(|entry| entry.cell).collect();
    repaired.apply(&Move::Enter { cells: loaded, digit: None, tidy: false });
    solution.digits().for_each(|truth| unstrike(&mut repaired, truth.cell, truth.digit));
    repaired
}

fn wrong_digits(grid: &Grid, solution: &Grid) -> Vec<Candidate> {
    grid.digits().filter(|entry| solution[entry.cell] != Some(entry.digit)).collect()
}

fn seen_from(cell: Cell, entries: &[Candidate]) -> DigitSet {
    entries.iter().filter(|entry| entry.cell.sees(cell)).map(|entry| entry.digit).collect()
}

fn unstrike(sheet: &mut Sheet, cell: Cell, digit: Digit) {
    let (cells, digits) = (CellSet::of(cell), DigitSet::of(digit));
    sheet.apply(&Move::Note { cells, layer: Layer::Struck, digits, on: false });
}
