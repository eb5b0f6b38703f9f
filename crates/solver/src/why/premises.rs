//! What a removal needs to have happened before it.
//!
//! A *fact* is a candidate of the starting position that is settled: placed if it is true, and struck
//! if it is false.

use nineset_grid::{CandidateSet, CellSet, Constraint, Grid, Position};
use nineset_proof::{Case, Contradiction, Deduction, Move, Proof, Within};

use crate::reasoner::holds;

/// Facts of `position` with which the step holds in `start`, none of which it can do without.
pub fn premises(
    start: &Position,
    solution: &Grid,
    step: &Deduction,
    position: &Position,
) -> CandidateSet {
    let holds_with = |facts: CandidateSet| {
        let mut informed = start.clone();
        for fact in facts.iter() {
            if solution[fact.cell] == Some(fact.digit) {
                informed.place(fact)
            } else {
                informed.remove(fact)
            }
        }
        holds(&informed, step)
    };
    let open = |position: &Position| CandidateSet::from_fn(|digit| position.places(digit));
    let struck = open(start) - CandidateSet::from_fn(|digit| position.possible_cells(digit));
    let read: CandidateSet =
        constraints_read(&step.proof).into_iter().flat_map(Constraint::members).collect();
    // A few patterns also count filled cells, or look at cells that their proof does not name.
    let enough =
        if holds_with(struck & read) { struck & read } else { open(start) - open(position) };
    enough.iter().fold(enough, |needed, fact| {
        let mut fewer = needed;
        fewer.remove(fact);
        if holds_with(fewer) { fewer } else { needed }
    })
}

/// The constraints whose candidates the proof counts.
fn constraints_read(proof: &Proof) -> Vec<Constraint> {
    let mut read = Vec::new();
    match proof {
        Proof::Only(constraint) => read.push(*constraint),
        Proof::Cover { bases, .. } => read.extend(bases),
        Proof::Chain(links) => links.iter().for_each(|link| match link.within {
            Within::Constraint(constraint) => read.push(constraint),
            Within::Als(cells) => read.extend(of_cells(cells)),
        }),
        Proof::Colouring(clusters) => read.extend(clusters.iter().flatten()),
        Proof::Derivation { split, cases } => {
            read.extend(split);
            cases.iter().for_each(|case| add_case(case, &mut read));
        }
    }
    read
}

fn add_case(case: &Case, read: &mut Vec<Constraint>) {
    for made in &case.moves {
        match made {
            Move::Forced { by, .. } => read.push(*by),
            Move::Locked(cells) => read.extend(of_cells(*cells)),
            Move::Refuted(inner) => add_case(inner, read),
        }
    }
    match &case.contradiction {
        Some(Contradiction::Empty(constraint)) => read.push(*constraint),
        Some(Contradiction::Deadly(cells)) => {
            read.extend(cells.iter().map(|&(cell, _)| Constraint::Cell(cell)))
        }
        None => {}
    }
}

fn of_cells(cells: CellSet) -> impl Iterator<Item = Constraint> {
    cells.map(Constraint::Cell)
}
