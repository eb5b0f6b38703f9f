//! Turns a plan into steps that hold, each in the position that those before it leave.

use nineset_grid::{Candidate, Constraint, Position};
use nineset_proof::{Deduction, Goal, Proof, RuleSet, Technique};

use crate::reasoner::{holds, is_finished};

pub struct Replay<'a> {
    pub start: &'a Position,
    pub goal: Goal,
    pub rules: RuleSet,
}

impl Replay<'_> {
    /// The plan less every step that it can do without; `None` if it does not reach the goal.
    pub fn shortest(&self, plan: &[Deduction]) -> Option<Vec<Deduction>> {
        let run = self.trim(self.follow(plan, |_, _| {})?);
        // A pattern found late in the path may remove more here, and a reader would miss that.
        Some(self.follow(&run, widen).map_or(run, |widened| self.trim(widened)))
    }

    /// Works backwards, so that a step needed only by a needless one goes too.
    fn trim(&self, mut run: Vec<Deduction>) -> Vec<Deduction> {
        for index in (0..run.len()).rev() {
            if index < run.len() {
                let others = run[..index].iter().chain(&run[index + 1..]);
                run = self.follow(others, |_, _| {}).unwrap_or(run);
            }
        }
        run
    }

    /// Takes those of the steps that hold, each as `adjust` leaves it, until the goal is reached.
    fn follow<'a>(
        &self,
        plan: impl IntoIterator<Item = &'a Deduction>,
        adjust: fn(&Position, &mut Deduction),
    ) -> Option<Vec<Deduction>> {
        let (mut position, mut run) = (self.start.clone(), Vec::new());
        for planned in plan {
            let Some(mut step) = self.restate(&position, planned) else { continue };
            adjust(&position, &mut step);
            step.apply(&mut position);
            run.push(step);
            if self.goal.is_reached(&position) {
                return Some(run);
            }
        }
        None
    }

    /// The planned step as it stands in this position, if it holds here.
    fn restate(&self, position: &Position, planned: &Deduction) -> Option<Deduction> {
        if let Some(digit) = planned.place {
            return self.simplest_single(position, digit);
        }
        let mut step = planned.clone();
        step.remove.retain(|&candidate| position.has(candidate));
        holds(position, &step).then_some(step)
    }

    fn simplest_single(&self, position: &Position, digit: Candidate) -> Option<Deduction> {
        let [cell, row, column, block] = digit.constraints();
        let is_last_open = |house: &Constraint| (house.cells() & position.open()).len() == 1;
        let full_houses = [block, row, column].into_iter().filter(is_last_open);
        let mut singles = (full_houses.map(|house| (Technique::FullHouse, house)))
            .chain([block, row, column].map(|house| (Technique::HiddenSingle, house)))
            .chain([(Technique::NakedSingle, cell)]);
        let is_allowed = |technique| {
            self.rules.contains(technique)
                || technique == Technique::NakedSingle && is_finished(position)
        };
        let (technique, by) = singles
            .find(|&(technique, by)| position.options(by).eq([digit]) && is_allowed(technique))?;
        Some(Deduction { technique, place: Some(digit), remove: vec![], proof: Proof::Only(by) })
    }
}

/// Adds every other removal that the step's pattern makes.
fn widen(position: &Position, step: &mut Deduction) {
    if matches!(step.proof, Proof::Only(_) | Proof::Derivation { split: None, .. }) {
        return;
    }
    for candidate in position.all_candidates() {
        if !step.remove.contains(&candidate) {
            step.remove.push(candidate);
            if !holds(position, step) {
                step.remove.pop();
            }
        }
    }
    step.remove =
        position.all_candidates().filter(|candidate| step.remove.contains(candidate)).collect();
}
