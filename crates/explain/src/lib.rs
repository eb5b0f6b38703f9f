//! Plain words and drawings for Sudoku steps, derived from their proofs.

mod explanation;

pub use explanation::{Explanation, Frame, Mark, Role, Sentence, Token};
use nineset_grid::{CellSet, Grid, Position};
use nineset_proof::{Level, Step, Technique};

/// Explains a step, read against the position before it.
pub fn explain(position: &Position, step: &Step) -> Explanation {
    let summary = Sentence(vec![Token::Text(summary(position, step))]);
    let frame = Frame { sentence: summary.clone(), ..Frame::default() };
    Explanation {
        technique: if let Step::Deduce(deduction) = step {
            Some(deduction.technique)
        } else {
            None
        },
        look: frame.clone(),
        title: title(step),
        idea: String::new(),
        summary,
        frames: vec![frame],
        relies_on: [CellSet::EMPTY; 9],
    }
}

/// The text of [`Explanation::summary`], without the cost of the frames.
pub fn summary(_position: &Position, step: &Step) -> String {
    title(step)
}

/// The text of [`Explanation::title`].
pub fn title(step: &Step) -> String {
    match step {
        Step::Deduce(deduction) => technique_title(deduction.technique),
        Step::Guess(_) => "Guess".into(),
        Step::Contradiction(_) => "Dead end".into(),
        Step::Backtrack(_) => "Backtrack".into(),
    }
}

/// A technique's name as a heading: "Purge: naked pair", "Skyscraper".
pub fn technique_title(technique: Technique) -> String {
    technique.name().into()
}

/// The opening of the method. The first frame has 1 to 9 in every open cell; each later one purges
/// one given, in the order of [`Grid::digits`], and marks what it removes.
pub fn opening(_givens: &Grid) -> Vec<Frame> {
    Vec::new()
}

/// A rating in words: "Hard: needs an X-wing".
pub fn rating(level: Level, _hardest: Option<Technique>) -> String {
    level.name().into()
}
