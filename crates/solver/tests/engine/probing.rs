//! Every pattern rule at every position of some solves, whether or not it is the simplest there.

use nineset_proof::{Level, RuleSet, Technique, Uniqueness, check_deduction};
use nineset_solver::{all_steps, path, practice};

use crate::{generated, solution};

#[test]
fn every_pattern_found_anywhere_is_accepted_and_sound() {
    use Technique::*;
    let seldom = [
        UniqueRectangle5,
        AvoidableRectangle1,
        AvoidableRectangle2,
        UniqueLoop,
        BugPlusOne,
        RemotePair,
        UniqueRectangle6,
        Purge8,
        Isolate8,
    ];
    let seldom = seldom.map(|technique| practice(technique, 0).unwrap().position);
    let everyday = (0..5).map(|seed| generated(Level::Expert, seed));

    let mut unexercised = RuleSet::PATTERNS;
    for start in everyday.chain(seldom) {
        let solution = solution(&start);
        for position in path(&start, RuleSet::ALL).positions() {
            for step in RuleSet::PATTERNS.iter().flat_map(|rule| all_steps(&position, rule.into()))
            {
                let verdict = check_deduction(&position, &step, Uniqueness::Shown);
                assert_eq!(verdict, Ok(()), "{step:?} in {position:?}");
                assert!(step.remove.iter().all(|c| solution[c.cell] != Some(c.digit)));
                assert!(step.place.iter().all(|c| solution[c.cell] == Some(c.digit)));
                unexercised = unexercised.without(step.technique);
            }
        }
    }
    assert_eq!(unexercised, RuleSet::EMPTY);
}
