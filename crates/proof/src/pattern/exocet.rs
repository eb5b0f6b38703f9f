use nineset_grid::{
    Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseKind, Position,
};

use crate::{Deduction, Proof, Technique};

/// A junior exocet: whichever two digits its base cells hold, its targets hold the same two.
///
/// A digit in the base must stand once in each cross-line. Outside the band there is room for it in
/// only two of them, and inside the band only the targets are left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exocet {
    /// Two cells of one box and one line.
    pub base: [Cell; 2],
    /// A cell in each of the band's other boxes, off the base's line.
    pub targets: [Cell; 2],
    /// The three or four digits of the base cells.
    pub digits: DigitSet,
    /// The lines across the band: beside the base, and through each target.
    pub cross_lines: [House; 3],
    /// The three boxes along the base's line.
    pub band: CellSet,
}

impl Exocet {
    /// The pattern behind an `exocet` step, read against the position before it.
    pub fn of(position: &Position, deduction: &Deduction) -> Option<Self> {
        Self::among(&CandidateSet::from_fn(|digit| position.possible_cells(digit)), deduction)
    }

    pub(crate) fn among(live: &CandidateSet, deduction: &Deduction) -> Option<Self> {
        let (Technique::Exocet, Proof::Derivation { split: None, cases }) =
            (deduction.technique, &deduction.proof)
        else {
            return None;
        };
        let mut used = Vec::new();
        cases.iter().for_each(|case| case.add_constraints(&mut used));
        let cells = used.iter().filter(|by| matches!(by, Constraint::Cell(_)));
        let base = cells.flat_map(|by| by.cells()).collect::<CellSet>().pair()?;
        let explains = |exocet: &Self| {
            let is_its_own = |by: &Constraint| match *by {
                Constraint::Cell(_) => true,
                Constraint::House(line, digit) => {
                    exocet.cross_lines.contains(&line) && exocet.digits.contains(digit)
                }
            };
            let is_cleared = |Candidate { cell, digit }| {
                exocet.targets.contains(&cell) && !exocet.digits.contains(digit)
            };
            used.iter().all(is_its_own)
                && cases
                    .iter()
                    .all(|case| is_cleared(case.suppose) && case.fails_by_singles(usize::MAX))
        };
        Self::with_base(live, base).into_iter().find(explains)
    }

    /// The exocets on these base cells. `live` holds the placed digits as well as the candidates.
    pub fn with_base(live: &CandidateSet, base: [Cell; 2]) -> Vec<Self> {
        let cells = CellSet::from_iter(base);
        let digits: DigitSet = Digit::all().filter(|&digit| live[digit].meets(cells)).collect();
        let houses: Vec<House> = cells.common_houses().collect();
        let (&[line, block], 3..=4) = (&houses[..], digits.len()) else { return Vec::new() };
        let across =
            |cell: Cell| if line.kind() == HouseKind::Row { cell.column() } else { cell.row() };
        let [first, second] = [0, 1].map(|index| {
            let others = (0..9).step_by(3).map(|slot| line.cell(slot).block());
            others.filter(|&other| other != block).nth(index).map_or(CellSet::EMPTY, House::cells)
        });
        let band = block.cells() | first | second;
        let hosts = digits.fold(CellSet::EMPTY, |hosts, digit| hosts | live[digit]);
        // A target's companion, the one other cell of its cross-line that the base does not see,
        // must lack the base's digits.
        let targets_in = |other_box: CellSet| {
            let unseen = (other_box - line.cells()) & hosts;
            unseen.filter(move |&cell| (unseen & across(cell).cells()).len() == 1)
        };
        let mut found = Vec::new();
        for beside in (line.cells() & block.cells()) - cells {
            for targets in
                targets_in(first).flat_map(|one| targets_in(second).map(move |other| [one, other]))
            {
                let cross_lines = [beside, targets[0], targets[1]].map(across);
                let exocet = Self { base, targets, digits, cross_lines, band };
                if digits
                    .into_iter()
                    .all(|digit| cover_within_two(live[digit] & exocet.outside()).is_some())
                {
                    found.push(exocet);
                }
            }
        }
        found
    }

    /// The cross-lines' cells outside the band.
    pub fn outside(&self) -> CellSet {
        self.cross_lines.iter().fold(CellSet::EMPTY, |cells, line| cells | line.cells()) - self.band
    }

    /// The one or two houses that hold all of a base digit's places in the cross-lines outside the band.
    pub fn covers(&self, position: &Position, digit: Digit) -> Vec<House> {
        cover_within_two(position.possible_cells(digit) & self.outside()).unwrap_or_default()
    }
}

/// At most two houses that hold all these cells, and as few as can be.
fn cover_within_two(cells: CellSet) -> Option<Vec<House>> {
    let Some(first) = cells.first() else { return Some(Vec::new()) };
    let starting_with = |line: House| match cells - line.cells() {
        CellSet::EMPTY => Some(vec![line]),
        rest => Some(vec![line, rest.common_houses().next()?]),
    };
    [first.row(), first.column()].into_iter().filter_map(starting_with).min_by_key(Vec::len)
}
