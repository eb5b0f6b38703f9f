//! `generate`.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use nineset_proof::Level;
use nineset_solver::{FAMOUS, generate};

use super::write_grid;
use crate::arguments::Generate;
use crate::stream;

/// An odd step so large that the runs of nearby seeds never meet.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

pub fn run(wanted: &Generate, threads: usize) -> ExitCode {
    let first_seed = wanted.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    stream::run(0..wanted.count, threads, |index, out| {
        let seed = first_seed.wrapping_add(index.wrapping_mul(SEED_STEP));
        match wanted.level.unwrap_or(Level::Easy) {
            Level::Monster => {
                let known = FAMOUS.len() as u64;
                let famous = FAMOUS[((first_seed % known + index % known) % known) as usize];
                if index < known {
                    out.note(format!("{}, by {}", famous.name, famous.maker));
                } else if index == known {
                    out.note(format!("monsters are too rare to generate, so these {known} repeat"));
                }
                write_grid(&famous.grid(), out);
            }
            level => match generate(level, wanted.symmetry, seed) {
                Some(puzzle) => write_grid(&puzzle, out),
                None => {
                    out.fail(format!("no {level} puzzle turned up; try another seed or symmetry"))
                }
            },
        }
    })
}
