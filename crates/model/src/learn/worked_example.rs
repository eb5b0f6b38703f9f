//! A technique's lesson in pictures: only what matters, lying the way that the words have it, with each
//! word shown before the reasoning uses it.

use nineset_explain::{Frame, Mark, Role, message};
use nineset_grid::{CellSet, HouseKind};
use nineset_proof::{Deduction, Proof, Technique};
use nineset_solver::{Exercise, practice};

use super::diagram::Diagram;
use super::examples::Example;
use super::judge::explain_checked;
use super::syllabus;
use crate::advice::clues;
use crate::step::{Pattern, frame};

/// Positions to try for one that lies the right way. One in four does.
const TRIES: u64 = 40;

pub fn of(technique: Technique, number: u64) -> Option<Example> {
    let exercise = upright(technique, number)?;
    let (position, step) = (exercise.position, exercise.step);
    let pattern = Pattern::of(&position, &step);
    let mut explanation = explain_checked(&position, step.clone())?;
    // Where the pattern's parts are named, they take the place of the second clue.
    let words = words_shown(&step, &pattern);
    let clues = clues(&position, &step).into_iter().flatten();
    let opening = clues.take(if words.is_empty() { 2 } else { 1 }).chain(words);
    explanation.frames.splice(..0, opening);
    let diagram = Diagram::for_finding(&position, &step, &pattern);
    Some(Example { position, diagram, explanation })
}

pub fn upright(technique: Technique, number: u64) -> Option<Exercise> {
    let is_taught = syllabus::techniques().any(|it| it == technique);
    let seeds = (0..TRIES)
        .map(|attempt| if is_taught { number.wrapping_mul(TRIES) + attempt } else { number });
    let mut found = seeds.map_while(|seed| practice(technique, seed));
    found.find(|it| is_upright(&it.step, &Pattern::of(&it.position, &it.step)))
}

/// The lessons speak of a fish's rows, and of a skyscraper's feet and tops.
pub fn is_upright(step: &Deduction, pattern: &Pattern) -> bool {
    let stands_on = |kind| pattern.houses().iter().all(|house| house.kind() == kind);
    let lowest = |cells: CellSet| cells.last().map(|cell| cell.row().offset());
    match step.technique {
        Technique::XWing | Technique::Swordfish => stands_on(HouseKind::Row),
        Technique::Skyscraper => {
            let tops = ends(step, pattern);
            stands_on(HouseKind::Column) && lowest(tops) < lowest(pattern.cells() - tops)
        }
        _ => true,
    }
}

/// The cells that do the removing: a chain's two ends, or all of a wing but its pivot.
fn ends(step: &Deduction, pattern: &Pattern) -> CellSet {
    match (&step.proof, pattern.hub()) {
        (Proof::Chain(links), _) => links
            .first()
            .zip(links.last())
            .map_or(CellSet::EMPTY, |(first, last)| first.from.cells | last.to.cells),
        (_, Some(hub)) => pattern.cells().without(hub),
        _ => CellSet::EMPTY,
    }
}

fn words_shown(step: &Deduction, pattern: &Pattern) -> Vec<Frame> {
    use Technique::*;
    let (middle, outer) = match step.technique {
        Skyscraper => (message!("example-feet"), message!("example-tops")),
        TwoStringKite => (message!("example-knot"), message!("example-loose-ends")),
        XyWing | XyzWing => (message!("example-pivot"), message!("example-pincers")),
        WWing => (message!("example-bridge"), message!("example-twins")),
        XChain | XyChain | AlternatingChain => {
            (message!("example-chain-middle"), message!("example-chain-ends"))
        }
        _ => return Vec::new(),
    };
    let ends = ends(step, pattern);
    let inner = Mark::Cells(pattern.cells() - ends, Role::Base);
    let sights = step
        .remove
        .iter()
        .take(1)
        .flat_map(|gone| (ends & gone.cell.peers()).map(|end| Mark::Sight(end, gone.cell)));
    let (ends, target) = (
        Mark::Cells(ends, Role::Cover),
        step.remove.iter().take(1).map(|gone| Mark::Cells(CellSet::of(gone.cell), Role::Fin)),
    );
    let seeing = message!("example-sees-both");
    let mut frames = vec![frame(middle, [inner]), frame(outer, [inner, ends])];
    let sights = Vec::from_iter(sights);
    frames.extend(
        (sights.len() > 1).then(|| frame(seeing, [ends].into_iter().chain(target).chain(sights))),
    );
    frames
}
