//! The two ways in which a pattern is spoilt for a near miss. The finder confirms each.

use nineset_grid::{Candidate, Cell, CellSet, Constraint, Grid, House, Position};
use nineset_proof::{Deduction, Outcome, Technique};
use nineset_solver::{all_steps, outcome};

use crate::board::apart;
use crate::step::Pattern;

/// A position that would have a step, but for one candidate too many in one of its ingredients.
#[derive(Debug, Clone, PartialEq)]
pub struct ExtraCandidate {
    pub position: Position,
    pub spoiler: Candidate,
    pub spoilt: Constraint,
}

impl ExtraCandidate {
    /// Brings a candidate back, erasing the one digit that stands in its way if need be. The finder
    /// must make the step without that candidate, and none of it with.
    pub fn of(position: &Position, step: &Deduction, seed: u64) -> Option<Self> {
        let pattern = Pattern::of(position, step);
        let extras =
            pattern.ingredients.iter().flat_map(|&it| it.members().map(move |extra| (it, extra)));
        let mut extras = Vec::from_iter(extras.filter(|&(_, extra)| !position.has(extra)));
        fastrand::Rng::with_seed(seed).shuffle(&mut extras);
        let shares_an_effect = |other: &Deduction| match step.place {
            Some(_) => other.place == step.place,
            None => other.remove.iter().any(|gone| step.remove.contains(gone)),
        };
        let has_step = |position: &Position| {
            all_steps(position, step.technique.into()).iter().any(shares_an_effect)
        };
        extras.into_iter().find_map(|(spoilt, spoiler)| {
            let near = with_back(position, spoiler, step.place.is_none())?;
            let grown = pattern
                .ingredients
                .iter()
                .map(|&it| near.options(it).count() - position.options(it).count());
            let mut mended = near.clone();
            mended.remove(spoiler);
            let is_fair = grown.sum::<usize>() == 1
                && !step
                    .remove
                    .iter()
                    .any(|gone| gone.conflicts_with(spoiler) && gone.cell != spoiler.cell);
            // A full house wants a second gap, where the others want a second place.
            let is_mended = step.technique == Technique::FullHouse || has_step(&mended);
            (is_fair && is_mended && outcome(&near) == Outcome::Solved && !has_step(&near))
                .then_some(Self { position: near, spoiler, spoilt })
        })
    }
}

/// The position with this candidate. Singles are seen without notes, so for them nothing is struck.
fn with_back(position: &Position, extra: Candidate, has_notes: bool) -> Option<Position> {
    let grid = position.grid();
    let in_the_way = Vec::from_iter(grid.digits().filter(|&it| it.conflicts_with(extra)));
    if in_the_way.len() > 1 || grid[extra.cell] == Some(extra.digit) {
        return None;
    }
    let mut near = Position::new(&Grid::from_fn(|cell| {
        grid[cell].filter(|_| in_the_way.iter().all(|it| it.cell != cell))
    }));
    let is_kept =
        |&it: &Candidate| !has_notes || position.has(it) || it == extra || in_the_way.contains(&it);
    Vec::from_iter(near.all_candidates().filter(|it| !is_kept(it)))
        .into_iter()
        .for_each(|it| near.remove(it));
    Some(near)
}

/// A pattern whose last ingredient is swapped for a like one, which does not join the rest.
#[derive(Debug, Clone, PartialEq)]
pub struct BrokenLink {
    pub pattern: Pattern,
    /// Where the rest ends, and the candidate of the new ingredient that ought to see it.
    pub ends: [Candidate; 2],
    /// The cells on either side of the break that are joined to nothing.
    pub loose: CellSet,
}

impl BrokenLink {
    /// Whether the technique is a run of either-or pairs, each joined to the next.
    pub fn suits(technique: Technique) -> bool {
        use Technique::*;
        matches!(technique, XWing | Skyscraper | TwoStringKite | XyWing | WWing | XChain | XyChain)
    }

    pub fn of(position: &Position, step: &Deduction) -> Option<Self> {
        let real = Pattern::of(position, step);
        let (&last, rest) = real.ingredients.split_last()?;
        let before = *rest.last()?;
        let joined = |one, other| {
            let is_joined =
                |it: &Candidate| position.options(other).any(|to| to.conflicts_with(*it));
            Vec::from_iter(position.options(one).filter(is_joined))
        };
        // An X-wing's lines are joined at both ends.
        let joints = 1 + usize::from(step.technique == Technique::XWing);
        (joined(before, last).len() == joints).then_some(())?;
        let steps = all_steps(position, step.technique.into());
        let broken = look_alikes(position, last).into_iter().filter_map(|decoy| {
            let pattern = Pattern::made_of(position, [rest, &[decoy]].concat());
            let held = joined(before, decoy);
            let is_level =
                |&one: &Candidate| position.options(decoy).any(|other| miss(&[one, other]) == 0);
            let is_fair = held.len() + 1 == joints
                && held.iter().all(is_level)
                && rest.iter().all(|&it| it == before || joined(it, decoy).is_empty())
                && pattern.cells().len() == real.cells().len()
                && steps.iter().all(|it| Pattern::of(position, it).cells() != pattern.cells());
            is_fair.then_some(())?;
            let loose_in = |own| {
                let others = pattern.ingredients.iter().filter(move |&&other| other != own);
                let held = Vec::from_iter(others.flat_map(|&other| joined(own, other)));
                Vec::from_iter(position.options(own).filter(|it| !held.contains(it)))
            };
            let (anchors, strays) = (loose_in(before), loose_in(decoy));
            let pairs =
                anchors.iter().flat_map(|&one| strays.iter().map(move |&other| [one, other]));
            let ends = pairs.filter(|[one, other]| one.digit == other.digit).min_by_key(miss)?;
            let loose = anchors.iter().chain(&strays).map(|it| it.cell).collect();
            Some(Self { pattern, ends, loose })
        });
        broken.min_by_key(|it| miss(&it.ends))
    }
}

/// By how many lines two candidates fail to share one.
fn miss([one, other]: &[Candidate; 2]) -> usize {
    let [rows, columns] = apart(one.cell, other.cell);
    rows.min(columns)
}

/// Cells with the same two candidates, or houses of the same kind with two places for the digit.
fn look_alikes(position: &Position, ingredient: Constraint) -> Vec<Constraint> {
    let mut alike = match ingredient {
        Constraint::Cell(cell) => {
            let is_twin = |&it: &Cell| position.candidates(it) == position.candidates(cell);
            Vec::from_iter(position.open().filter(is_twin).map(Constraint::Cell))
        }
        Constraint::House(house, digit) => {
            let parallel = House::all().filter(|it| it.kind() == house.kind());
            Vec::from_iter(parallel.map(|it| Constraint::House(it, digit)))
        }
    };
    alike.retain(|&it| it != ingredient && position.options(it).count() == 2);
    alike
}
