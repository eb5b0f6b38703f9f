//! Remote pairs: a chain of cells with the same two candidates, which must alternate along it.

use std::ops::ControlFlow::Continue;

use nineset_grid::{CandidateSet, Cell, CellSet, Digit};
use nineset_proof::{Link, Proof};

use crate::sink::{Flow, Sink};
use crate::view::View;

const LONGEST: usize = 12;

pub fn find(view: &View, sink: &mut Sink) -> Flow {
    let [_, bivalue] = view.cells_with_one_and_two();
    for start in bivalue {
        let Some([a, b]) = view.candidates(start).pair() else { continue };
        let alike = bivalue & view.open[a] & view.open[b];
        // With more, three share a house: there is no solution, and far too many chains.
        let is_sparse = || alike.into_iter().all(|cell| (alike & cell.peers()).len() <= 3);
        if alike.len() >= 4 && is_sparse() {
            extend(view, [a, b], &mut vec![start], alike.without(start), sink)?;
        }
    }
    Continue(())
}

fn extend(
    view: &View,
    pair: [Digit; 2],
    chain: &mut Vec<Cell>,
    spare: CellSet,
    sink: &mut Sink,
) -> Flow {
    if chain.len() >= 4 && chain.len().is_multiple_of(2) {
        report(view, pair, chain, sink)?;
    }
    let Some(last) = chain.last().filter(|_| chain.len() < LONGEST) else { return Continue(()) };
    for next in spare & last.peers() {
        chain.push(next);
        extend(view, pair, chain, spare.without(next), sink)?;
        chain.pop();
    }
    Continue(())
}

/// Both digits leave each cell that sees an odd and an even cell of the chain, if its ends have one.
fn report(view: &View, pair: [Digit; 2], chain: &[Cell], sink: &mut Sink) -> Flow {
    let [first, .., last] = *chain else { return Continue(()) };
    let every_other = |parity| chain.iter().skip(parity).step_by(2).copied().collect::<CellSet>();
    let [even, odd] = [0, 1].map(every_other);
    let seeing_both = (even.any_peers() & odd.any_peers()) - even - odd;
    let mut removed = CandidateSet::EMPTY;
    pair.into_iter().for_each(|digit| removed[digit] = view.open[digit] & seeing_both);
    if !removed.cells().meets(first.peers() & last.peers()) {
        return Continue(());
    }
    sink.remove(removed, chain.len(), || {
        let link = |(index, &cell): (usize, &Cell)| {
            Link::in_cell(cell, pair[index % 2], pair[1 - index % 2])
        };
        Proof::Chain(chain.iter().enumerate().map(link).collect())
    })
}
