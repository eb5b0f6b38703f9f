use nineset_proof::{Level, RuleSet, Technique};
use nineset_solver::lab::{Growth, finishes, minimal, next_rules};
use nineset_solver::{hint, path, reduce};

use crate::{generated, starting_with};

#[test]
fn a_minimal_set_finishes_and_stalls_without_any_member() {
    for level in
        [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme]
    {
        for seed in 0..if level == Level::Extreme { 1 } else { 4 } {
            let position = generated(level, seed);
            let rules = minimal(&position).unwrap();
            assert!(finishes(&position, rules) && !path(&position, rules).has_guess(), "{rules}");
            for rule in rules.iter() {
                assert!(!finishes(&position, rules.without(rule)), "{rules} without {rule}");
                assert!(rule.level() <= level);
            }
        }
    }
    assert_eq!(minimal(&starting_with("123")), None);
}

#[test]
fn the_next_rules_are_those_with_a_step_at_the_stall() {
    let position = generated(Level::Hard, 5);
    let stall = reduce(&position, RuleSet::BASICS);
    let next = next_rules(&position, RuleSet::BASICS);
    assert!(next.contains(Technique::Contradiction1));
    for rule in RuleSet::PATTERNS.iter() {
        assert_eq!(next.contains(rule), hint(&stall, rule.into()).is_some(), "{rule}");
    }
}

#[test]
fn growth_starts_with_singles_and_ends_with_every_proper_puzzle_finished() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    let mut puzzles: Vec<_> =
        levels.into_iter().flat_map(|l| (0..3).map(move |s| generated(l, s))).collect();
    puzzles.push(starting_with("11"));
    let mut growth = Growth::new(puzzles.clone(), RuleSet::EMPTY);
    assert!(RuleSet::SINGLES.contains(growth.advance(&mut |_| {}).unwrap()));
    while growth.advance(&mut |_| {}).is_some() {
        let finished = puzzles.iter().filter(|puzzle| finishes(puzzle, growth.rules()));
        assert_eq!(growth.finished(), finished.count());
    }
    assert_eq!((growth.finished(), growth.total()), (12, 13));
    assert!(RuleSet::PATTERNS.includes(growth.rules()));
}
