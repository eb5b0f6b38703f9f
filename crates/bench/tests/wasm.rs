//! The simd128 build, run in Node.js, against this one. `scripts/test wasm` builds it and names its
//! folder in `NINESET_ENGINE`.

use std::process::Command;

use nineset_grid::{Cell, Digit, Grid};
use nineset_proof::Level;
use nineset_search::plain;
use nineset_solver::{FAMOUS, Symmetry, generate};

fn in_wasm(job: &str, lines: &[String]) -> String {
    let folder = std::env::var("NINESET_ENGINE").expect("NINESET_ENGINE names the wasm build");
    let arguments = ["tests/engine.js", &folder, job, &lines.join("\n")];
    let output = Command::new("node").args(arguments).output().expect("node runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn assert_same_as_native(job: &str, lines: &[String]) {
    assert_eq!(in_wasm(job, lines), nineset_bench::run(job, &lines.join("\n")).unwrap());
}

fn proper_puzzles() -> impl Iterator<Item = Grid> {
    let made = |seed| generate(Level::Medium, Symmetry::Rotational, seed).unwrap();
    (0..20).map(made).chain(FAMOUS.iter().take(4).map(|famous| famous.grid()))
}

/// Proper puzzles, and copies with one cell blanked or overwritten.
fn edited_puzzles() -> Vec<Grid> {
    let edit = |mut puzzle: Grid, index: usize| {
        puzzle[Cell::at(index * 7)] = (index % 2 == 1).then(|| Digit::at(index));
        puzzle
    };
    let edits = proper_puzzles().flat_map(|puzzle| (0..30).map(move |index| edit(puzzle, index)));
    edits.chain([Grid::EMPTY]).collect()
}

fn lines(puzzles: &[Grid]) -> Vec<String> {
    puzzles.iter().map(Grid::to_string).collect()
}

#[test]
#[ignore = "needs the wasm build"]
fn counts_agree_with_the_plain_solver() {
    let puzzles = edited_puzzles();
    let expected: String = puzzles.iter().map(|p| format!("{}\n", plain::count(p, 2))).collect();
    assert!(['0', '1', '2'].iter().all(|&count| expected.matches(count).count() >= 50));
    assert_eq!(in_wasm("count", &lines(&puzzles)), expected);
}

#[test]
#[ignore = "needs the wasm build"]
fn the_same_solutions_are_found() {
    assert_same_as_native("solve", &lines(&edited_puzzles()));
}

#[test]
#[ignore = "needs the wasm build"]
fn paths_are_as_long() {
    assert_same_as_native("path", &lines(&proper_puzzles().take(21).collect::<Vec<_>>()));
}

#[test]
#[ignore = "needs the wasm build"]
fn a_seed_gives_the_same_puzzle() {
    let levels = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
    let seeds = [0, 1, u64::MAX];
    let requests = levels.map(|level| seeds.map(|seed| format!("{level} {seed}"))).concat();
    assert_same_as_native("generate", &requests);
}

#[test]
#[ignore = "needs the wasm build"]
fn short_paths_and_reasons_are_as_long() {
    let experts = (0..4).map(|seed| generate(Level::Expert, Symmetry::Rotational, seed).unwrap());
    let experts = lines(&experts.collect::<Vec<_>>());
    assert_same_as_native("short", &experts);
    let questions =
        experts.iter().flat_map(|puzzle| (1..=9).map(move |n| format!("{puzzle} r{n}c{n}")));
    assert_same_as_native("why", &questions.collect::<Vec<_>>());
}
