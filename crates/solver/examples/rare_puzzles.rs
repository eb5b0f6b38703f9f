//! Remakes the sets of puzzles for rare techniques. It takes a few minutes.
//!
//! ```sh
//! cargo run --release -p nineset-solver --example rare_puzzles > /tmp/rare_puzzles.txt
//! mv /tmp/rare_puzzles.txt crates/solver/src/
//! ```

use std::collections::BTreeMap;

use nineset_grid::Position;
use nineset_proof::{Level, RuleSet, Technique};
use nineset_solver::{Symmetry, generate, path, set_aside};

const PUZZLES_EACH: usize = 6;

/// Those that fewer than one puzzle in thirty of their level uses, and those of the slowest level.
const RARE: &str = "naked-triple,multi-colouring,x-chain,als-chain,swordfish,finned-x-wing,finned-swordfish,\
    hidden-triple,naked-quad,hidden-quad,purge-5,isolate-5,purge-6,isolate-6,\
    purge-7,isolate-7,purge-8,isolate-8,unique-rectangle-2,unique-rectangle-3,unique-rectangle-5,\
    unique-rectangle-6,avoidable-rectangle-1,avoidable-rectangle-2,unique-loop,sashimi-x-wing,\
    sashimi-swordfish,jellyfish,finned-jellyfish,sashimi-jellyfish,remote-pair,simple-colouring,\
    sue-de-coq,grouped-chain,death-blossom,franken-x-wing,franken-swordfish,franken-jellyfish,\
    forcing,contradiction-1";

fn main() -> Result<(), nineset_proof::UnknownName> {
    let rare: RuleSet = RARE.parse()?;
    let up_to_expert = RuleSet::up_to_level(Level::Expert);
    // Expert puzzles have many steps, and so many chances for the simpler techniques too.
    for (technique, seeds) in find(rare & up_to_expert, Level::Expert) {
        let seeds: Vec<_> = seeds.iter().map(u64::to_string).collect();
        println!("{technique} {}", seeds.join(" "));
    }
    for (technique, seeds) in find(rare - up_to_expert, Level::Extreme) {
        let puzzles =
            seeds.iter().filter_map(|&seed| generate(Level::Extreme, Symmetry::Rotational, seed));
        let puzzles: Vec<_> = puzzles.map(|puzzle| puzzle.to_string()).collect();
        println!("{technique} {}", puzzles.join(" "));
    }
    Ok(())
}

/// The first seeds of this level whose puzzles use each technique.
fn find(mut wanted: RuleSet, level: Level) -> BTreeMap<Technique, Vec<u64>> {
    let mut found: BTreeMap<Technique, Vec<u64>> = BTreeMap::new();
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
            let seeds = found.entry(technique).or_default();
            seeds.push(seed);
            if seeds.len() == PUZZLES_EACH {
                wanted = wanted.without(technique);
                eprintln!("{technique}: done at seed {seed}; {} to go", wanted.len());
            }
        }
    }
    found
}
