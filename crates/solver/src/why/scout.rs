//! Follows the plain path as far as a goal, and notes the removals that could serve it.

use nineset_grid::Position;
use nineset_proof::{Deduction, Goal, Level, RuleSet, Technique};

use crate::beam::Beam;
use crate::reasoner::Reasoner;

/// The most advanced steps in a shorter route. Each lists every step on offer, and an answer should
/// come at once.
const LONGEST_ROUTE: usize = 3;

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
    /// Steps that rule the goal's candidate out directly from somewhere along the path, or those of a
    /// shorter route to the goal's digit.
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
            let mut shortcut = if position == *start {
                found.refutation.clone()
            } else {
                refute(&mut unnested, &position)
            };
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
            if step.level() == Level::Monster && found.has_shortcut_within(step.size()) {
                break;
            }
            found.note_removals([step.clone()], &position);
            progress(1.0 - position.all_candidates().count() as f32 / candidates_at_start as f32);
        }
        step.apply(&mut position);
        found.path.push(step);
    }
    if matches!(goal, Goal::Place(_)) && goal.is_reached(&position) {
        found.shortcuts = short_route(start, goal, &found.path, &reasoner);
    }
    // The path's singles hide removals that could stand in for many of them.
    if !found.removals.is_empty() || matches!(goal, Goal::RuleOut(_)) {
        found.note_removals(founding.all(start), start);
    }
    found
}

/// The removals on a route to the goal with fewer advanced steps than `path`, and none of a higher level.
fn short_route(
    start: &Position,
    goal: Goal,
    path: &[Deduction],
    reasoner: &Reasoner,
) -> Vec<Sighting> {
    let advanced = path.iter().filter(|step| !RuleSet::BASICS.contains(step.technique));
    let Some(hardest) = advanced.clone().map(|step| step.technique).max() else {
        return Vec::new();
    };
    let of_its_level = RuleSet::up_to_level(hardest.level()) & RuleSet::PATTERNS;
    let reasoner = reasoner.narrowed(of_its_level | RuleSet::up_to(hardest));
    let most_steps = advanced.count().min(LONGEST_ROUTE);
    let beam = Beam { width: 1, most_steps, is_done: &|stall| goal.is_reached(stall) };
    let route = beam.search(start, &reasoner, &mut |_| {}).unwrap_or_default();

    let (mut founding, mut route) = (reasoner.narrowed(RuleSet::BASICS), route.into_iter());
    let (mut position, mut removals) = (start.clone(), Vec::new());
    while !goal.is_reached(&position)
        && let Some(step) = founding.next_on_path(&position).or_else(|| route.next())
    {
        let before = position.clone();
        step.apply(&mut position);
        removals.extend(step.place.is_none().then_some(Sighting { step, position: before }));
    }
    removals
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
        self.shortcuts.iter().any(|known| known.step.size() <= size)
    }
}
