//! The first rung: try each case on a bare diagram, and see the same candidate fall every time.

use nineset_explain::{Frame, Mark, Role, Sentence, message};
use nineset_grid::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Position};
use nineset_proof::{Family, Proof};

use super::{Answer, Diagram, Example, Questions, Task, Worth};
use crate::step::frame;

/// More to try than this is a chore.
const MOST_CASES: usize = 5;
const MOST_REMOVALS: usize = 2;
/// A longer run of forced moves is only drawn.
const MOST_SAID: usize = 2;

/// A supposition, and what it forces within the pattern.
pub struct Case {
    /// The first is supposed.
    pub truths: Vec<Candidate>,
    pub marks: Vec<Mark>,
    /// Why each of the others follows.
    reasons: Vec<Sentence>,
}

impl Case {
    /// `None` if the supposition leaves some ingredient with nothing.
    fn follow(example: &Example, supposed: Candidate) -> Option<Self> {
        let mut case = Self {
            truths: vec![supposed],
            marks: vec![Mark::Candidates(supposed.into(), Role::Supposed)],
            reasons: Vec::new(),
        };
        let mut open = example.pattern.ingredients.clone();
        loop {
            open.retain(|&it| !case.truths.iter().any(|&truth| it.contains(truth)));
            let left = |it| {
                Vec::from_iter(
                    example.position.options(it).filter(|&it| case.against(it).is_none()),
                )
            };
            let Some(by) = open.iter().copied().find(|&it| left(it).len() < 2) else {
                return Some(case);
            };
            let forced = *left(by).first()?;
            let mut causes = Vec::new();
            for gone in example.position.options(by).filter(|&it| it != forced) {
                let cause = case.against(gone)?;
                causes.extend((!causes.contains(&cause)).then_some(cause));
                let (cause, gone, forced) = (cause.into(), gone.into(), forced.into());
                case.marks.extend([
                    Mark::Weak(cause, gone),
                    Mark::Candidates(gone, Role::Excluded),
                    Mark::Strong(gone, forced),
                ]);
            }
            case.marks.push(Mark::Candidates(forced.into(), Role::Forced));
            if let Constraint::House(house, _) = by {
                case.marks.push(Mark::House(house, Role::Base));
            }
            case.reasons.push(reason(by, forced, &causes));
            case.truths.push(forced);
        }
    }

    /// The truth of this case that rules a candidate out, if one does.
    pub fn against(&self, candidate: Candidate) -> Option<Candidate> {
        self.truths
            .iter()
            .copied()
            .find(|&truth| truth != candidate && truth.conflicts_with(candidate))
    }

    /// The cases of the ingredient from which the removals follow soonest, if they follow from any.
    pub fn all(example: &Example) -> Option<Vec<Self>> {
        let Example { position, step, pattern, .. } = example;
        // In a rectangle, what no digit rules out is what would complete it.
        let settles = |case: &Self| match step.technique.family() {
            Family::Uniqueness => case.truths.len() == 3,
            _ => step.remove.iter().all(|&gone| case.against(gone).is_some()),
        };
        let split = |&ingredient| -> Option<Vec<Self>> {
            position
                .options(ingredient)
                .map(|it| Self::follow(example, it).filter(settles))
                .collect()
        };
        let is_hub =
            |cases: &[Self]| cases.iter().all(|case| Some(case.truths[0].cell) == pattern.hub());
        let length = |cases: &[Self]| cases.iter().map(|case| case.truths.len()).max();
        pattern
            .ingredients
            .iter()
            .filter_map(split)
            .min_by_key(|cases| (!is_hub(cases), length(cases), cases.len()))
    }
}

fn reason(by: Constraint, Candidate { cell, digit }: Candidate, causes: &[Candidate]) -> Sentence {
    let fact =
        |it: &Candidate| message!("cause-placed", digit = it.digit, cells = CellSet::of(it.cell));
    let causes =
        message!("causes", facts = Vec::from_iter(causes.iter().map(fact)), has_lists = false);
    match by {
        Constraint::Cell(_) => message!("forced-in-cell", causes, cell, digit),
        Constraint::House(house, _) => message!("forced-in-house", causes, house, cell, digit),
    }
}

