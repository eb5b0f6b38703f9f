//! The whole way to the solution: rules while they apply, and guesses where they stall.

use nineset_grid::{Candidate, Position};
use nineset_proof::{Family, Outcome, Path, RuleSet, Step, Technique};

use crate::prune::prune;
use crate::reasoner::{Reasoner, is_finished};
use crate::sink::Want;

/// Every step from `start` to its solution, simplest first, guessing only where `rules` stall.
///
/// With every rule on (uniqueness may be off), removals that no later step needs are left out.
/// Without exactly one solution, the path ends where the founding rules do.
///
/// ```
/// use nineset_grid::Position;
/// use nineset_proof::RuleSet;
/// use nineset_solver::{FAMOUS, path};
///
/// let escargot = Position::new(&FAMOUS[0].grid());
/// assert!(path(&escargot, RuleSet::BASICS).has_guess());
/// ```
pub fn path(start: &Position, rules: RuleSet) -> Path {
    path_with_progress(start, rules, &mut |_| {})
}

/// As [`path`], calling `progress` with a rising share from 0 to 1 as candidates go.
pub fn path_with_progress(start: &Position, rules: RuleSet, progress: &mut dyn FnMut(f32)) -> Path {
    let mut reasoner = Reasoner::new(start, rules);
    let mut walk = Walk { position: start.clone(), open_guesses: Vec::new() };
    let mut steps = Vec::with_capacity(81);
    let candidates_at_start = start.all_candidates().count().max(1);
    let mut fewest_candidates = candidates_at_start;
    while let Some(step) = walk.advance(&mut reasoner, steps.last()) {
        // Singles take no time worth reporting.
        if matches!(&step, Step::Deduce(deduction) if deduction.place.is_none()) {
            fewest_candidates = fewest_candidates.min(walk.position.all_candidates().count());
            progress(1.0 - fewest_candidates as f32 / candidates_at_start as f32);
        }
        steps.push(step);
    }
    let mut path = Path { start: start.clone(), outcome: reasoner.outcome, steps };
    let is_unlimited = (rules | RuleSet::family(Family::Uniqueness)) == RuleSet::ALL;
    if is_unlimited && path.outcome == Outcome::Solved && !path.has_guess() {
        prune(&mut path);
    }
    path
}

struct Walk {
    position: Position,
    open_guesses: Vec<(Candidate, Position)>,
}

impl Walk {
    fn advance(&mut self, reasoner: &mut Reasoner, last: Option<&Step>) -> Option<Step> {
        if let Some(Step::Contradiction(_)) = last {
            let (guess, before) = self.open_guesses.pop()?;
            self.position = before;
            self.position.remove(guess);
            return Some(Step::Backtrack(guess));
        }
        let may_fail = !self.open_guesses.is_empty() || reasoner.outcome == Outcome::None;
        if let Some(empty) = may_fail.then(|| self.position.contradiction()).flatten() {
            return Some(Step::Contradiction(empty));
        }
        if self.position.open().is_empty() {
            return None;
        }
        // Rules that leave one candidate in every cell have finished, even if they place none.
        let deduction = reasoner.next(&self.position, Want::Shortest).or_else(|| {
            let mut writer = is_finished(&self.position)
                .then(|| reasoner.using(Technique::NakedSingle.into()))?;
            writer.next(&self.position, Want::Any)
        });
        if let Some(deduction) = deduction {
            deduction.apply(&mut self.position);
            return Some(Step::Deduce(deduction));
        }
        let guess = self.guess().filter(|_| reasoner.outcome == Outcome::Solved)?;
        self.open_guesses.push((guess, self.position.clone()));
        self.position.place(guess);
        Some(Step::Guess(guess))
    }

    /// The lowest digit of the first cell with the fewest candidates.
    fn guess(&self) -> Option<Candidate> {
        let position = &self.position;
        let cell = position.open().min_by_key(|&cell| position.candidates(cell).len())?;
        Some(Candidate::new(cell, position.candidates(cell).first()?))
    }
}
