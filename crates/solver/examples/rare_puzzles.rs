//! Remakes the sets of puzzles for rare techniques. It takes a few minutes.
//!
//! ```sh
//! cargo run --release -p nineset-solver --example rare_puzzles > /tmp/rare_puzzles.txt
//! mv /tmp/rare_puzzles.txt crates/solver/src/
//! ```

use std::collections::BTreeMap;

use nineset_grid::{Grid, Position};
use nineset_proof::{Level, RuleSet, Technique};
use nineset_solver::{Symmetry, generate, path, set_aside};

const PUZZLES_EACH: usize = 6;

/// Those that fewer than one puzzle in fifty of their level uses, and those of the slowest level.
const RARE: &str = "hidden-triple,naked-quad,hidden-quad,purge-5,isolate-5,purge-6,isolate-6,\
    purge-7,isolate-7,purge-8,isolate-8,unique-rectangle-2,unique-rectangle-3,unique-rectangle-5,\
    unique-rectangle-6,avoidable-rectangle-1,avoidable-rectangle-2,unique-loop,sashimi-x-wing,\
    sashimi-swordfish,jellyfish,finned-jellyfish,sashimi-jellyfish,remote-pair,simple-colouring,\
    sue-de-coq,grouped-chain,death-blossom,franken-x-wing,franken-swordfish,franken-jellyfish,\
    forcing,contradiction-1";

fn main() -> Result<(), nineset_proof::UnknownName> {
    let mut wanted: RuleSet = RARE.parse()?;
    let mut found: BTreeMap<Technique, Vec<Grid>> = BTreeMap::new();
    for seed in 0.. {
        let Some(hardest) = wanted.iter().next_back() else { break };
        // Harder puzzles have more steps, and so more chances for the simpler techniques too.
        let level = hardest.level().max(Level::Expert);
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
            puzzles.push(puzzle);
            if puzzles.len() == PUZZLES_EACH {
                wanted = wanted.without(technique);
                eprintln!("{technique}: done at seed {seed}; {} to go", wanted.len());
            }
        }
    }
    for (technique, puzzles) in found {
        puzzles.iter().for_each(|puzzle| println!("{technique} {puzzle}"));
    }
    Ok(())
}
