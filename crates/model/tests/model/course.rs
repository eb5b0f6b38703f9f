//! The course as a player meets it, without a screen.

use nineset_explain::Mark;
use nineset_game::{Record, Store};
use nineset_grid::Position;
use nineset_model::learn::{
    CourseRecord, EarlyPractice, Learner, LessonSummary, ListLessons, MakeLesson, Next, Reason,
    Subject, UNITS,
};
use nineset_model::new_game::MakePuzzleFor;
use nineset_model::{DialogKind, Job, Message, Screen};
use nineset_proof::RuleSet;
use nineset_proof::Technique::{self, *};

use crate::player::DAY;
use crate::tab::Tab;

fn subject(id: &str) -> Subject {
    Subject::from_id(id).unwrap()
}

fn solve_on(learner: &mut Learner, technique: Technique, day: u32) {
    learner.solve(technique, u64::from(day) * DAY, day);
}

fn reason_on(learner: &Learner, day: u32) -> (&'static str, Reason) {
    learner.next(day).map(|next| (next.subject.id(), next.reason)).unwrap()
}

#[test]
fn doing_the_next_thing_walks_the_whole_course_and_then_the_rest() {
    let (mut learner, mut met) = (Learner::default(), Vec::new());
    while let Some(Next { subject, practise, reason, .. }) = learner.next(1) {
        match practise {
            Some(technique) => solve_on(&mut learner, technique, 1),
            None if reason == Reason::Course => met.push(subject),
            None => assert_eq!(learner.progress(), (met.len(), met.len())),
        }
        learner.read(subject);
    }
    assert_eq!(met, UNITS.map(|unit| unit.lessons).concat());
    assert!(learner.is_done(subject("death-blossom")));
}

#[test]
fn the_course_goes_on_from_the_ladder_that_was_climbed_last() {
    let mut learner = Learner::default();
    (0..Learner::GOAL).for_each(|_| solve_on(&mut learner, XChain, 1));
    assert_eq!(reason_on(&learner, 1), ("xy-chain", Reason::Course));
    (0..Learner::GOAL).for_each(|_| solve_on(&mut learner, Pointing, 2));
    assert_eq!(reason_on(&learner, 2), ("claiming", Reason::Course));
}

#[test]
fn a_missed_technique_comes_back_after_one_three_and_seven_days() {
    let mut learner = Learner::default();
    learner.miss(XWing, 10 * DAY, 10);
    solve_on(&mut learner, XWing, 10);
    let mut due = Vec::new();
    for day in 10..60 {
        if reason_on(&learner, day) == ("x-wing", Reason::Missed) {
            assert_eq!(learner.next(day).unwrap().practise, Some(XWing));
            due.push(day);
            solve_on(&mut learner, XWing, day);
        }
    }
    assert_eq!(due, [11, 14, 21]);
}

#[test]
fn stalls_and_hints_come_before_the_course_until_they_are_practised() {
    let mut learner = Learner::default();
    learner.evidence.hinted_at.push((Pointing, 5 * DAY));
    learner.evidence.stalled.push((Skyscraper, 1));
    assert_eq!(reason_on(&learner, 6), ("skyscraper", Reason::Stalled));
    assert_eq!(learner.next(6).unwrap().practise, None, "its lesson is unread");
    solve_on(&mut learner, Skyscraper, 6);
    assert_eq!(reason_on(&learner, 6), ("pointing", Reason::Hinted));
    solve_on(&mut learner, Pointing, 6);
    assert_eq!(reason_on(&learner, 6), ("rules", Reason::Course));

    learner.evidence.hinted_at.push((Pointing, 7 * DAY));
    assert_eq!(reason_on(&learner, 7), ("pointing", Reason::Hinted));
    learner.evidence.stalled.push((Skyscraper, 2));
    assert_eq!(reason_on(&learner, 7), ("skyscraper", Reason::Stalled));
}

#[test]
fn what_a_player_finds_in_games_is_not_taught_again() {
    let mut learner = Learner::default();
    learner.evidence.found.extend([FullHouse, HiddenSingle, NakedSingle].map(|single| (single, 3)));
    learner.evidence.hinted_at.push((HiddenSingle, DAY));
    assert_eq!(reason_on(&learner, 1), ("snyder-notes", Reason::Course));
}

#[test]
fn two_devices_join_without_losing_either() {
    let (mut here, mut there) = (Learner::default(), Learner::default());
    here.read(subject("links"));
    (0..3).for_each(|_| solve_on(&mut here, XWing, 1));
    there.read(subject("rules"));
    there.miss(XWing, 2 * DAY, 2);
    for (one, other) in [(&here, &there), (&there, &here)] {
        let both =
            Learner { record: one.record.clone().join(other.record.clone()), ..Learner::default() };
        assert_eq!((both.solved(XWing), both.progress().0), (3, 2));
        assert_eq!(reason_on(&both, 3), ("x-wing", Reason::Missed));
    }
}

