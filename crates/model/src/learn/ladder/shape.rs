//! The third rung: tap the pattern's cells, and then what it removes.

use nineset_explain::{Frame, Mark, Role, Sentence, message};
use nineset_grid::{Candidate, Cell, CellSet, Constraint, DigitSet, Grid, House, Position};
use nineset_proof::{Family, Proof, Technique};
use nineset_solver::all_steps;

use super::cases::{self, Case};
use super::{Answer, Diagram, Example, Questions, Task, Worth, ingredients, link_by_link};
use crate::advice::clues;
use crate::learn::syllabus;
use crate::review::singles;
use crate::step::{Pattern, frame};

pub fn questions(example: &Example) -> Option<Questions> {
    let Example { position, step, pattern, .. } = example;
    let first = match (&step.proof, step.technique.family()) {
        _ if !pattern.is_whole => None,
        (Proof::Chain(links), Family::Chains) => Some(link_by_link::tasks(example, links)),
        _ => Some(vec![cells_of(example)?]),
    };
    let diagram = if first.is_some() { example.diagram() } else { Diagram::whole(position, true) };
    let last = match step.place {
        Some(placed) => digit_of(example, placed)?,
        None => removals(example, first.is_some()),
    };
    let tasks = Vec::from_iter(first.into_iter().flatten().chain([last]));
    Some(Questions { diagram, tasks, ending: example.conclusion() })
}

/// `None` if the board shows another use too, which it would be unfair to refuse.
fn cells_of(example: &Example) -> Option<Task> {
    let Example { position, step, pattern, .. } = example;
    let (cells, technique, [look, clue]) =
        (pattern.cells(), step.technique, clues(position, step)?);
    let is_single = step.place.is_some();
    let is_taught =
        syllabus::techniques().any(|it| it == technique) && technique.family() != Family::Colouring;
    let diagram = example.diagram();
    let is_rival = |(other, digits): (CellSet, DigitSet)| {
        let is_in_view = match pattern.digits().single().filter(|_| !is_single) {
            Some(digit) => digits.single() == Some(digit),
            None if is_single => look_area(&look).is_some_and(|it| other.is_within(it.cells())),
            None => other.into_iter().all(|cell| diagram.shows(cell)),
        };
        is_in_view && other != cells
    };
    if is_taught && uses(position, technique).any(is_rival) {
        return None;
    }
    let task = message!("ladder-tap-pattern", technique, count = cells.len());
    // A rarer pattern may have rivals, so its clue says which one is meant.
    let lead = if is_taught { look } else { clue };
    let prompt = Frame { sentence: Sentence::sentences([lead.sentence, task]), ..lead };
    let right = |cell| {
        Answer::right(
            CellSet::of(cell),
            message!("ladder-yes"),
            vec![Mark::Cells(CellSet::of(cell), Role::Placed)],
        )
    };
    let area = look_area(&prompt);
    Some(Task::new(prompt, cells.map(right).collect(), |cell| match area {
        Some(house) if !house.cells().contains(cell) && is_taught => {
            Answer::refused(cell, message!("ladder-outside", house))
        }
        _ => no_part(example, cell),
    }))
}

/// The cells and the digits of the technique's uses. Of two that remove the same the finder lists
/// only its first, so it is also asked of the board mirrored and turned round.
fn uses(position: &Position, technique: Technique) -> impl Iterator<Item = (CellSet, DigitSet)> {
    let moves: [fn(usize) -> usize; 3] = [|it| it, |it| it % 9 * 9 + it / 9, |it| 80 - it];
    moves.into_iter().flat_map(move |to| {
        let moved = move |cell: Cell| Cell::at(to(cell.index()));
        let mut seen = Position::new(&Grid::from_fn(|cell| position.value(moved(cell))));
        for Candidate { cell, digit } in position.struck() {
            seen.remove(Candidate::new(moved(cell), digit));
        }
        all_steps(&seen, technique.into()).into_iter().map(move |step| {
            let pattern = Pattern::of(&seen, &step);
            (pattern.cells().map(moved).collect(), pattern.digits())
        })
    })
}

fn look_area(look: &Frame) -> Option<House> {
    look.marks
        .iter()
        .find_map(|&it| if let Mark::House(house, _) = it { Some(house) } else { None })
}

