//! Singles, and the placed digits that leave no other choice.

use nineset_grid::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House, Position};
use nineset_proof::{Group, Technique};

use crate::story::{Account, Story, region};
use crate::words::{a, agree, and, and_clauses, capital, house, the};
use crate::{Mark, Role};

pub struct Single<'a> {
    pub position: &'a Position,
    pub technique: Technique,
    pub placed: Candidate,
    pub by: Constraint,
}

impl Account for Single<'_> {
    fn summary(&self) -> String {
        let Candidate { cell, digit } = self.placed;
        match self.by {
            Constraint::House(at, _) if self.technique == Technique::FullHouse => format!(
                "{cell} is the last empty cell in {}, so it takes the missing {digit}.",
                house(at)
            ),
            Constraint::House(at, _) => {
                format!("In {}, the only place left for {} is {cell}.", house(at), a(digit))
            }
            Constraint::Cell(_) => format!("The only digit left for {cell} is {digit}."),
        }
    }

    fn tell(&self, story: &mut Story) {
        let Candidate { cell, digit } = self.placed;
        story.keep(region(self.by, Role::Base));
        let conclusion = match self.by {
            Constraint::House(at, _) if self.technique == Technique::FullHouse => {
                story.look_at(&[at]);
                story.keep(Mark::Cells(CellSet::of(cell), Role::Cover));
                story.say(&format!("{} has just one empty cell, {cell}.", house(at)));
                format!(
                    "The only digit missing from {} is {digit}, so {cell} is {digit}.",
                    house(at)
                )
            }
            Constraint::House(at, _) => {
                story.look_at(&[at]);
                let others = (at.cells() & self.position.open()).without(cell);
                let reasons = close_places(self.position, digit, others, story);
                story.say(&format!("{} needs {}.{reasons}", house(at), a(digit)));
                format!("That leaves one place in {}, so {cell} is {digit}.", house(at))
            }
            Constraint::Cell(_) => {
                story.look_at(&[cell.block()]);
                let reasons =
                    close_digits(self.position, cell, DigitSet::ALL.without(digit), story);
                story.say(&reasons);
                format!("That leaves one digit, so {cell} is {digit}.")
            }
        };
        story.keep(Mark::Cells(CellSet::of(cell), Role::Placed));
        story.keep(Mark::Candidates(self.placed.into(), Role::Placed));
        story.say(&conclusion);
    }
}

fn holding(position: &Position, digit: Digit) -> CellSet {
    position.possible_cells(digit) & position.filled()
}

/// Draws why a digit cannot go in these open cells, and says so in sentences that each follow a
/// space. It cites as few placed digits as it readily can.
pub fn close_places(
    position: &Position,
    digit: Digit,
    cells: CellSet,
    story: &mut Story,
) -> String {
    let (mut blockers, mut rest) = (CellSet::EMPTY, cells);
    let placed = holding(position, digit);
    while let Some(blocker) = (placed.filter(|blocker| blocker.peers().meets(rest)))
        .max_by_key(|blocker| (blocker.peers() & rest).len())
    {
        let closed = blocker.peers() & rest;
        // One line to the farthest cell in each direction passes through the nearer ones.
        let distance = |cell: &Cell| cell.index().abs_diff(blocker.index());
        let lines = [blocker.row(), blocker.column()].map(|line| line.cells() & closed);
        let ends = lines.into_iter().filter_map(|line| line.max_by_key(distance));
        ends.chain(closed - lines[0] - lines[1])
            .for_each(|end| story.keep(Mark::Sight(blocker, end)));
        blockers.insert(blocker);
        rest -= closed;
    }
    let mut text = String::new();
    if !blockers.is_empty() {
        story.keep(Mark::Cells(blockers, Role::Blocker));
        let who = capital(&the(Group { digit, cells: blockers }));
        text += &format!(
            " {who} {} out {}.",
            agree(blockers.len(), "rules", "rule"),
            and(cells - rest)
        );
    }
    if !rest.is_empty() {
        text += &format!(" The {digit} was struck from {} earlier.", and(rest));
    }
    if !cells.is_empty() {
        story.keep(Mark::Cells(cells, Role::Excluded));
    }
    text
}

/// Draws why an open cell cannot hold these digits, and says so.
pub fn close_digits(
    position: &Position,
    cell: Cell,
    digits: DigitSet,
    story: &mut Story,
) -> String {
    let held = |at: House, digits: DigitSet| -> DigitSet {
        digits.filter(|&digit| holding(position, digit).meets(at.cells())).collect()
    };
    let (mut rest, mut seen) = (digits, Vec::new());
    while let Some(at) = (cell.houses().into_iter().filter(|&at| !held(at, rest).is_empty()))
        .max_by_key(|&at| held(at, rest).len())
    {
        let found = held(at, rest);
        let blockers = found.flat_map(|digit| holding(position, digit) & at.cells()).collect();
        story.keep(Mark::House(at, Role::Cover));
        story.keep(Mark::Cells(blockers, Role::Blocker));
        seen.push(format!("{} in {}", and(found), house(at)));
        rest -= found;
    }
    let mut sentences = Vec::new();
    if !seen.is_empty() {
        sentences.push(format!("{cell} already sees {}.", and_clauses(seen)));
    }
    if !rest.is_empty() {
        let was = agree(rest.len(), "was", "were");
        sentences.push(format!("The {} {was} struck from {cell} earlier.", and(rest)));
    }
    sentences.join(" ")
}
