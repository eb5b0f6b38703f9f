//! The checker against steps and paths that have been tampered with.

use std::sync::LazyLock;

use nineset_grid::{Candidate, Cell, Constraint, DigitSet, Position};
use nineset_proof::{
    Case, Contradiction, Deduction, Family, Move, Outcome, Path, PathRefusal, Proof, Refusal,
    RuleSet, Step, Technique, Uniqueness, check_deduction, check_path,
};
use nineset_solver::{FAMOUS, all_steps, outcome, path};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::fixtures::{self, Fixture};
use crate::{solution, starting_with};

static FIXTURES: LazyLock<Vec<Fixture>> = LazyLock::new(fixtures::all);
static WITH_GUESSES: LazyLock<Path> =
    LazyLock::new(|| path(&Position::new(&FAMOUS[0].grid()), RuleSet::BASICS));

fn check(position: &Position, step: &Deduction) -> Result<(), Refusal> {
    check_deduction(position, step, Uniqueness::Shown)
}

/// The open candidates that are true, and those that are false.
fn true_and_false(position: &Position) -> (Vec<Candidate>, Vec<Candidate>) {
    let solution = solution(position);
    position.all_candidates().partition(|c| solution[c.cell] == Some(c.digit))
}

fn count_parts(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(count_parts).sum(),
        Value::Object(fields) => fields.values().map(count_parts).sum(),
        _ => 0,
    }
}

