use nineset_grid::{Candidate, Cell, Position};
use nineset_proof::{Goal, Level, PathRefusal, Reason, Refusal, RuleSet, Technique, check_reason};
use nineset_solver::{FAMOUS, Unanswered, all_steps, outcome, path, why, why_with_progress};

use crate::{fixtures, generated, solution, starting_with};

/// A reason that the checker accepts, and that keeps to its rules.
fn checked(start: &Position, goal: Goal, rules: RuleSet) -> Reason {
    let reason = why(start, goal, rules).unwrap_or_else(|why| panic!("{start:?} {goal:?}: {why}"));
    assert_eq!(check_reason(&reason, outcome), Ok(()), "{reason:?}");
    assert!(reason.steps.iter().all(|step| rules.contains(step.technique)), "{reason:?}");
    reason
}

fn false_candidates(position: &Position) -> Vec<Candidate> {
    let solution = solution(position);
    position.all_candidates().filter(|c| solution[c.cell] != Some(c.digit)).collect()
}

#[test]
fn where_singles_suffice_it_takes_under_45_percent_of_the_path() {
    let (mut reasoned, mut walked) = (0, 0);
    for start in (0..12).map(|seed| generated(Level::Easy, seed)) {
        for (number, step) in (1..).zip(path(&start, RuleSet::ALL).deductions()) {
            let reason = checked(&start, Goal::Place(step.place.unwrap().cell), RuleSet::ALL);
            assert!(reason.steps.iter().all(|step| step.place.is_some()));
            (reasoned, walked) = (reasoned + reason.steps.len(), walked + number);
        }
    }
    assert!(reasoned * 100 <= walked * 45, "{reasoned} of {walked}");
}

#[test]
fn every_step_of_a_reason_is_needed() {
    for level in [Level::Medium, Level::Hard, Level::Expert, Level::Extreme] {
        let start = generated(level, 1);
        let places = start.open().step_by(9).map(Goal::Place);
        for goal in
            places.chain(false_candidates(&start).into_iter().step_by(30).map(Goal::RuleOut))
        {
            let reason = checked(&start, goal, RuleSet::ALL);
            for index in 0..reason.steps.len() {
                let mut shorter = reason.clone();
                shorter.steps.remove(index);
                assert!(check_reason(&shorter, outcome).is_err(), "{reason:?}");
            }
        }
    }
}

#[test]
fn every_technique_can_serve_in_a_position_with_struck_candidates() {
    for fixture in fixtures::all().iter().filter(|fixture| fixture.step.level() < Level::Monster) {
        let step = &fixture.step;
        let goal = step
            .place
            .map_or_else(|| Goal::RuleOut(step.remove[0]), |digit| Goal::Place(digit.cell));
        let reason = checked(&fixture.position, goal, step.technique.into());
        assert!(step.place.is_some() || reason.size() <= step.proof.size(), "{}", step.technique);
    }
}

#[test]
fn a_digit_is_ruled_out_by_the_shorter_of_a_refutation_and_a_run() {
    let (mut by_refutation, mut by_run) = (0, 0);
    for start in [generated(Level::Easy, 2), generated(Level::Hard, 2)] {
        let refutations = all_steps(&start, Technique::Contradiction1.into());
        for target in false_candidates(&start).into_iter().step_by(3) {
            let reason = checked(&start, Goal::RuleOut(target), RuleSet::ALL);
            let run = checked(&start, Goal::RuleOut(target), RuleSet::PATTERNS);
            let direct = refutations.iter().find(|step| step.remove == [target]);
            assert!(reason.size() <= run.size(), "{reason:?}");
            assert!(direct.is_none_or(|direct| reason.size() <= direct.proof.size()), "{reason:?}");
            by_refutation += usize::from(reason.size() < run.size());
            by_run += usize::from(direct.is_some() && reason == run);
        }
    }
    assert!(by_refutation > 0 && by_run > 0, "{by_refutation}, {by_run}");
}

#[test]
fn a_monster_is_answered_with_progress() {
    let start = Position::new(&FAMOUS[0].grid());
    let mut shares = Vec::new();
    let goal = Goal::Place("r5c4".parse().unwrap());
    let reason = why_with_progress(&start, goal, RuleSet::ALL, &mut |share| shares.push(share));
    assert_eq!(check_reason(&reason.unwrap(), outcome), Ok(()));
    assert!(shares.len() > 3 && shares.is_sorted());
    for target in false_candidates(&start).into_iter().step_by(70) {
        checked(&start, Goal::RuleOut(target), RuleSet::ALL);
    }
}

