//! The mechanical part of a pattern's proof: every way to meet its constraints, tried in turn.
//!
//! A reader is given the pattern's own argument. The checker knows no patterns, and is given this.

use nineset_grid::{Candidate, Constraint, Position};
use nineset_proof::{Case, Contradiction, Move};

/// Says which constraint to meet next; `None` if they are all met, and so there is no contradiction.
pub type Chooser<'a> = &'a dyn Fn(&Position) -> Option<Constraint>;

/// Refutes a candidate by some leading moves, and then by trying what `next` asks for.
pub fn exhaust(
    position: &Position,
    suppose: Candidate,
    mut moves: Vec<Move>,
    next: Chooser,
) -> Option<Case> {
    let mut position = position.clone();
    position.place(suppose);
    moves.iter().for_each(|made| make(&mut position, made));
    loop {
        let by = next(&position)?;
        let mut options = position.options(by);
        let made = match (options.next(), options.next()) {
            (None, _) => {
                return Some(Case {
                    suppose,
                    moves,
                    contradiction: Some(Contradiction::Empty(by)),
                });
            }
            (Some(candidate), None) => Move::Forced { candidate, by },
            (Some(first), Some(_)) => Move::Refuted(exhaust(&position, first, Vec::new(), next)?),
        };
        drop(options);
        make(&mut position, &made);
        moves.push(made);
    }
}

fn make(position: &mut Position, made: &Move) {
    match made {
        Move::Forced { candidate, .. } => position.place(*candidate),
        Move::Refuted(case) => position.remove(case.suppose),
        Move::Locked(_) => {}
    }
}
