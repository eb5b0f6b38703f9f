//! The rungs that are played by tapping.

use std::collections::BTreeSet;

use nineset_explain::{Catalogue, Mark, Role};
use nineset_grid::{Cell, CellSet};
use nineset_model::board::{BoardEvent, Input};
use nineset_model::learn::{
    BrokenLink, Climb, ExtraCandidate, Learner, MakeQuestions, Practise, Questions, Rung, UNITS,
    Worth,
};
use nineset_model::step::Pattern;
use nineset_model::{Job, Message};
use nineset_proof::{Technique, Uniqueness, check_deduction};
use nineset_solver::{all_steps, practice};

use crate::tab::Tab;

fn course() -> impl Iterator<Item = Technique> {
    UNITS.iter().flat_map(|unit| unit.lessons).filter_map(|lesson| lesson.technique())
}

impl Tab {
    fn on_rung(&mut self, technique: Technique, rung: Rung) {
        self.act(Message::Navigated(format!("practice={technique}&rung={}", rung as u8)));
    }

    #[track_caller]
    pub fn climb(&self) -> &Climb {
        self.practice.as_ref().unwrap().climb.as_ref().expect("no exercise was made")
    }

    /// Gives one more answer of this worth, by its cell if it has one.
    pub fn tap(&mut self, worth: Worth) -> Option<()> {
        let (climb, task) = (self.climb(), self.climb().task()?);
        let is_new = |&index: &usize| task.answers[index].worth == worth && !climb.has_given(index);
        let index = (0..task.answers.len()).find(is_new)?;
        self.act(match task.answers[index].cells.first() {
            Some(cell) => Practise::Input(Input::Board(BoardEvent::Pick { cell, extend: false })),
            None => Practise::Choose(index),
        });
        for said in [self.climb().reply(), self.climb().instruction()].into_iter().flatten() {
            Catalogue::english().check(said).unwrap();
        }
        Some(())
    }
}

#[test]
fn every_ladder_can_be_climbed_to_its_top() {
    for &technique in Technique::ALL {
        let (mut tab, rungs) = (Tab::new(), Rung::of(technique));
        assert_eq!(rungs.len(), if course().any(|it| it == technique) { 5 } else { 2 });
        for &rung in rungs.iter().filter(|&&rung| rung != Rung::InTheWild) {
            assert_eq!(Learner::load(tab.store()).rung(technique), rung, "{technique}");
            tab.on_rung(technique, rung);
            for count in 1..=rung.goal() {
                assert!(
                    tab.practice.as_ref().unwrap().climb.is_some()
                        && !tab.practice.as_ref().unwrap().is_over(),
                    "{technique} {rung:?}"
                );
                while tab.tap(Worth::Right).is_some() {}
                assert_eq!(tab.practice.as_ref().unwrap().passed, count, "{technique} {rung:?}");
                (count < rung.goal()).then(|| tab.act(Practise::Next));
            }
        }
        assert_eq!(Learner::load(tab.store()).rung(technique), Rung::InTheWild, "{technique}");
    }
}

#[test]
fn every_tap_is_answered_and_a_wrong_one_on_the_board() {
    for (technique, rung) in
        course().flat_map(|it| Rung::of(it)[..4].iter().map(move |&rung| (it, rung)))
    {
        for seed in 0..3 {
            let questions = MakeQuestions(technique, rung, seed).run(&mut |_| {});
            for task in questions.unwrap_or_else(|| panic!("{technique} {rung:?} {seed}")).tasks {
                assert!(
                    Cell::all().all(|cell| task.answers.iter().any(|it| it.cells.contains(cell)))
                );
                for answer in &task.answers {
                    Catalogue::english().check(&answer.reply.sentence).unwrap();
                    let is_drawn = !answer.reply.marks.is_empty() || answer.cells.is_empty();
                    assert!(
                        answer.worth != Worth::Wrong || is_drawn,
                        "{technique}: {}",
                        answer.reply.sentence
                    );
                }
            }
        }
    }
}

#[test]
fn the_same_candidates_fall_in_every_case() {
    for technique in course().skip(3) {
        let task =
            MakeQuestions(technique, Rung::WhyItWorks, 1).run(&mut |_| {}).unwrap().tasks.remove(0);
        let cases = task.answers.iter().filter(|it| it.worth == Worth::Right);
        let fallen = Vec::from_iter(cases.map(|case| {
            Vec::from_iter(
                case.reply
                    .marks
                    .iter()
                    .filter(|it| matches!(it, Mark::Candidates(_, Role::Removed))),
            )
        }));
        assert!(
            fallen.len() > 1 && fallen.iter().all(|it| !it.is_empty() && *it == fallen[0]),
            "{technique}"
        );
    }
}

