//! The second rung: with only what matters on show, tap the things that the pattern is made of.

use nineset_explain::{Frame, Mark, Role, Sentence, message};
use nineset_grid::{
    Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseKind, Position,
};
use nineset_proof::{Family, Group, Technique};

use super::{Answer, Diagram, Example, Questions, Task, Worth, cases};
use crate::learn::diagram::two_candidate_cells;
use crate::step::frame;

/// A player who has found so many has the idea.
const ENOUGH: usize = 4;

pub fn questions(example: &Example) -> Option<Questions> {
    let Example { position, step, pattern, explanation } = example;
    let in_house = pattern.ingredients.iter().find_map(|it| match *it {
        Constraint::House(house, digit) => Some((house, digit)),
        Constraint::Cell(_) => None,
    });
    let (hub, size) = (pattern.hub()?, pattern.ingredients.len());
    let plain = Diagram::whole(position, false);
    let (diagram, task) = match (step.technique, step.technique.family(), in_house) {
        (Technique::FullHouse, ..) => (plain, last_gaps(position)),
        (_, Family::Singles, Some((house, digit))) => {
            (plain, reaching_into(position, house, digit))
        }
        (_, Family::Singles, None) => (plain, seen_from(position, hub)),
        (_, Family::Subsets, Some((house, _))) => {
            (example.diagram(), rare_digits(position, house, size))
        }
        (_, Family::Subsets, None) => {
            (example.diagram(), short_lists(position, pattern.home()?, size))
        }
        (Technique::WWing | Technique::UniqueRectangle1, ..) => {
            let pairs = two_candidate_cells(position);
            (
                Diagram::of_cells(position, pairs),
                twins(position, (pattern.cells() & pairs).first()?),
            )
        }
        (.., Some((_, digit))) => {
            (Diagram::of_digit(position, digit), narrow_houses(example, digit)?)
        }
        (.., None) => (
            Diagram::of_cells(position, two_candidate_cells(position).with(hub)),
            partners(position, hub),
        ),
    };
    // The ending shows what the ingredients are for, which the next rung then asks for.
    let ending = match step.place {
        Some(_) => example.conclusion(),
        None => frame(
            Sentence::sentences([message!("ladder-ingredients-end"), explanation.idea.clone()]),
            [Mark::Cells(pattern.cells(), Role::Placed)],
        ),
    };
    (task.needed > 0).then(|| Questions { diagram, tasks: vec![task], ending })
}

fn yes(cells: CellSet, kept: impl IntoIterator<Item = Mark>) -> Answer {
    Answer::right(cells, message!("ladder-yes"), kept.into_iter().collect())
}

fn some_of(task: Task) -> Task {
    Task { needed: task.needed.min(ENOUGH), ..task }
}

fn last_gaps(position: &Position) -> Task {
    let gaps = |house: House| house.cells() & position.open();
    let full = House::all().filter(|&house| gaps(house).len() == 1);
    let answers = full.map(|house| yes(house.cells(), [Mark::House(house, Role::Base)]));
    let prompt = message!("ladder-tap-full");
    let task = Task::new(frame(prompt, None), answers.collect(), |cell| {
        let house = cell
            .houses()
            .into_iter()
            .filter(|&it| !gaps(it).is_empty())
            .min_by_key(|&it| gaps(it).len());
        let sentence = message!("ladder-many-gaps");
        Answer::wrong(
            cell,
            frame(sentence, house.map(|house| Mark::Cells(gaps(house), Role::Contradiction))),
        )
    });
    Task { needed: 1, ..task }
}

fn reaching_into(position: &Position, house: House, digit: Digit) -> Task {
    let gaps = house.cells() & position.open();
    let reaching =
        (position.possible_cells(digit) & position.filled()).filter(|it| it.peers().meets(gaps));
    let answers = reaching.map(|cell| {
        let closed = cell.peers() & gaps;
        let sights = closed.map(|gap| Mark::Sight(cell, gap));
        yes(
            CellSet::of(cell),
            sights.chain([
                Mark::Cells(CellSet::of(cell), Role::Blocker),
                Mark::Cells(closed, Role::Excluded),
            ]),
        )
    });
    let prompt = message!("ladder-tap-reaching", house, digit);
    Task::new(frame(prompt, [Mark::House(house, Role::Base)]), answers.collect(), |cell| {
        match position.value(cell) == Some(digit) {
            true => Answer::refused(cell, message!("ladder-out-of-reach", digit, house)),
            false => Answer::refused(cell, message!("ladder-other-digit", digit)),
        }
    })
}

fn seen_from(position: &Position, gap: Cell) -> Task {
    let holders = |digit| position.possible_cells(digit) & position.filled() & gap.peers();
    let seen = Digit::all().map(holders).filter(|cells| !cells.is_empty());
    let answers = seen.map(|cells| yes(cells, [Mark::Cells(cells, Role::Blocker)]));
    let prompt = message!("ladder-tap-seen");
    Task::new(frame(prompt, in_sight_of(gap)), answers.collect(), |cell| {
        Answer::refused(cell, message!("ladder-not-seen"))
    })
}

fn in_sight_of(cell: Cell) -> impl Iterator<Item = Mark> {
    let houses = cell.houses().map(|house| Mark::House(house, Role::Base));
    houses.into_iter().chain([Mark::Cells(CellSet::of(cell), Role::Supposed)])
}

fn rare_digits(position: &Position, house: House, most: usize) -> Task {
    let missing: DigitSet = house.cells().flat_map(|cell| position.candidates(cell)).collect();
    let answer = |digit| {
        let places = Group { digit, cells: position.places(digit) & house.cells() };
        let answer = match places.cells.len() <= most {
            true => yes(CellSet::EMPTY, [Mark::Candidates(places, Role::Base)]),
            false => {
                Answer::new(Worth::Wrong, CellSet::EMPTY, too_many_places(position, house, digit))
            }
        };
        answer.labelled(message!("ladder-digit", digit))
    };
    let prompt = message!("ladder-tap-rare", most, house);
    Task::guided(frame(prompt, [Mark::House(house, Role::Base)]), missing.map(answer).collect())
}