pub fn questions(example: &Example) -> Option<Questions> {
    let Example { position, step, pattern, .. } = example;
    if let (Proof::Only(by), Some(placed)) = (&step.proof, step.place) {
        return single(position, *by, placed);
    }
    let cases = Case::all(example)?;
    let removed = Vec::from_iter(step.remove.iter().copied().take(MOST_REMOVALS));
    let answer = |case: &Case| {
        let (supposed, forced, mut marks) =
            (case.truths[0], case.truths[1..].to_vec(), case.marks.clone());
        for &gone in &removed {
            marks.extend(case.against(gone).map(|cause| Mark::Weak(cause.into(), gone.into())));
            marks.push(Mark::Candidates(gone.into(), Role::Removed));
        }
        let removed = removed.clone();
        let sentence = match step.technique.family() {
            Family::Uniqueness => message!("ladder-case-rectangle"),
            _ if forced.is_empty() => message!("ladder-case-direct", supposed, removed),
            _ if forced.len() <= MOST_SAID => {
                let result = message!("ladder-case-result", removed);
                Sentence::sentences(case.reasons.iter().cloned().chain([result]))
            }
            _ => message!("ladder-case", supposed, forced = forced.len(), removed),
        };
        let label = message!("ladder-try", digit = supposed.digit, cell = supposed.cell);
        Answer::new(Worth::Right, CellSet::of(supposed.cell), frame(sentence, marks))
            .labelled(label)
    };
    let choices = Vec::from_iter(cases.iter().map(|case| case.truths[0]));
    let cells: CellSet = choices.iter().map(|it| it.cell).collect();
    let prompt = match cells.single() {
        Some(cell) => frame(
            message!("ladder-cases-of-cell", cell, digits = position.candidates(cell)),
            [Mark::Cells(cells, Role::Base)],
        ),
        None => {
            let house = pattern.houses().into_iter().find(|it| cells.is_within(it.cells()))?;
            let sentence =
                message!("ladder-cases-of-digit", digit = choices[0].digit, house, cells);
            frame(sentence, [Mark::House(house, Role::Base)])
        }
    };
    Some(Questions {
        diagram: Diagram::bare(position, pattern.candidates | removed.iter().copied().collect()),
        ending: frame(message!("ladder-cases-end"), prompt.marks.clone()),
        tasks: vec![Task::guided(prompt, cases.iter().map(answer).collect())],
    })
}

/// The digit on the board that keeps a candidate out of its cell.
pub fn blocker(
    position: &Position,
    Candidate { cell, digit }: Candidate,
    by: CellSet,
) -> Option<Frame> {
    let holders = position.possible_cells(digit) & position.filled() & cell.peers();
    let holder = (holders & by).first().or(holders.first())?;
    let house = CellSet::of(cell).with(holder).common_houses().next()?;
    let marks = [Mark::Cells(CellSet::of(holder), Role::Blocker), Mark::Sight(holder, cell)];
    Some(frame(message!("ladder-blocked", digit, house), marks))
}

fn single(
    position: &Position,
    by: Constraint,
    placed @ Candidate { cell, digit }: Candidate,
) -> Option<Questions> {
    let attempt = |tried: Candidate| {
        let free = || {
            frame(message!("ladder-free", digit), [Mark::Candidates(placed.into(), Role::Supposed)])
        };
        let reply = blocker(position, tried, by.cells()).unwrap_or_else(free);
        Answer::new(Worth::Right, CellSet::of(tried.cell), reply)
    };
    let places = by.cells() & position.open();
    let (prompt, answers, shown, ending) = match by {
        Constraint::House(house, _) if places.len() > 1 => {
            let at = |place: Cell| {
                let kept = match place == cell {
                    true => Mark::Candidates(placed.into(), Role::Supposed),
                    false => Mark::Cells(CellSet::of(place), Role::Excluded),
                };
                Answer { kept: vec![kept], ..attempt(Candidate::new(place, digit)) }
            };
            let sentence = message!("ladder-try-places", house, digit);
            let ending = message!("ladder-one-place", digit);
            (
                frame(sentence, [Mark::House(house, Role::Base)]),
                Vec::from_iter(places.map(at)),
                house.cells() | position.possible_cells(digit),
                ending,
            )
        }
        _ => {
            let with = |digit| {
                attempt(Candidate::new(cell, digit)).labelled(message!("ladder-try-digit", digit))
            };
            let tried = [0, 3, 7]
                .map(|step| Digit::at(digit.index() + step))
                .into_iter()
                .collect::<DigitSet>();
            let sentence = message!("ladder-try-digits");
            let ending = message!("ladder-one-digit", digit);
            let shown = if by == Constraint::Cell(cell) { cell.peers() } else { by.cells() };
            (
                frame(sentence, [Mark::Cells(places, Role::Base)]),
                Vec::from_iter(tried.map(with)),
                shown,
                ending,
            )
        }
    };
    (answers.len() <= MOST_CASES).then(|| Questions {
        diagram: Diagram::of_cells(position, shown & position.filled()),
        tasks: vec![Task::guided(prompt, answers)],
        ending: frame(ending, [Mark::Candidates(placed.into(), Role::Placed)]),
    })
}
