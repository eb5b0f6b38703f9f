//! Follows the plain path as far as a goal, and notes the removals that could serve it.

use nineset_grid::Position;
use nineset_proof::{Deduction, Goal, Level, RuleSet, Technique};

use crate::reasoner::Reasoner;

/// A removal, and a position where it holds.
pub struct Sighting {
    pub step: Deduction,
    pub position: Position,
}

#[derive(Default)]
pub struct Findings {
    /// The path's steps, up to the goal or as far as they were followed.
    pub path: Vec<Deduction>,
    /// The path's removals, and those of the founding rules that it passed over.
    pub removals: Vec<Sighting>,
    /// Steps that rule the goal's candidate out directly, from somewhere along the path.
    pub shortcuts: Vec<Sighting>,
    /// The smallest step that does so from the start.
    pub refutation: Option<Deduction>,
}

pub fn scout(
    start: &Position,
    goal: Goal,
    mut reasoner: Reasoner,
    progress: &mut dyn FnMut(f32),
) -> Findings {
    let mut founding = reasoner.narrowed(RuleSet::BASICS - RuleSet::SINGLES);
    let mut unnested = reasoner.narrowed(RuleSet::up_to(Technique::Contradiction1));
    let refute = |reasoner: &mut Reasoner, position: &Position| match goal {
        Goal::RuleOut(target) => reasoner.removal_of(position, target),
        _ => None,
    };
    let mut found = Findings { refutation: refute(&mut unnested, start), ..Findings::default() };
    let mut position = start.clone();
    let mut nesting_tried = RuleSet::EMPTY;
    let candidates_at_start = start.all_candidates().count();
    while !goal.is_reached(&position) {
        let Some(step) = reasoner.next_on_path(&position) else { break };
        if RuleSet::BASICS.contains(step.technique) && step.place.is_none() {
            found.note_removals(founding.all(&position), &position);
        } else if step.place.is_none() {
            let mut shortcut = refute(&mut unnested, &position);
            if step.level() == Level::Monster
                && shortcut.is_none()
                && !nesting_tried.contains(step.technique)
            {
                nesting_tried = nesting_tried.with(step.technique);
                shortcut = refute(&mut reasoner.narrowed(step.technique.into()), &position);
            }
            found
                .shortcuts
                .extend(shortcut.map(|step| Sighting { step, position: position.clone() }));
            if step.level() == Level::Monster && found.has_shortcut_within(step.proof.size()) {
                break;
            }
            found.note_removals([step.clone()], &position);
            progress(1.0 - position.all_candidates().count() as f32 / candidates_at_start as f32);
        }
        step.apply(&mut position);
        found.path.push(step);
    }
    // The path's singles hide removals that could stand in for many of them.
    if !found.removals.is_empty() || matches!(goal, Goal::RuleOut(_)) {
        found.note_removals(founding.all(start), start);
    }
    found
}

impl Findings {
    fn note_removals(&mut self, steps: impl IntoIterator<Item = Deduction>, position: &Position) {
        for step in steps {
            if self.removals.iter().all(|known| known.step != step) {
                self.removals.push(Sighting { step, position: position.clone() });
            }
        }
    }

    fn has_shortcut_within(&self, size: usize) -> bool {
        self.shortcuts.iter().any(|known| known.step.proof.size() <= size)
    }
}
