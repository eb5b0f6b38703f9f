//! Does the work that a request asks for.

use nineset_grid::Position;
use nineset_proof::{Level, RuleSet};
use nineset_solver::{Symmetry, all_steps, generate, grade, hint};

use super::messages::{Reply, Request};
use super::reels::{choices, path};
use crate::game::Rating;

/// Does the work, telling `progress` how far it has come, from 0 to 1.
pub fn answer(request: Request, progress: &mut dyn FnMut(f32)) -> Reply {
    match request {
        Request::Hint { position, rules, fallback } => {
            let further = || (!rules.includes(fallback)).then(|| hint(&position, fallback))?;
            choices(&position, rules, Vec::from_iter(hint(&position, rules).or_else(further)))
        }
        Request::Steps(position, rules) => choices(&position, rules, all_steps(&position, rules)),
        Request::Shadow { position, digit, block, line } => {
            let shadow = nineset_explain::shadow(&position, digit, block, line);
            let found = |deduction| choices(&position, RuleSet::BASICS, vec![deduction]);
            shadow.deduction.map_or(Reply::Note(shadow.frame), found)
        }
        Request::Path { start, rules, opening } => path(&start, rules, opening, false, progress),
        Request::Rate(givens) => {
            grade(&Position::new(&givens)).map_or(Reply::Nothing, |(level, hardest)| {
                Reply::Rating(Rating { level, words: nineset_explain::rating(level, hardest) })
            })
        }
        Request::Generate(level, seed) => make(level, seed),
    }
}

/// A seed can run out of its work budget, so a few that follow from it are tried.
fn make(level: Level, seed: u64) -> Reply {
    let mut seeds = (0..16).map(|attempt: u64| seed ^ attempt << 56);
    let made = seeds.find_map(|seed| generate(level, Symmetry::default(), seed));
    made.map_or(Reply::Nothing, |givens| Reply::Puzzle(level, givens))
}
