//! The third rung of a chain, which is tapped in its order from an end that is given.

use nineset_explain::{Mark, Role, Sentence, message};
use nineset_grid::{Candidate, CellSet};
use nineset_proof::{Link, Within};

use super::{Answer, Example, Task};
use crate::review::singles;
use crate::step::frame;

pub fn tasks(Example { position, .. }: &Example, links: &[Link]) -> Vec<Task> {
    let drawn = |link: &Link| {
        vec![
            Mark::Candidates(link.from, Role::Excluded),
            Mark::Strong(link.from, link.to),
            Mark::Candidates(link.to, Role::Forced),
        ]
    };
    let task = |(index, pair): (usize, &[Link])| {
        let (last, next) = (&pair[0], &pair[1]);
        let sentence = match index {
            0 => message!("ladder-chain-start", start = last.from, truth = last.to),
            _ => message!("ladder-chain-on"),
        };
        let kept = [drawn(&links[0]), vec![Mark::Weak(last.to, next.from)], drawn(next)].concat();
        let ends = (index + 2 == links.len())
            .then(|| message!("chain-ends-differ", start = links[0].from, end = next.to));
        let link = message!("ladder-chain-link", gone = next.from, truth = next.to);
        let reply = Sentence::sentences([link].into_iter().chain(ends));
        let mut after = position.clone();
        last.to
            .cells
            .single()
            .into_iter()
            .for_each(|cell| after.place(Candidate::new(cell, last.to.digit)));
        let settled: CellSet = singles(&after).map(|it| it.cell).collect();
        let cells = match next.within {
            Within::Als(cells) => cells,
            Within::Constraint(_) => next.to.cells,
        };
        Task::new(
            frame(sentence, drawn(&links[0])),
            vec![Answer::right(cells, reply, kept)],
            |cell| {
                let gone = Candidate::new(cell, last.to.digit);
                if settled.contains(cell) {
                    Answer::harmless(cell, frame(message!("ladder-chain-other"), None))
                } else if position.has(gone) && !after.has(gone) {
                    let marks = [
                        Mark::Weak(last.to, gone.into()),
                        Mark::Candidates(gone.into(), Role::Excluded),
                    ];
                    Answer::harmless(cell, frame(message!("ladder-chain-ruled-out"), marks))
                } else {
                    Answer::refused(cell, message!("ladder-chain-unsettled", truth = last.to))
                }
            },
        )
    };
    links.windows(2).enumerate().map(task).collect()
}
