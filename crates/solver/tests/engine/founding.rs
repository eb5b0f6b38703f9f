use nineset_grid::{Candidate, Cell, DigitSet, Position};
use nineset_proof::{Level, RuleSet, Technique};
use nineset_solver::{all_steps, hint, reduce};

use crate::{generated, starting_with};

/// An empty grid whose first row has just these candidates.
fn row_of(cells: [&str; 9]) -> Position {
    let mut position = starting_with("");
    for (cell, kept) in Cell::all().zip(cells) {
        let kept: DigitSet = kept.parse().unwrap();
        (!kept).for_each(|digit| position.remove(Candidate::new(cell, digit)));
    }
    position
}

fn first_row_after(rule: &str, mut position: Position) -> Vec<String> {
    hint(&position, rule.parse().unwrap()).unwrap().apply(&mut position);
    Cell::all().take(9).map(|cell| position.candidates(cell).to_string()).collect()
}

const REST: &str = "1245689";

#[test]
fn purge_example() {
    let position = row_of(["134", REST, "37", "37", REST, REST, "789", REST, REST]);
    assert_eq!(
        first_row_after("purge-2", position),
        ["14", REST, "37", "37", REST, REST, "89", REST, REST]
    );
}

#[test]
fn isolate_example() {
    let position = row_of(["1379", REST, REST, "237", REST, REST, REST, REST, REST]);
    assert_eq!(
        first_row_after("isolate-2", position),
        ["37", REST, REST, "37", REST, REST, REST, REST, REST]
    );
}

#[test]
fn a_triple_need_not_have_every_digit_in_every_cell() {
    let any = "123456789";
    let row = first_row_after("purge-3", row_of(["12", any, any, "23", any, any, "13", any, any]));
    assert_eq!(row[..4], ["12", "456789", "456789", "23"]);
}

#[test]
fn the_smaller_of_two_twins_is_shown() {
    let position = row_of(["1379", REST, REST, "237", REST, REST, REST, REST, REST]);
    let named = |rules: &str| -> Vec<_> {
        all_steps(&position, rules.parse().unwrap()).iter().map(|step| step.technique).collect()
    };
    assert_eq!(named("purge"), [Technique::Purge7]);
    assert_eq!(named("purge-isolate"), [Technique::HiddenPair]);
}

#[test]
fn equal_rule_sets_stall_alike() {
    for seed in 0..20 {
        let position = generated(Level::Hard, seed);
        let stall = |rules: &str| reduce(&position, rules.parse().unwrap());
        assert_eq!(stall("purge"), stall("purge-isolate"));
        assert_eq!(stall("isolate"), stall("purge-isolate"));
        assert_eq!(stall("four-rules"), stall("basics"));
    }
}

#[test]
fn the_order_of_founding_steps_does_not_matter() {
    for seed in 0..10 {
        let start = generated(Level::Expert, seed);
        let mut hardest_first = start.clone();
        while let Some(step) = all_steps(&hardest_first, RuleSet::BASICS).pop() {
            step.apply(&mut hardest_first);
        }
        assert_eq!(hardest_first, reduce(&start, RuleSet::BASICS));
    }
}
