//! What a step rests on, read from its proof: the few constraints that a player has to notice.

use nineset_grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, DigitSet, House, Position};
use nineset_proof::{Contradiction, Deduction, Family, Proof, Within};

/// More cells than this are too many to ask anyone to tap.
const MOST_CELLS: usize = 16;

#[derive(Debug, Clone, PartialEq)]
pub struct Pattern {
    /// Cells with few candidates, and digits with few places in a house.
    pub ingredients: Vec<Constraint>,
    /// What is left of those.
    pub candidates: CandidateSet,
    /// Whether the step rests on nothing else. A derivation goes on from its ingredient, far and wide.
    pub is_whole: bool,
}

impl Pattern {
    pub fn of(position: &Position, step: &Deduction) -> Self {
        let mut ingredients = match &step.proof {
            Proof::Only(by) => vec![*by],
            Proof::Cover { bases, .. } => bases.clone(),
            Proof::Chain(links) => {
                Vec::from_iter(links.iter().flat_map(|link| match link.within {
                    Within::Constraint(constraint) => vec![constraint],
                    Within::Als(cells) => cells.map(Constraint::Cell).collect(),
                }))
            }
            Proof::Colouring(clusters) => clusters.concat(),
            Proof::Derivation { split, cases } => {
                match cases.first().map(|case| &case.contradiction) {
                    Some(Some(Contradiction::Deadly(cells))) => {
                        cells.iter().map(|it| Constraint::Cell(it.0)).collect()
                    }
                    _ => Vec::from_iter(
                        split.or(cases.first().map(|case| Constraint::Cell(case.suppose.cell))),
                    ),
                }
            }
        };
        ingredients.dedup();
        let (family, is_derived) =
            (step.technique.family(), matches!(step.proof, Proof::Derivation { .. }));
        let mut pattern = Self::made_of(position, ingredients);
        pattern.is_whole &=
            (!is_derived || family == Family::Uniqueness) && family != Family::Exotic;
        pattern
    }

    pub fn made_of(position: &Position, ingredients: Vec<Constraint>) -> Self {
        let candidates: CandidateSet =
            ingredients.iter().flat_map(|&it| position.options(it)).collect();
        Self { is_whole: candidates.cells().len() <= MOST_CELLS, ingredients, candidates }
    }

    pub fn cells(&self) -> CellSet {
        self.candidates.cells()
    }

    /// The cell that sees most of the others: a wing's pivot.
    pub fn hub(&self) -> Option<Cell> {
        let size = |cell| self.candidates.iter().filter(|it| it.cell == cell).count();
        self.cells().max_by_key(|&cell| ((cell.peers() & self.cells()).len(), size(cell)))
    }

    pub fn digits(&self) -> DigitSet {
        self.candidates.iter().map(|Candidate { digit, .. }| digit).collect()
    }

    /// The houses in which a digit has few places, each once.
    pub fn houses(&self) -> Vec<House> {
        let is_used = |house: &House| {
            self.ingredients
                .iter()
                .any(|it| matches!(it, Constraint::House(used, _) if used == house))
        };
        House::all().filter(is_used).collect()
    }

    /// The house that has every one of its cells, if there is one.
    pub fn home(&self) -> Option<House> {
        match self.houses()[..] {
            [house] if self.cells().is_within(house.cells()) => Some(house),
            _ => self.cells().common_houses().last(),
        }
    }
}
