//! Finds puzzles for techniques that are too rare to come upon, as lines for `rare_puzzles.txt`.
//!
//! ```sh
//! cargo run --release -p nineset-solver --example rare_puzzles RULES >> crates/solver/src/rare_puzzles.txt
//! ```

use std::collections::BTreeMap;
use std::error::Error;

use nineset_grid::Position;
use nineset_proof::{Level, RuleSet, Technique};
use nineset_solver::{Symmetry, generate, path, set_aside};

const PUZZLES_EACH: usize = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let rare: RuleSet = std::env::args().nth(1).ok_or("name the rules to look for")?.parse()?;
    if !RuleSet::up_to_level(Level::Extreme).includes(rare) {
        return Err("monsters are too rare to generate".into());
    }
    // Expert puzzles have many steps, and so many chances for the simpler techniques too.
    let up_to_expert = RuleSet::up_to_level(Level::Expert);
    let found = [(rare & up_to_expert, Level::Expert), (rare - up_to_expert, Level::Extreme)];
    for (technique, puzzles) in found.into_iter().flat_map(|(rules, level)| find(rules, level)) {
        println!("{technique} {}", puzzles.join(" "));
    }
    Ok(())
}

/// The first puzzles of this level that use each technique.
fn find(mut wanted: RuleSet, level: Level) -> BTreeMap<Technique, Vec<String>> {
    let mut found: BTreeMap<Technique, Vec<String>> = BTreeMap::new();
    for seed in 0.. {
        if wanted.is_empty() {
            break;
        }
        let Some(puzzle) = generate(level, Symmetry::Rotational, seed) else { continue };
        let used_with = |rules| -> RuleSet {
            path(&Position::new(&puzzle), rules).deductions().map(|step| step.technique).collect()
        };
        let used = used_with(RuleSet::ALL);
        let is_shown = |&technique: &Technique| match set_aside(technique) {
            RuleSet::EMPTY => used.contains(technique),
            aside => used_with(RuleSet::ALL - aside).contains(technique),
        };
        // A puzzle serves only its hardest wanted technique, so that the sets differ.
        if let Some(technique) = wanted.iter().rev().find(is_shown) {
            let puzzles = found.entry(technique).or_default();
            puzzles.push(puzzle.to_string());
            if puzzles.len() == PUZZLES_EACH {
                wanted = wanted.without(technique);
                eprintln!("{technique}: done at seed {seed}; {} to go", wanted.len());
            }
        }
    }
    found
}
