//! The checker. It works out what a proof establishes and compares that with what the step claims.

mod board;
mod chain;
mod colouring;
mod cover;
mod derivation;
mod path;
mod refusal;
mod shape;

use nineset_grid::{CandidateSet, Position};

pub use path::check_path;
pub use refusal::{PathRefusal, Refusal};

use crate::{Deduction, Proof};
use board::Board;
use refusal::require;

/// What the caller knows about the puzzle's solutions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Uniqueness {
    /// The givens alone have been shown to have one solution, so a deadly pattern is impossible.
    Shown,
    /// They may have several.
    Unknown,
}

/// Verifies that the proof establishes every effect of the step in this position, and that it has
/// the shape of the technique named.
pub fn check_deduction(
    position: &Position,
    deduction: &Deduction,
    uniqueness: Uniqueness,
) -> Result<(), Refusal> {
    check_on(&Board::new(position), deduction, uniqueness)
}

fn check_on(board: &Board, deduction: &Deduction, uniqueness: Uniqueness) -> Result<(), Refusal> {
    let Deduction { technique, place, remove, proof } = deduction;
    require(place.is_some() || !remove.is_empty(), Refusal::NoEffect)?;
    for &candidate in place.iter().chain(remove) {
        require(board.is_open(candidate), Refusal::NotACandidate(candidate))?;
    }

    let mut proved_true = None;
    let proved_false = match proof {
        Proof::Only(constraint) => {
            proved_true = Some(board.only(*constraint)?);
            CandidateSet::EMPTY
        }
        Proof::Cover { bases, covers } => cover::refuted(board, bases, covers, remove)?,
        Proof::Chain(links) => chain::refuted(board, links)?,
        Proof::Colouring(clusters) => colouring::refuted(board, clusters)?,
        Proof::Derivation { split, cases } => {
            derivation::refuted(board, *split, cases, uniqueness)?
        }
    };
    if let Some(placed) = *place {
        require(proved_true == Some(placed), Refusal::PlacementUnproved(placed))?;
    }
    for &removed in remove {
        require(proved_false.contains(removed), Refusal::RemovalUnproved(removed))?;
    }
    require(shape::fits(board, deduction), Refusal::WrongName(*technique))
}