/// Why a cell is no part of the pattern.
fn no_part(Example { position, step, pattern, .. }: &Example, cell: Cell) -> Answer {
    let size = |&it: &Constraint| position.options(it).count();
    let most = pattern.ingredients.iter().map(size).max().unwrap_or(0);
    let refused = |sentence| Answer::refused(cell, sentence);
    let is_alike = |house: &House| pattern.houses().iter().any(|used| used.kind() == house.kind());
    let (digits, has_houses) = (position.candidates(cell), !pattern.houses().is_empty());
    let is_intersection = step.technique.family() == Family::Intersections;
    match pattern.digits().single().filter(|_| has_houses) {
        _ if digits.is_empty() => refused(ingredients::counted(position, cell)),
        _ if step.place.is_some() => match singles(position).find(|it| it.cell == cell) {
            Some(other @ Candidate { digit, .. }) => {
                let marks = [Mark::Candidates(other.into(), Role::Forced)];
                Answer::harmless(cell, frame(message!("ladder-other-single", digit), marks))
            }
            None => refused(message!("ladder-not-single", digits)),
        },
        Some(digit) if !digits.contains(digit) => {
            ingredients::no_place(position, Candidate::new(cell, digit))
        }
        Some(digit) => {
            let places = |house: House| position.places(digit) & house.cells();
            let is_confined = |&house: &House| places(house).common_houses().count() > 1;
            match cell.houses().into_iter().filter(is_alike).min_by_key(|&it| places(it).len()) {
                Some(house) if is_intersection && is_confined(&house) => {
                    let marks =
                        places(house).common_houses().map(|it| Mark::House(it, Role::Cover));
                    Answer::harmless(cell, frame(message!("ladder-idle", house, digit), marks))
                }
                Some(house) if is_intersection => {
                    Answer::wrong(cell, ingredients::spread(position, house, digit))
                }
                Some(house) if places(house).len() > most => {
                    Answer::wrong(cell, ingredients::too_many_places(position, house, digit))
                }
                _ => refused(message!("ladder-no-match", digit)),
            }
        }
        None if !has_houses && digits.len() > most => refused(ingredients::counted(position, cell)),
        None => refused(message!("ladder-no-fit", digits)),
    }
}

/// Which of the digits that its house lacks goes in a single's cell.
fn digit_of(Example { position, step, .. }: &Example, placed: Candidate) -> Option<Task> {
    let house = look_area(&clues(position, step)?[0])?;
    let present: DigitSet = house.cells().filter_map(|cell| position.value(cell)).collect();
    let answer = |digit| {
        let objection = || {
            cases::blocker(position, Candidate::new(placed.cell, digit), CellSet::EMPTY)
                .unwrap_or_else(|| ingredients::too_many_places(position, house, digit))
        };
        let answer = match digit == placed.digit {
            true => Answer::right(CellSet::EMPTY, message!("ladder-yes"), Vec::new()),
            false => Answer::new(Worth::Wrong, CellSet::EMPTY, objection()),
        };
        answer.labelled(message!("ladder-digit", digit))
    };
    let prompt = frame(message!("ladder-which-digit"), [Mark::House(house, Role::Base)]);
    Some(Task::guided(prompt, (!present).map(answer).collect()))
}

fn removals(example: &Example, was_tapped: bool) -> Task {
    let Example { position, step, pattern, explanation } = example;
    let cells: CellSet = step.remove.iter().map(|gone| gone.cell).collect();
    let right = |cell| {
        let gone = step.remove.iter().filter(|gone| gone.cell == cell);
        Answer::right(
            CellSet::of(cell),
            message!("ladder-yes"),
            gone.map(|&it| Mark::Candidates(it.into(), Role::Removed)).collect(),
        )
    };
    let digits: DigitSet = step.remove.iter().map(|gone| gone.digit).collect();
    let prompt = match was_tapped {
        true => frame(message!("ladder-tap-removal", count = cells.len(), digits), None),
        false => {
            let drawn = explanation
                .marks(usize::MAX)
                .into_iter()
                .filter(|it| !matches!(it, Mark::Candidates(_, Role::Removed)));
            let task = message!("ladder-tap-result");
            frame(Sentence::sentences([explanation.idea.clone(), task]), drawn)
        }
    };
    let cases = Case::all(example).unwrap_or_default();
    let task = Task::new(prompt, cells.map(right).collect(), |cell| {
        let here = Mark::Cells(CellSet::of(cell), Role::Contradiction);
        let tapped =
            (position.candidates(cell) & digits).first().map(|digit| Candidate::new(cell, digit));
        let spared =
            tapped.and_then(|it| Some((it, cases.iter().find(|case| case.against(it).is_none())?)));
        Answer::wrong(
            cell,
            match (tapped, spared) {
                (None, _) => frame(message!("ladder-nothing-to-take", digits), [here]),
                (_, Some((tapped, case))) => {
                    let sentence = message!("ladder-spared", supposed = case.truths[0], tapped);
                    frame(sentence, case.marks.iter().copied().chain([here]))
                }
                _ => frame(message!("ladder-not-reached"), [here]),
            },
        )
    });
    // Every cell with such a digit comes into view, so that those that lose it do not stand out.
    let holders = digits.flat_map(|digit| position.places(digit)).collect();
    let also = if step.technique.family() == Family::Subsets { cells } else { holders };
    let diagram = was_tapped.then(|| Diagram::for_pattern(position, step.technique, pattern, also));
    Task { needed: 1, diagram, ..task }
}
