//! The diagnosis, judged by the plain solver.

use nineset_diagnosis::{Diagnosis, diagnose};
use nineset_grid::{Cell, CellSet, Digit, Grid};
use nineset_search::plain::count;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

const SOLUTION: &str =
    "291764853378951426546283719127435968964812375835679142683547291459128637712396584";

/// Proper puzzles, from generous to minimal.
fn puzzles() -> impl Strategy<Value = Grid> {
    (Just(Vec::from_iter(Cell::all())).prop_shuffle(), 45..=81_usize).prop_map(|(order, tries)| {
        order[..tries].iter().fold(SOLUTION.parse().unwrap(), |puzzle: Grid, &cell| {
            let fewer = with(&puzzle, cell, None);
            if count(&fewer, 2) == 1 { fewer } else { puzzle }
        })
    })
}

fn with(grid: &Grid, cell: Cell, content: Option<Digit>) -> Grid {
    Grid::from_fn(|at| if at == cell { content } else { grid[at] })
}

fn pick(cells: CellSet, index: Index) -> Cell {
    *index.get(&Vec::from_iter(cells))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_true_repair_is_always_offered(printed in puzzles(), given: Index, blank: Index, digit in 0..9_usize) {
        prop_assert_eq!(diagnose(&printed), Diagnosis::Proper);
        let cell = pick(printed.filled(), given);
        let wrong_digits = Digit::all().map(|digit| with(&printed, cell, Some(digit)));
        let beside = (!printed.filled()).filter(|other| matches!(other.index().abs_diff(cell.index()), 1 | 9));
        let shifted = beside.map(|other| with(&with(&printed, cell, None), other, printed[cell]));
        let extra = with(&printed, pick(!printed.filled(), blank), Some(Digit::at(digit)));

        for typed in wrong_digits.chain(shifted).chain([extra]).filter(|typed| count(typed, 1) == 0) {
            let Diagnosis::NoSolution { clashes, suspects, repairs } = diagnose(&typed) else { panic!("{typed}") };
            let repaired: Vec<_> = repairs.iter().map(|repair| repair.applied_to(&typed)).collect();
            prop_assert!(repaired.contains(&printed), "{typed}");
            prop_assert!(repaired.iter().all(|puzzle| count(puzzle, 2) == 1));
            prop_assert_eq!(suspects, typed.filled().filter(|&cell| count(&with(&typed, cell, None), 1) == 1).collect());
            prop_assert_eq!(clashes, typed.clashes());
        }
    }

    #[test]
    fn the_differing_cells_are_those_that_take_two_digits(printed in puzzles(), dropped: [Index; 3]) {
        let typed = dropped.into_iter().fold(printed, |grid, index| with(&grid, pick(grid.filled(), index), None));
        let takes_two = |&cell: &Cell| Digit::all().filter(|&digit| count(&with(&typed, cell, Some(digit)), 1) == 1).count() > 1;
        let differing: CellSet = (!typed.filled()).filter(takes_two).collect();
        let expected = if differing.is_empty() { Diagnosis::Proper } else { Diagnosis::Several { differing } };
        prop_assert_eq!(diagnose(&typed), expected);
    }
}

#[test]
fn a_repair_that_restores_symmetry_comes_first() {
    let typed = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5...8...79";
    let Diagnosis::NoSolution { repairs, .. } = diagnose(&typed.parse().unwrap()) else { panic!() };
    assert!(repairs.len() > 1);
    assert_eq!(repairs[0].to_string(), "Move the 8 from r9c4 to r9c5");
}

#[test]
fn an_empty_grid_differs_everywhere() {
    assert_eq!(diagnose(&Grid::EMPTY), Diagnosis::Several { differing: CellSet::ALL });
}
