//! Backdoors and the canonical form.

use std::collections::HashSet;

use nineset_grid::{Grid, Position};
use nineset_proof::{Level, Outcome, RuleSet};
use nineset_solver::{backdoors, disguise, lab, minlex};

use crate::{generated, solution, starting_with};

#[test]
fn a_backdoor_is_any_candidate_after_which_singles_finish() {
    let mut found = 0;
    for level in [Level::Medium, Level::Expert] {
        let start = generated(level, 1);
        let cracks = |&candidate: &_| {
            let mut helped = start.clone();
            helped.place(candidate);
            lab::finishes(&helped, RuleSet::SINGLES)
        };
        let expected: Vec<_> = start.all_candidates().filter(cracks).collect();
        assert!(expected.len() < start.open().len());
        found += expected.len();
        assert_eq!(backdoors(&start), Ok(expected));
    }
    assert!(found > 0);
    let easy = generated(Level::Easy, 1);
    assert_eq!(backdoors(&easy).unwrap().len(), easy.open().len());
    assert_eq!(backdoors(&starting_with("1")), Err(Outcome::Multiple));
    assert_eq!(backdoors(&starting_with("11")), Err(Outcome::None));
}

#[test]
fn every_disguise_has_the_same_form_and_none_is_less() {
    let puzzles = (0..4).map(|seed| generated(Level::Medium, seed));
    let grids = puzzles.flat_map(|puzzle: Position| [puzzle.givens(), solution(&puzzle)]);
    let forms = grids.map(|grid| {
        let form = minlex(&grid);
        assert!((0..300).all(|seed| disguise(&grid, seed) >= form));
        assert!((0..3).all(|seed| minlex(&disguise(&grid, seed)) == form));
        assert_eq!(
            (form.filled().len(), nineset_search::count(&form, 2)),
            (grid.filled().len(), 1)
        );
        form
    });
    assert_eq!(forms.collect::<HashSet<_>>().len(), 8);
}

#[test]
fn the_least_forms_are_the_known_ones() {
    // Each cell holds the least digit that can still be completed, so no full grid is less.
    let first: Grid =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
            .parse()
            .unwrap();
    assert_eq!(minlex(&disguise(&first, 5)), first);
    assert_eq!(minlex(&starting_with("7").givens()).to_string(), format!("{:.>81}", "1"));
    assert_eq!(minlex(&starting_with("77").givens()).to_string(), format!("{:.>81}", "11"));
}