#[test]
fn a_near_miss_fails_for_its_one_reason() {
    for technique in course().skip(1) {
        let mut checked = 0;
        for (seed, exercise) in (0..8).map(|seed| (seed, practice(technique, seed).unwrap())) {
            let Some(ExtraCandidate { mut position, spoiler, spoilt }) =
                ExtraCandidate::of(&exercise.position, &exercise.step, seed)
            else {
                continue;
            };
            let step = exercise.step;
            assert!(
                Pattern::of(&exercise.position, &step).ingredients.contains(&spoilt)
                    && spoilt.contains(spoiler)
            );
            assert!(
                check_deduction(&position, &step, Uniqueness::Shown).is_err(),
                "{technique} {seed}"
            );
            assert!(!all_steps(&position, technique.into()).contains(&step));
            position.remove(spoiler);
            assert_eq!(
                check_deduction(&position, &step, Uniqueness::Shown),
                Ok(()),
                "{technique} {seed}"
            );
            checked += 1;
        }
        assert!(checked > 1, "{technique}");
    }
}

#[test]
fn an_exercise_with_many_misses_does_not_count_and_a_reload_keeps_the_taps() {
    let mut tab = Tab::new();
    tab.on_rung(Technique::XWing, Rung::Pattern);
    for worth in [Worth::Wrong, Worth::Wrong, Worth::Right] {
        tab.tap(worth).unwrap();
    }
    let before = tab.climb().clone();
    tab.reload();
    assert_eq!(*tab.climb(), before);
    while tab.tap(Worth::Right).is_some() {}
    assert_eq!(tab.practice.as_ref().unwrap().passed, 0);
}

#[test]
fn a_broken_link_joins_nothing_and_the_finder_agrees() {
    for technique in course().filter(|&it| BrokenLink::suits(it)) {
        let examples = (0..200).map(|seed| practice(technique, seed).unwrap());
        let broken = examples.filter_map(|it| Some((BrokenLink::of(&it.position, &it.step)?, it)));
        let broken = Vec::from_iter(broken.take(3));
        assert_eq!(broken.len(), 3, "{technique}");
        for (BrokenLink { pattern, ends: [anchor, stray], loose }, example) in broken {
            let position = &example.position;
            assert!(anchor.digit == stray.digit && !anchor.cell.peers().contains(stray.cell));
            assert!(loose.contains(anchor.cell) && loose.contains(stray.cell), "{technique}");
            let mut found = all_steps(position, technique.into()).into_iter();
            assert!(found.all(|it| Pattern::of(position, &it).cells() != pattern.cells()));
        }
    }
}

#[test]
fn a_wrong_yes_or_no_does_not_count() {
    let mut tab = Tab::new();
    tab.on_rung(Technique::XWing, Rung::NearMisses);
    tab.tap(Worth::Wrong).unwrap();
    while tab.tap(Worth::Right).is_some() {}
    assert_eq!(tab.practice.as_ref().unwrap().passed, 0);
}

#[test]
fn a_single_ends_as_a_digit_and_may_lie_anywhere() {
    for rung in [Rung::WhyItWorks, Rung::WhatToLookFor, Rung::Pattern] {
        let (mut tab, mut blocks) = (Tab::new(), BTreeSet::new());
        tab.on_rung(Technique::HiddenSingle, rung);
        for _ in 0..20 {
            let before = tab.climb().view();
            while tab.tap(Worth::Right).is_some() {}
            let after = tab.climb().view();
            let filled =
                Vec::from_iter(Cell::all().filter(|&it| before[it].value != after[it].value));
            assert_eq!(filled.len(), 1, "{rung:?}");
            blocks.insert(filled[0].block().to_string());
            tab.act(Practise::Next);
        }
        assert!(blocks.len() > 5, "{rung:?} {blocks:?}");
    }
}

#[test]
fn the_task_stays_on_show_until_it_is_done() {
    let mut tab = Tab::new();
    tab.on_rung(Technique::XWing, Rung::Pattern);
    let task = tab.climb().instruction().unwrap().clone();
    for worth in [Worth::Right, Worth::Wrong, Worth::Right] {
        tab.tap(worth).unwrap();
        assert_eq!(tab.climb().instruction(), Some(&task));
    }
}

#[test]
fn a_wing_does_not_give_away_what_it_removes() {
    let mut tab = Tab::new();
    tab.on_rung(Technique::XyWing, Rung::Pattern);
    let most = |tab: &Tab| {
        let view = tab.climb().view();
        Cell::all().map(|it| view[it].slots.len()).max().unwrap()
    };
    assert_eq!(most(&tab), 2);
    (0..3).for_each(|_| tab.tap(Worth::Right).unwrap());
    assert!(most(&tab) > 2);
}

#[test]
fn the_x_wing_that_is_asked_for_is_the_only_one() {
    for seed in 0..60 {
        let questions = MakeQuestions(Technique::XWing, Rung::Pattern, seed).run(&mut |_| {});
        let Questions { diagram, .. } = questions.unwrap();
        let places: CellSet = Cell::all().filter(|&it| diagram.shows(it)).collect();
        let mut wings = 0;
        for [along, across] in [[Cell::row, Cell::column], [Cell::column, Cell::row]] {
            let line =
                |at| Vec::from_iter(places.filter(|&it| along(it).offset() == at).map(across));
            for (one, other) in (0..9).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let covered = places.filter(|&it| line(one).contains(&across(it))).count();
                wings +=
                    usize::from(line(one).len() == 2 && line(one) == line(other) && covered > 4);
            }
        }
        assert_eq!(wings, 1, "{seed}");
    }
}
