use nineset_grid::{Candidate, Position};
use nineset_proof::{Family, Level, Outcome, PathRefusal, RuleSet, Step, Technique, check_path};
use nineset_solver::{FAMOUS, all_steps, grade, hint, outcome, path, path_with_progress, rate};

use crate::{generated, solution, starting_with};

#[test]
fn famous_puzzles_are_explained_without_a_guess() {
    for famous in FAMOUS {
        let start = Position::new(&famous.grid());
        let mut shares = Vec::new();
        let path = path_with_progress(&start, RuleSet::ALL, &mut |share| shares.push(share));
        assert!(!path.has_guess(), "{}", famous.name);
        assert_eq!(check_path(&path, outcome), Ok(()), "{}", famous.name);
        assert!(shares.len() > 10 && shares.is_sorted());
    }
}

#[test]
fn famous_puzzles_have_their_published_depths() {
    for famous in [FAMOUS[0], FAMOUS[4]] {
        let rating = rate(&Position::new(&famous.grid())).unwrap();
        assert_eq!((rating.level, rating.depth), (Level::Monster, famous.depth));
        assert_eq!(grade(&Position::new(&famous.grid())), Ok((rating.level, rating.hardest)));
    }
}

#[test]
fn limited_rules_guess_the_lowest_digit_of_a_tightest_cell_and_backtrack() {
    let path = path(&Position::new(&FAMOUS[0].grid()), "purge-isolate".parse().unwrap());
    assert_eq!(check_path(&path, outcome), Ok(()));
    assert!(path.steps.iter().any(|step| matches!(step, Step::Backtrack(_))));
    for (step, before) in path.steps.iter().zip(path.positions()) {
        if let Step::Guess(Candidate { cell, digit }) = *step {
            assert_eq!(before.candidates(cell).first(), Some(digit));
            assert!(
                before.open().all(|c| before.candidates(c).len() >= before.candidates(cell).len())
            );
        }
    }
}

#[test]
fn every_rule_alone_gives_a_checked_path() {
    let start = generated(Level::Expert, 1);
    for technique in RuleSet::up_to(Technique::Contradiction2).iter() {
        let path = path(&start, RuleSet::SINGLES.with(technique));
        assert_eq!(check_path(&path, outcome), Ok(()), "{technique}");
    }
}

#[test]
fn improper_puzzles_end_with_their_outcome_on_the_founding_rules() {
    let mut slipped = generated(Level::Hard, 2);
    let cell = slipped.open().first().unwrap();
    slipped.remove(Candidate::new(cell, solution(&slipped)[cell].unwrap()));
    let cases = [
        (starting_with(""), Outcome::Multiple),
        (starting_with("12345678"), Outcome::Multiple),
        (starting_with("11"), Outcome::None),
        (starting_with("12345678.........9"), Outcome::None),
        (slipped, Outcome::None),
    ];
    for (start, expected) in cases {
        let path = path(&start, RuleSet::ALL);
        assert_eq!((path.outcome, rate(&start).err()), (expected, Some(expected)));
        assert!(path.deductions().all(|step| RuleSet::BASICS.contains(step.technique)));
        assert_eq!(check_path(&path, outcome), Ok(()));
    }
}

#[test]
fn uniqueness_needs_the_givens_alone_to_have_one_solution() {
    let exercise = nineset_solver::practice(Technique::UniqueRectangle1, 0).unwrap();
    let uniqueness = RuleSet::family(Family::Uniqueness);
    assert!(hint(&exercise.position, uniqueness).is_some());

    // The same candidates, but with every digit the player's own.
    let mut unset = starting_with("");
    exercise.position.grid().digits().for_each(|digit| unset.place(digit));
    exercise.position.struck().into_iter().for_each(|struck| unset.remove(struck));
    assert_eq!(outcome(&unset), Outcome::Solved);
    assert_eq!(hint(&unset, uniqueness), None);
}

#[test]
fn a_full_path_needs_every_removal_step() {
    let mut dropped = 0;
    for path in (0..12).map(|seed| path(&generated(Level::Expert, seed), RuleSet::ALL)) {
        for (index, _) in path.deductions().enumerate().filter(|(_, step)| step.place.is_none()) {
            let mut shorter = path.clone();
            shorter.steps.remove(index);
            assert!(matches!(check_path(&shorter, outcome), Err(PathRefusal::Step { .. })));
            dropped += 1;
        }
    }
    assert!(dropped > 50);
}

#[test]
fn a_hint_is_the_simplest_step_and_leads_to_a_placement_where_one_can() {
    let mut had_a_choice = 0;
    for seed in 0..24 {
        let mut position = generated(Level::Hard, seed);
        while let Some(step) = hint(&position, RuleSet::ALL) {
            let rivals = all_steps(&position, RuleSet::up_to(step.technique));
            assert!(rivals.iter().all(|rival| rival.technique == step.technique));
            let places = |step: &nineset_proof::Deduction| {
                let mut after = position.clone();
                step.apply(&mut after);
                step.place.is_some() || hint(&after, RuleSet::SINGLES).is_some()
            };
            assert_eq!(places(&step), rivals.iter().any(places));
            had_a_choice += usize::from(places(&step) && !rivals.iter().all(places));
            step.apply(&mut position);
        }
        assert!(position.grid().is_solved());
    }
    assert!(had_a_choice > 0);
}
