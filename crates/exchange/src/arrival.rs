//! What the player gets of a puzzle that was read. Its marks are somebody's notes, and may be wrong.

use nineset_formats::{Entry, PencilMarks};
use nineset_grid::text::counted;
use nineset_grid::{Candidate, Cell, Grid, Position};
use nineset_search::count;
use serde::{Deserialize, Serialize};

use crate::snapshot::Snapshot;

/// With fewer givens, candidates are the puzzle and not notes on it.
const FEWEST_IN_A_CLASSIC: usize = 15;
const MOST_NAMED: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub game: Snapshot,
    /// What is amiss with its marks.
    pub remark: Option<String>,
}

impl Arrival {
    /// The game, and how many solutions it has: 0, 1, or 2 for more. A player's slip is left for
    /// the hints to find.
    pub(crate) fn of(entry: &Entry) -> (Self, u64) {
        let (mut position, marks) = (entry.position(), entry.marks());
        let mut solutions = count(&entry.givens(), 2);
        if solutions == 2 && entry.plain().is_none() {
            (position, solutions) = narrowed(position);
        } else if !marks.is_empty() && count(&position, 1) == 0 {
            // Wrong notes must not strike a true candidate.
            position = carried_over(&position, &entry.givens());
        }
        let remark = stale_marks(&position, &marks);
        let title = name(entry).map(String::from);
        (Self { game: Snapshot { position, marks, title }, remark }, solutions)
    }
}

impl From<Snapshot> for Arrival {
    fn from(game: Snapshot) -> Self {
        Self { game, remark: None }
    }
}

/// The title, unless it is only a rating or a hash, which make a poor name for a game.
pub(crate) fn name(entry: &Entry) -> Option<&str> {
    let is_word = |word: &str| {
        word.chars().filter(|c| c.is_alphabetic()).count() > 1
            && !word.contains(|c: char| c.is_ascii_digit())
    };
    entry.title().filter(|title| title.split(' ').any(is_word))
}

/// The player's digits on these givens, with nothing struck.
pub(crate) fn carried_over(position: &Position, givens: &Grid) -> Position {
    let mut fresh = Position::new(givens);
    position.entries().for_each(|entry| fresh.place(entry));
    fresh
}

/// A position whose givens alone have several solutions. Lone candidates may be givens that a stale
/// mark hid, or the candidates may be all that makes the solution unique.
fn narrowed(position: Position) -> (Position, u64) {
    let (givens, struck) = (position.givens(), position.struck());
    let with_lone = Grid::from_fn(|cell| givens[cell].or(position.candidates(cell).single()));
    let solutions = count(&with_lone, 2);
    if givens.filled().len() >= FEWEST_IN_A_CLASSIC && solutions < 2 && !struck.is_empty() {
        let mut settled = carried_over(&position, &with_lone);
        struck.into_iter().for_each(|candidate| settled.remove(candidate));
        return (settled, solutions);
    }
    let solutions = if count(&position, 2) == 1 { 1 } else { 2 };
    (position, solutions)
}

fn stale_marks(position: &Position, marks: &PencilMarks) -> Option<String> {
    let holder = |cell: Cell, digit| cell.peers().find(|&peer| position.value(peer) == Some(digit));
    let noted = position.open().flat_map(|cell| marks.digits(cell).map(move |digit| (cell, digit)));
    let stale: Vec<_> = noted
        .filter_map(|(cell, digit)| Some((Candidate::new(cell, digit), holder(cell, digit)?)))
        .collect();
    let named = stale
        .iter()
        .take(MOST_NAMED)
        .map(|(mark, _)| format!("the {} in {}", mark.digit, mark.cell));
    Some(match stale[..] {
        [] => return None,
        [(Candidate { cell, digit }, holder)] => {
            format!(
                "The {digit} in the notes of {cell} is stale: {holder} already holds that digit."
            )
        }
        _ => format!(
            "{} are stale, as their row, column or box already has the digit: {}{}",
            counted(stale.len(), "note"),
            Vec::from_iter(named).join(", "),
            if stale.len() > MOST_NAMED { " and more." } else { "." }
        ),
    })
}