#[test]
fn the_first_version_of_the_record_still_reads() {
    let frozen = b"\x01\x05rules\x01\x06x-wing\x09\x07\x02\x00\x01\x05\x00";
    let record = CourseRecord::from_stored(1, frozen).unwrap();
    assert_eq!((CourseRecord::VERSION, record.to_stored()), (1, frozen.to_vec()));
    let learner = Learner { record, ..Learner::default() };
    assert!(learner.is_done(subject("rules")) && learner.solved(XWing) == 2);
    assert_eq!([4, 5].map(|day| reason_on(&learner, day).1), [Reason::Course, Reason::Missed]);
}

#[test]
fn exercises_solved_before_there_was_a_course_still_count() {
    let store = Store::in_memory();
    let earlier = EarlyPractice::from_stored(1, b"\x01\x06x-wing\x04").unwrap();
    store.save("", &earlier).unwrap();
    let mut learner = Learner::load(&store);
    solve_on(&mut learner, XWing, 1);
    learner.save(&store).unwrap();
    assert_eq!(
        Learner::load(&store).standing(subject("x-wing")).unwrap().to_string(),
        "Learnt, 5 solved"
    );
}

fn reference() -> Vec<LessonSummary> {
    ListLessons.run(&mut |_| {})
}

#[test]
fn the_reference_has_each_technique_once_and_can_be_searched() {
    let entries = reference();
    let mut taught: Vec<_> = entries.iter().flat_map(|entry| entry.subject.techniques()).collect();
    assert_eq!(taught.len(), Technique::ALL.len());
    taught.sort();
    taught.dedup();
    assert_eq!(taught.len(), Technique::ALL.len());
    for LessonSummary { subject, idea } in &entries {
        assert!(
            idea.to_string().ends_with('.') && Subject::from_id(subject.id()) == Some(*subject)
        );
    }
    let search = |query| -> Vec<&str> {
        entries
            .iter()
            .filter(|entry| entry.matches(query, nineset_explain::Catalogue::english()))
            .map(|entry| entry.subject.id())
            .collect()
    };
    assert_eq!(search("Sashimi XWing"), ["sashimi-x-wing"]);
    assert_eq!(search("“sashimi” x–wing"), ["sashimi-x-wing"]);
    assert!(search("数").is_empty());
    assert_eq!(search("purge-7"), ["large-sets"]);
    assert!(search("shadow").contains(&"claiming") && search("zebra").is_empty());
}

#[test]
fn every_lesson_on_no_one_technique_has_a_true_example() {
    for LessonSummary { subject, .. } in
        reference().into_iter().filter(|e| e.subject.technique().is_none())
    {
        for number in 0..2 {
            let page = MakeLesson(subject, number).run(&mut |_| {}).unwrap();
            let heading = subject
                .technique()
                .map_or_else(|| subject.title(), nineset_explain::technique_title);
            assert_eq!(page.lesson.title.to_string(), heading.to_string());
            let frames = page.example.explanation.frames;
            assert!(frames.len() > 1, "{subject:?}");
            let scanned = Position::new(&page.example.position.grid());
            for mark in frames.iter().flat_map(|frame| &frame.marks) {
                if let (Mark::Candidates(group, _), Subject::Foundation(_)) = (mark, subject) {
                    assert!(group.candidates().all(|c| scanned.has(c)), "{subject:?}");
                }
            }
        }
    }
}

#[test]
fn a_puzzle_asked_for_by_technique_needs_it() {
    let mut tab = Tab::new();
    tab.act(DialogKind::NewGame);
    tab.act(Message::MakePuzzleFor(XWing));
    assert_eq!(tab.title().unwrap().to_string(), "X-wing puzzle");
    let givens = tab.game.puzzle.givens;
    let path = nineset_solver::path(&Position::new(&givens), RuleSet::ALL);
    assert!(path.deductions().any(|step| step.technique == XWing));
    assert_eq!(MakePuzzleFor(Purge5, 3).run(&mut |_| {}), None);
}

#[test]
fn every_technique_has_a_lesson_with_an_example() {
    let mut tab = Tab::new();
    for id in Technique::ALL.iter().map(|technique| technique.id()) {
        tab.act(Message::Navigated(format!("learn={id}")));
        let Screen::Lesson(lesson) = &tab.screen else { panic!("{id} has no lesson") };
        let (_, page) = lesson.page.as_ref().unwrap();
        assert!(page.example.explanation.frames.len() > 1, "{id}");
        assert!(
            id != "purge-8"
                || page
                    .note
                    .as_ref()
                    .unwrap()
                    .to_string()
                    .contains("always finds the same removals")
        );
    }
    tab.act(Message::Navigated("learn=no-such-thing".into()));
    assert!(matches!(tab.screen, Screen::Course { .. }));
}