#[test]
fn what_the_position_already_shows_takes_no_step() {
    let mut start = generated(Level::Medium, 3);
    let given = start.givens().digits().next().unwrap();
    let peer = (given.cell.peers() & start.open()).first().unwrap();
    let struck = false_candidates(&start)[0];
    start.remove(struck);
    let entry = solution(&start).digits().filter(|digit| start.has(*digit)).last().unwrap();
    start.place(entry);
    let other_digit = (!start.possible_digits(given.cell)).first().unwrap();
    for goal in [
        Goal::Place(given.cell),
        Goal::Place(entry.cell),
        Goal::RuleOut(Candidate::new(peer, given.digit)),
        Goal::RuleOut(Candidate::new(given.cell, other_digit)),
        Goal::RuleOut(struck),
    ] {
        assert_eq!(checked(&start, goal, RuleSet::ALL), Reason::new(start.clone(), goal, vec![]));
    }
}

#[test]
fn a_true_digit_is_never_ruled_out() {
    let start = generated(Level::Medium, 3);
    for digit in solution(&start).digits() {
        assert_eq!(why(&start, Goal::RuleOut(digit), RuleSet::ALL), Err(Unanswered::TrueDigit));
    }
}

#[test]
fn a_wrong_entry_is_taken_back_when_it_is_asked_about() {
    let mut sound = generated(Level::Medium, 3);
    let wrong = false_candidates(&sound)[0];
    sound.remove(false_candidates(&sound).into_iter().rfind(|c| !c.conflicts_with(wrong)).unwrap());
    let mut slipped = sound.clone();
    slipped.place(wrong);
    for goal in [Goal::RuleOut(wrong), Goal::Place(wrong.cell)] {
        assert_eq!(checked(&slipped, goal, RuleSet::ALL), checked(&sound, goal, RuleSet::ALL));
    }
    let elsewhere = Goal::Place(slipped.open().first().unwrap());
    assert_eq!(why(&slipped, elsewhere, RuleSet::ALL), Err(Unanswered::NoSolution));
}

#[test]
fn with_several_solutions_it_shows_only_what_holds_in_all() {
    let start = starting_with("12345678");
    let place = |cell: &str| Goal::Place(cell.parse().unwrap());
    assert_eq!(checked(&start, place("r1c9"), RuleSet::ALL).steps.len(), 1);
    assert_eq!(checked(&start, Goal::RuleOut("9r5c9".parse().unwrap()), RuleSet::ALL).size(), 1);
    assert_eq!(why(&start, place("r5c5"), RuleSet::ALL), Err(Unanswered::SeveralSolutions));
    for candidate in start.options("r5c5".parse().unwrap()) {
        let answer = why(&start, Goal::RuleOut(candidate), RuleSet::ALL);
        assert_eq!(answer, Err(Unanswered::SeveralSolutions));
    }
}

#[test]
fn limited_rules_answer_for_just_the_cells_that_their_path_reaches() {
    let start = generated(Level::Medium, 1);
    for rules in
        ["full-house", "naked-single", "hidden-single", "singles", "purge", "isolate", "pointing"]
    {
        let rules = rules.parse().unwrap();
        let reached = nineset_solver::reduce(&start, rules).filled();
        for cell in start.open().step_by(3) {
            if reached.contains(cell) {
                checked(&start, Goal::Place(cell), rules);
            } else {
                assert_eq!(why(&start, Goal::Place(cell), rules), Err(Unanswered::Stalled));
            }
        }
    }
}

#[test]
fn the_checker_holds_a_reason_to_its_goal() {
    let start = generated(Level::Easy, 1);
    let reasons = start.open().map(|cell| checked(&start, Goal::Place(cell), RuleSet::ALL));
    let reason = reasons.max_by_key(Reason::size).unwrap();
    let aimed_at =
        |goal| check_reason(&Reason::new(start.clone(), goal, reason.steps.clone()), outcome);

    let mut short = reason.clone();
    let placed = short.steps.pop().unwrap().place.unwrap();
    assert_eq!(check_reason(&short, outcome), Err(PathRefusal::ShortOfGoal(reason.goal)));
    assert_eq!(
        aimed_at(Goal::RuleOut(placed)),
        Err(PathRefusal::ShortOfGoal(Goal::RuleOut(placed)))
    );
    let first: Cell = reason.steps[0].place.unwrap().cell;
    assert_eq!(
        aimed_at(Goal::Place(first)),
        Err(PathRefusal::Step { number: 2, why: Refusal::PastGoal })
    );
}
