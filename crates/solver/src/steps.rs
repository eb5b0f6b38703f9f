//! Questions about one position.

use nineset_grid::Position;
use nineset_proof::{Deduction, Outcome, RuleSet, Technique};

use crate::reasoner::Reasoner;
use crate::sink::Want;

/// How many solutions the position has.
pub fn outcome(position: &Position) -> Outcome {
    match nineset_search::count(position, 2) {
        0 => Outcome::None,
        1 => Outcome::Solved,
        _ => Outcome::Multiple,
    }
}

/// The next step: a use of the simplest of `rules` that has one, and if possible a use that leads
/// to a placement. A set of one rule steps through that rule.
///
/// ```
/// use nineset_grid::Position;
/// use nineset_proof::Technique;
/// use nineset_solver::hint;
///
/// // Row 1 is full but for its first box, so its 1, 2 and 3 lie there.
/// let position = Position::new(&format!("...456789{}", ".".repeat(72)).parse()?);
/// let step = hint(&position, Technique::Claiming.into()).unwrap();
/// assert!(step.remove.contains(&"1r2c1".parse()?));
/// assert!(hint(&position, Technique::NakedSingle.into()).is_none());
/// # Ok::<(), nineset_grid::ParseError>(())
/// ```
pub fn hint(position: &Position, rules: RuleSet) -> Option<Deduction> {
    Reasoner::new(position, rules).next(position, Want::Helpful)
}

/// The steps that `rules` offer here, simplest first: enough to cover every removal that they can
/// make.
pub fn all_steps(position: &Position, rules: RuleSet) -> Vec<Deduction> {
    let mut listed: Vec<Deduction> = Vec::new();
    for step in Reasoner::new(position, rules).all(position) {
        let repeats = |simpler: &Deduction| {
            simpler.place == step.place
                && simpler.technique.family() == step.technique.family()
                && step.remove.iter().all(|removed| simpler.remove.contains(removed))
        };
        if !(is_general_form(step.technique) && listed.iter().any(repeats)) {
            listed.push(step);
        }
    }
    listed
}

/// Whether the technique also finds the simpler patterns of its family, under a less apt name.
fn is_general_form(technique: Technique) -> bool {
    use Technique::*;
    matches!(
        technique,
        TurbotFish
            | Medusa
            | AlternatingChain
            | GroupedChain
            | AlsChain
            | Msls
            | TridagonChain
            | Contradiction2
            | Contradiction3
    )
}

/// The position where `rules` stall.
///
/// Without exactly one solution, uniqueness, forcing chains and contradiction are left out; with
/// none, it stops at the first empty cell or house.
pub fn reduce(position: &Position, rules: RuleSet) -> Position {
    Reasoner::lenient(position, rules).reduce(position)
}