fn short_lists(position: &Position, house: House, most: usize) -> Task {
    let short =
        (house.cells() & position.open()).filter(|&cell| position.candidates(cell).len() <= most);
    let prompt = message!("ladder-tap-short", house, most);
    Task::new(
        frame(prompt, [Mark::House(house, Role::Base)]),
        short.map(picked).collect(),
        |cell| match house.cells().contains(cell) {
            true => Answer::refused(cell, counted(position, cell)),
            false => Answer::refused(cell, message!("ladder-outside", house)),
        },
    )
}

fn picked(cell: Cell) -> Answer {
    yes(CellSet::of(cell), [Mark::Cells(CellSet::of(cell), Role::Cover)])
}

/// What is to be said against a cell for its number of candidates.
pub fn counted(position: &Position, cell: Cell) -> Sentence {
    message!("ladder-candidate-count", count = position.candidates(cell).len())
}

pub fn too_many_places(position: &Position, house: House, digit: Digit) -> Frame {
    let cells = position.places(digit) & house.cells();
    let sentence = message!("ladder-many-places", house, count = cells.len(), digit);
    frame(
        sentence,
        [
            Mark::House(house, Role::Cover),
            Mark::Candidates(Group { digit, cells }, Role::Contradiction),
        ],
    )
}

pub fn spread(position: &Position, house: House, digit: Digit) -> Frame {
    let sentence = message!("ladder-spread", house, digit);
    Frame { sentence, ..too_many_places(position, house, digit) }
}

fn twins(position: &Position, first: Cell) -> Task {
    let digits = position.candidates(first);
    let twins = position.open().without(first).filter(|&cell| position.candidates(cell) == digits);
    let prompt = message!("ladder-tap-twins");
    some_of(Task::new(
        frame(prompt, [Mark::Cells(CellSet::of(first), Role::Base)]),
        twins.map(picked).collect(),
        |cell| Answer::refused(cell, message!("ladder-not-twin", digits)),
    ))
}

fn partners(position: &Position, pivot: Cell) -> Task {
    let (digits, pairs) = (position.candidates(pivot), two_candidate_cells(position));
    let shared = digits.len() - 1;
    let partners = (pairs & pivot.peers())
        .filter(|&cell| (position.candidates(cell) & digits).len() == shared);
    let prompt = message!("ladder-tap-partners", shared);
    some_of(Task::new(frame(prompt, in_sight_of(pivot)), partners.map(picked).collect(), |cell| {
        Answer::refused(
            cell,
            match (pairs.contains(cell), pivot.peers().contains(cell)) {
                (false, _) => counted(position, cell),
                (_, false) => message!("ladder-out-of-sight"),
                _ => message!("ladder-shares", shared = (position.candidates(cell) & digits).len()),
            },
        )
    }))
}

/// The houses, of the kinds that the pattern uses, in which the digit is as confined as it is there.
fn narrow_houses(Example { position, step, pattern, .. }: &Example, digit: Digit) -> Option<Task> {
    let places = |house: House| position.places(digit) & house.cells();
    let (used, is_intersection) =
        (pattern.houses(), step.technique.family() == Family::Intersections);
    let most = if step.technique == Technique::Swordfish { 3_usize } else { 2 };
    let kinds = match used.iter().map(|house| house.kind()).collect::<Vec<_>>()[..] {
        [first, ref rest @ ..] if rest.iter().all(|&kind| kind == first) => vec![first],
        ref mixed if !mixed.contains(&HouseKind::Box) => vec![HouseKind::Row, HouseKind::Column],
        _ => vec![HouseKind::Row, HouseKind::Column, HouseKind::Box],
    };
    let is_narrow = |&house: &House| match places(house).len() {
        ..2 => false,
        _ if is_intersection => places(house).common_houses().count() > 1,
        count => count <= most,
    };
    let narrow = House::all().filter(|house| kinds.contains(&house.kind())).filter(is_narrow);
    let answers = narrow.map(|house| {
        yes(
            places(house),
            [
                Mark::House(house, Role::Base),
                Mark::Candidates(Group { digit, cells: places(house) }, Role::Base),
            ],
        )
    });
    let kind = ["", kinds.first()?.name(), "line", "house"][kinds.len()];
    let prompt = match is_intersection {
        true => message!("ladder-tap-confined", digit, kind),
        false => message!("ladder-tap-narrow", digit, kind, most),
    };
    Some(some_of(Task::new(frame(prompt, None), answers.collect(), |cell| {
        let house = cell
            .houses()
            .into_iter()
            .filter(|it| kinds.contains(&it.kind()))
            .min_by_key(|&it| places(it).len());
        match house.filter(|_| position.places(digit).contains(cell)) {
            Some(house) if is_intersection => Answer::wrong(cell, spread(position, house, digit)),
            Some(house) => Answer::wrong(cell, too_many_places(position, house, digit)),
            None => no_place(position, Candidate::new(cell, digit)),
        }
    })))
}

/// The answer to a tap on a cell that cannot hold the digit in question.
pub fn no_place(position: &Position, tapped @ Candidate { cell, digit }: Candidate) -> Answer {
    match cases::blocker(position, tapped, CellSet::EMPTY)
        .filter(|_| position.open().contains(cell))
    {
        Some(reply) => Answer::wrong(cell, reply),
        None => Answer::refused(cell, message!("ladder-no-place", digit)),
    }
}
