//! The engine behind one text function, so that benchmarks and tests can run the very same work
//! natively and in WebAssembly.
//!
//! ```
//! let empty = ".".repeat(81);
//! assert_eq!(nineset_bench::run("count", &empty), Ok("2\n".into()));
//! ```

use nineset_grid::{Grid, Position};
use nineset_proof::{Goal, Level, RuleSet};
use nineset_search::{count, solve};
use nineset_solver::{PathSearch, Symmetry, generate, path, why};

/// Does the job for each line of the input, and gives one line for each.
///
/// | Job | Reads | Writes |
/// |---|---|---|
/// | `count` | a puzzle | 0, 1, or 2 for several solutions |
/// | `solve` | a puzzle | its first two solutions |
/// | `path` | a puzzle | the number of steps in its path |
/// | `short` | a puzzle | the number of steps in its short path |
/// | `why` | a puzzle and a cell, or a candidate to rule out | the size of the reason |
/// | `generate` | a level and a seed | a puzzle |
///
/// # Errors
/// Names an unknown job or an unreadable line.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn run(job: &str, input: &str) -> Result<String, String> {
    let answer: fn(&str) -> Option<String> = match job {
        "count" => |line| Some(count(&grid(line)?, 2).to_string()),
        "solve" => |line| Some(format!("{:?}", solve(&grid(line)?))),
        "path" => {
            |line| Some(path(&Position::new(&grid(line)?), RuleSet::ALL).steps.len().to_string())
        }
        "short" => |line| {
            let search = PathSearch::new(RuleSet::ALL).short(true);
            Some(
                search.run(&Position::new(&grid(line)?), &mut |_| {}).ok()?.steps.len().to_string(),
            )
        },
        "why" => |line| {
            let (puzzle, asked) = line.split_once(' ')?;
            let goal = asked.parse().map(Goal::Place).or_else(|_| asked.parse().map(Goal::RuleOut));
            Some(
                why(&Position::new(&grid(puzzle)?), goal.ok()?, RuleSet::ALL)
                    .ok()?
                    .size()
                    .to_string(),
            )
        },
        "generate" => |line| {
            let (level, seed) = line.split_once(' ')?;
            let level: Level = level.parse().ok()?;
            Some(generate(level, Symmetry::Rotational, seed.parse().ok()?)?.to_string())
        },
        _ => return Err(format!("there is no job called {job}")),
    };
    input.lines().try_fold(String::new(), |output, line| {
        Ok(output + &answer(line).ok_or_else(|| format!("cannot {job} {line:?}"))? + "\n")
    })
}

fn grid(line: &str) -> Option<Grid> {
    line.parse().ok()
}
