//! Every instruction set that this processor has, against the plain solver and each other.

use nineset_grid::{Candidate, Cell, Digit, Grid, Position};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::*;
use crate::{Puzzle, Solutions};

const LIMIT: u64 = 40;
const SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

fn answers<S: Simd>(simd: S, puzzle: &impl Puzzle, patience: u32) -> (Solutions, u64) {
    let search = |tally: &mut Tally| {
        simd.vectorize(
            #[inline(always)]
            || explore(simd, &puzzle.possible_digits(), tally, patience),
        )
    };
    (Tally::solve(search), Tally::count(LIMIT, search))
}

fn answers_by_level(puzzle: &Position) -> Vec<(Solutions, u64)> {
    let mut all = vec![answers(fearless_simd::Fallback::new(), puzzle, PATIENCE)];
    all.push((crate::solve(puzzle), crate::count(puzzle, LIMIT)));
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        let best = Level::new();
        all.extend(best.as_sse2().map(|simd| answers(simd, puzzle, PATIENCE)));
        all.extend(best.as_sse4_2().map(|simd| answers(simd, puzzle, PATIENCE)));
        all.extend(best.as_avx2().map(|simd| answers(simd, puzzle, PATIENCE)));
    }
    all
}

/// Part of a solution, sometimes with a stray digit and some candidates struck.
fn positions() -> impl Strategy<Value = Position> {
    let cells = Just(Cell::all().collect::<Vec<_>>()).prop_shuffle();
    let candidates = |most| prop::collection::vec((0..729usize).prop_map(Candidate::at), 0..=most);
    (cells, 12..55usize, candidates(1), candidates(3)).prop_map(|(cells, kept, strays, struck)| {
        let mut givens: Grid = SOLUTION.parse().unwrap();
        cells[kept..].iter().for_each(|&cell| givens[cell] = None);
        strays.iter().for_each(|stray| givens[stray.cell] = Some(stray.digit));
        let mut position = Position::new(&givens);
        struck.into_iter().for_each(|candidate| position.remove(candidate));
        position
    })
}

fn solves(grid: Grid, position: &Position) -> bool {
    let allowed = |cell, digit: Digit| position.possible_digits(cell).contains(digit);
    grid.is_solved() && grid.digits().all(|placed| allowed(placed.cell, placed.digit))
}

#[test]
fn every_instruction_set_agrees_with_the_plain_solver() {
    let config = Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    };
    let seen = std::cell::RefCell::new([0; 3]);
    let outcome = TestRunner::new(config).run(&positions(), |position| {
        let count = plain::count(&position, LIMIT);
        seen.borrow_mut()[count.min(2) as usize] += 1;
        let all = answers_by_level(&position);
        prop_assert!(all.iter().all(|answer| *answer == all[0]), "{all:?}");

        // With no patience at all, every dead end goes through the plain solver.
        let impatient = answers(fearless_simd::Fallback::new(), &position, 1);
        prop_assert_eq!(impatient, all[0]);

        prop_assert_eq!(all[0].1, count);
        match all[0].0 {
            Solutions::Several(first, second) => {
                prop_assert!(count > 1 && first != second);
                prop_assert!(solves(first, &position) && solves(second, &position));
            }
            none_or_one => prop_assert_eq!(none_or_one, plain::solve(&position)),
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(seen.borrow().iter().all(|&cases| cases >= 50), "none, one, many: {seen:?}");
}