/// Changes the part with this number: shortens a list, or swaps a name or digit for another.
fn spoil(value: &mut Value, part: &mut Option<usize>, choice: Index) {
    let is_chosen = *part == Some(0);
    *part = part.and_then(|part| part.checked_sub(1));
    match value {
        Value::Array(items) if is_chosen && !items.is_empty() => {
            drop(items.remove(choice.index(items.len())))
        }
        Value::Array(items) => items.iter_mut().for_each(|item| spoil(item, part, choice)),
        Value::Object(fields) => fields.values_mut().for_each(|field| spoil(field, part, choice)),
        Value::Number(_) if is_chosen => *value = (1 + choice.index(9)).into(),
        Value::String(name) if is_chosen && name.starts_with('r') => {
            *name = Cell::at(choice.index(81)).to_string()
        }
        Value::String(name) if is_chosen => *name = Constraint::at(choice.index(324)).to_string(),
        _ => {}
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_spoilt_proof_removes_a_true_digit_or_places_a_false_one(which: Index, part: Index, choice: Index) {
        let Fixture { position, step, .. } = which.get(&FIXTURES);
        let mut proof = serde_json::to_value(&step.proof).unwrap();
        let part = part.index(count_parts(&proof));
        spoil(&mut proof, &mut Some(part), choice);
        let proof = serde_json::from_value(proof).unwrap_or_else(|_| step.proof.clone());
        let mut step = Deduction { proof, ..step.clone() };

        let (true_ones, false_ones) = true_and_false(position);
        let effects = if step.place.is_some() { false_ones } else { true_ones };
        for effect in effects {
            match step.place {
                Some(_) => step.place = Some(effect),
                None => step.remove = vec![effect],
            }
            let verdict = check(position, &step);
            prop_assert!(!matches!(verdict, Ok(()) | Err(Refusal::WrongName(_))), "{step:?}");
        }
    }

    #[test]
    fn a_path_is_refused_without_any_one_turn_of_its_guessing(which: Index) {
        let turns = WITH_GUESSES.steps.iter().enumerate().filter(|(_, step)| !matches!(step, Step::Deduce(_)));
        let turns: Vec<_> = turns.map(|(index, _)| index).collect();
        let mut path = WITH_GUESSES.clone();
        path.steps.remove(*which.get(&turns));
        prop_assert!(check_path(&path, |_| Outcome::Solved).is_err());
    }

    /// The removal is right, so comparing with the solution would let it through.
    #[test]
    fn a_false_candidate_cannot_be_removed_for_a_bogus_reason(which: Index, target: Index) {
        let Fixture { position, step, .. } = which.get(&FIXTURES);
        let bogus = *target.get(&true_and_false(position).1);
        prop_assume!(!step.remove.contains(&bogus));
        let mut step = step.clone();
        step.remove.push(bogus);
        if check(position, &step).is_ok() {
            // Then it was no bogus reason: the family really makes that removal.
            let real = all_steps(position, RuleSet::family(step.technique.family()));
            prop_assert!(real.iter().any(|real| real.remove.contains(&bogus)), "{step:?}");
        }
    }
}

#[test]
fn a_proof_does_not_carry_over_to_another_position() {
    for (one, other) in FIXTURES.iter().zip(FIXTURES.iter().skip(1)) {
        let borrowed = Deduction {
            proof: other.step.proof.clone(),
            technique: other.step.technique,
            ..one.step.clone()
        };
        assert!(check(&one.position, &borrowed).is_err(), "{borrowed:?}");
    }
}

#[test]
fn a_deadly_pattern_needs_uniqueness_to_have_been_shown() {
    for Fixture { position, step, .. } in FIXTURES.iter() {
        let verdict = check_deduction(position, step, Uniqueness::Unknown);
        let assumes = step.technique.family() == Family::Uniqueness;
        assert_eq!(verdict.err(), assumes.then_some(Refusal::UniquenessAssumed));
    }
}

#[test]
fn a_path_must_finish_and_tell_the_truth_about_its_outcome() {
    let mut path = WITH_GUESSES.clone();
    path.steps.pop();
    assert_eq!(check_path(&path, outcome), Err(PathRefusal::Unfinished));
    path.outcome = Outcome::Multiple;
    let refusal = check_path(&path, outcome).unwrap_err();
    assert_eq!(refusal.to_string(), "the outcome is solved, not multiple");
}

/// A forced move that has nothing to do with the pattern leaves the proof sound, but it is then a
/// chain that ends in a deadly pattern, and no longer what the name promises.
#[test]
fn a_uniqueness_pattern_admits_no_moves_but_its_own() {
    let mut lengthened = RuleSet::EMPTY;
    for Fixture { position, step, .. } in FIXTURES.iter() {
        let Proof::Derivation { cases, .. } = &step.proof else { continue };
        if step.technique.family() != Family::Uniqueness {
            continue;
        }
        let mut case = cases[0].clone();
        // A digit that is already placed is trivially forced again.
        case.moves.insert(
            0,
            Move::Forced { candidate: case.suppose, by: Constraint::Cell(case.suppose.cell) },
        );
        let remove = vec![case.suppose];
        let forged = Deduction {
            remove,
            proof: Proof::Derivation { split: None, cases: vec![case] },
            ..step.clone()
        };
        assert_eq!(check(position, &forged), Err(Refusal::WrongName(step.technique)));
        lengthened = lengthened.with(step.technique);
    }
    assert_eq!(lengthened, RuleSet::family(Family::Uniqueness));
}

/// The rectangle r1c1, r1c4, r2c4, r2c1 of 1 and 2, and these other cells, on an empty grid.
fn rectangle_among(cells: &[(&str, &str)]) -> (Position, Contradiction) {
    let corners = ["r1c1", "r1c4", "r2c4", "r2c1"].map(|cell| cell.parse::<Cell>().unwrap());
    let pair: DigitSet = "12".parse().unwrap();
    let mut position = starting_with("");
    for cell in Cell::all() {
        let named = cells.iter().find(|(name, _)| name.parse() == Ok(cell));
        let kept = named.map(|(_, digits)| digits.parse().unwrap());
        let kept = kept.unwrap_or(if corners.contains(&cell) { pair } else { DigitSet::ALL });
        (!kept).for_each(|digit| position.remove(Candidate::new(cell, digit)));
    }
    (position, Contradiction::Deadly(corners.map(|cell| (cell, pair)).into()))
}

#[test]
fn a_chain_into_a_rectangle_is_not_type_2_4_or_5() {
    use Technique::*;
    // Each supposition forces the one other cell, which then takes the roof's 3s away.
    let forgeries = [
        (UniqueRectangle2, [("r2c1", "123"), ("r2c4", "123"), ("r2c9", "34")], "4r9c9", "3r2c9"),
        (UniqueRectangle5, [("r1c4", "123"), ("r2c1", "123"), ("r2c5", "34")], "4r9c5", "3r2c5"),
        (UniqueRectangle4, [("r2c1", "123"), ("r2c4", "123"), ("r2c9", "13")], "1r2c1", "3r2c9"),
    ];
    for (technique, cells, suppose, forced) in forgeries {
        let (position, deadly) = rectangle_among(&cells);
        let [suppose, candidate]: [Candidate; 2] =
            [suppose, forced].map(|name| name.parse().unwrap());
        let moves = vec![Move::Forced { candidate, by: Constraint::Cell(candidate.cell) }];
        let cases = vec![Case { suppose, moves, contradiction: Some(deadly) }];
        let proof = Proof::Derivation { split: None, cases };
        let step = Deduction { technique, place: None, remove: vec![suppose], proof };
        assert_eq!(check(&position, &step), Err(Refusal::WrongName(technique)));
    }
}
