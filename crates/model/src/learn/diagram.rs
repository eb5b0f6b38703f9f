//! A position with only what matters on show.

use nineset_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Position};
use nineset_proof::{Deduction, Family, Technique};
use serde::{Deserialize, Serialize};

use crate::board::BoardView;
use crate::step::Pattern;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    pub position: Position,
    candidates: Vec<Candidate>,
    /// The filled cells that matter. The others are dimmed.
    digits: CellSet,
    /// Whether those are left out altogether.
    is_bare: bool,
}

impl Diagram {
    /// Every digit, with every candidate or none.
    pub fn whole(position: &Position, has_candidates: bool) -> Self {
        let candidates = position.all_candidates().filter(|_| has_candidates).collect();
        Self { position: position.clone(), candidates, digits: CellSet::ALL, is_bare: false }
    }

    pub fn of_digit(position: &Position, digit: Digit) -> Self {
        let candidates = position.all_candidates().filter(|it| it.digit == digit).collect();
        Self { candidates, digits: position.possible_cells(digit), ..Self::whole(position, false) }
    }

    /// These cells, with all that they hold.
    pub fn of_cells(position: &Position, cells: CellSet) -> Self {
        let candidates = position.all_candidates().filter(|it| cells.contains(it.cell)).collect();
        Self { candidates, digits: cells, ..Self::whole(position, false) }
    }

    /// What a player would look at to find a step, with the cells from which it removes.
    pub fn for_finding(position: &Position, step: &Deduction, pattern: &Pattern) -> Self {
        let targets = step.remove.iter().map(|gone| gone.cell).collect();
        Self::for_pattern(position, step.technique, pattern, targets)
    }

    /// One digit, one house, or the two-candidate cells; and these cells too.
    pub fn for_pattern(
        position: &Position,
        technique: Technique,
        pattern: &Pattern,
        also: CellSet,
    ) -> Self {
        let affected = pattern.cells() | also;
        match (technique.family(), pattern.digits().single(), pattern.home()) {
            (Family::Singles, ..) => Self::whole(position, false),
            (Family::Subsets, _, Some(house)) => Self::of_cells(position, house.cells() | affected),
            _ if !pattern.is_whole => Self::whole(position, true),
            (_, Some(digit), _) => Self::of_digit(position, digit),
            _ if pattern.houses().is_empty() => {
                Self::of_cells(position, two_candidate_cells(position) | affected)
            }
            // A link within a house makes sense only with all of that house.
            _ => Self::of_cells(
                position,
                pattern.houses().iter().fold(affected, |all, it| all | it.cells()),
            ),
        }
    }

    /// Nothing but these candidates.
    pub fn bare(position: &Position, candidates: CandidateSet) -> Self {
        let candidates = candidates.iter().collect();
        Self { position: position.clone(), candidates, digits: CellSet::EMPTY, is_bare: true }
    }

    pub fn view(&self) -> BoardView {
        let mut view = BoardView::of(&self.position);
        self.candidates.iter().for_each(|it| view[it.cell].slots.insert(it.digit));
        let digits: DigitSet = self.candidates.iter().map(|it| it.digit).collect();
        let most = if self.is_bare { 2 } else { u8::from(digits.len() <= 1) };
        self.position.open().for_each(|cell| view[cell].most_magnified = most);
        for cell in self.position.filled() - self.digits {
            view[cell].is_dimmed = true;
            view[cell].value.take_if(|_| self.is_bare);
        }
        view
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.candidates.iter().any(|it| it.cell == cell)
    }
}

pub fn two_candidate_cells(position: &Position) -> CellSet {
    position.open().filter(|&cell| position.candidates(cell).len() == 2).collect()
}
