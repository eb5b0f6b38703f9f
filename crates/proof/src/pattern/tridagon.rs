use nineset_grid::{
    Candidate, CandidateSet, CellSet, Constraint, Digit, DigitSet, House, HouseKind, Position,
};

use crate::{Case, Contradiction, Deduction, Move, Proof, Technique};

/// Twelve cells that cannot be filled from three digits, so that one of their other candidates, a
/// *guardian*, is true.
///
/// Each of four boxes in a rectangle has a trio of cells in different rows and columns. A trio holds
/// the three digits in rising or in falling cyclic order from top to bottom, and trios that share their
/// rows must agree in that; likewise from left to right for those that share their columns. The two
/// readings of a trio are the same if it runs with the diagonal, and opposite if it runs against it.
/// With an odd number against it, going round the rectangle turns a trio's order into its opposite.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tridagon {
    /// The cells of each box, in reading order of the boxes.
    pub trios: [CellSet; 4],
    /// The three digits.
    pub digits: DigitSet,
    /// The other candidates of the twelve cells.
    pub guardians: CandidateSet,
}

/// For each row of a box, the column of a trio's cell. The first three run with the diagonal.
const TRIOS: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [0, 2, 1], [1, 0, 2]];

impl Tridagon {
    /// The most guardians that a pattern may have.
    pub const MOST_GUARDIANS: usize = 12;

    /// The twelve cells.
    pub fn cells(&self) -> CellSet {
        self.trios.into_iter().fold(CellSet::EMPTY, |cells, trio| cells | trio)
    }

    /// Whether one of its trios runs against the diagonal, from top right to bottom left, wrapping round.
    pub fn runs_against(trio: CellSet) -> bool {
        let mut columns = trio.map(|cell| cell.column().offset());
        columns.next().zip(columns.next()).is_some_and(|(top, middle)| (top + 1) % 3 != middle % 3)
    }

    /// The patterns of these three digits that lie within `cells`. `live` holds the placed digits as
    /// well as the candidates.
    pub fn within(live: &CandidateSet, digits: DigitSet, cells: CellSet) -> Vec<Self> {
        let trios: [Vec<CellSet>; 9] = std::array::from_fn(|offset| {
            let block = House::new(HouseKind::Box, offset);
            let trio = |columns: &[usize; 3]| {
                (0..3).map(|row| block.cell(3 * row + columns[row])).collect()
            };
            TRIOS.iter().map(trio).filter(|trio: &CellSet| trio.is_within(cells)).collect()
        });
        let mut found = Vec::new();
        for (top, bottom) in [(0, 3), (0, 6), (3, 6)] {
            for (left, right) in [(0, 1), (0, 2), (1, 2)] {
                let choices = [top + left, top + right, bottom + left, bottom + right]
                    .map(|offset| &trios[offset]);
                for mut index in 0..choices.iter().map(|choice| choice.len()).product() {
                    let trios = choices.map(|choice| {
                        let trio = choice[index % choice.len()];
                        index /= choice.len();
                        trio
                    });
                    if trios.into_iter().filter(|&trio| Self::runs_against(trio)).count() % 2 == 1 {
                        found.extend(Self::guarded(live, trios, digits));
                    }
                }
            }
        }
        found
    }

    fn guarded(live: &CandidateSet, trios: [CellSet; 4], digits: DigitSet) -> Option<Self> {
        let mut pattern = Self { trios, digits, guardians: CandidateSet::EMPTY };
        let cells = pattern.cells();
        (!digits).for_each(|digit| pattern.guardians[digit] = live[digit] & cells);
        (1..=Self::MOST_GUARDIANS).contains(&pattern.guardians.len()).then_some(pattern)
    }

    /// The pattern behind a `tridagon` or `tridagon-chain` step, read against the position before it.
    ///
    /// With it comes the number of a case's moves that lead up to the pattern: singles, and perhaps
    /// the refutation of the last guardian. The rest run through the ways to fill the twelve cells.
    pub fn of(position: &Position, deduction: &Deduction) -> Option<(Self, usize)> {
        Self::among(&CandidateSet::from_fn(|digit| position.possible_cells(digit)), deduction)
    }

    pub(crate) fn among(live: &CandidateSet, deduction: &Deduction) -> Option<(Self, usize)> {
        let Proof::Derivation { split: None, cases } = &deduction.proof else { return None };
        if !cases.iter().all(|case| case.fails_by_singles(usize::MAX)) {
            return None;
        }
        match (deduction.technique, &cases[..]) {
            (Technique::Tridagon, [_, ..]) => {
                let struck =
                    cases.iter().fold(*live, |struck, case| struck & conflicts(case.suppose));
                let filled = cases
                    .iter()
                    .try_fold(CellSet::EMPTY, |cells, case| Some(cells | cells_filled(case, 0)?));
                Some((Self::unguarded(live, struck, filled?)?, 0))
            }
            (Technique::TridagonChain, [case]) => Self::ending(live, case),
            _ => None,
        }
    }

    /// Follows the case to the first point where what is left of it is the filling of a pattern.
    fn ending(live: &CandidateSet, case: &Case) -> Option<(Self, usize)> {
        let mut struck = conflicts(case.suppose);
        let mut has_refuted_a_guardian = false;
        // Each move that leads up to the pattern but one fills a cell.
        for lead in 0..=case.moves.len().min(81) {
            let pattern =
                cells_filled(case, lead).and_then(|cells| Self::unguarded(live, struck, cells));
            if let Some(pattern) = pattern {
                return Some((pattern, lead));
            }
            match case.moves.get(lead).filter(|_| !has_refuted_a_guardian)? {
                Move::Forced { candidate, .. } => struck |= conflicts(*candidate),
                Move::Refuted(last) if last.fails_by_singles(1) => {
                    struck.insert(last.suppose);
                    has_refuted_a_guardian = true;
                }
                _ => return None,
            }
        }
        None
    }

    /// The pattern with the fewest guardians that has these cells and loses every guardian to `struck`.
    fn unguarded(live: &CandidateSet, struck: CandidateSet, cells: CellSet) -> Option<Self> {
        let left = *live - struck;
        let triples = (0..512).map(DigitSet::from_bits).filter(|digits| digits.len() == 3);
        let patterns = triples.flat_map(|digits| {
            let confined = (!digits).fold(CellSet::ALL, |cells, other| cells - left[other]);
            if cells.is_within(confined) {
                Self::within(live, digits, confined)
            } else {
                Vec::new()
            }
        });
        patterns
            .filter(|pattern| cells.is_within(pattern.cells()))
            .min_by_key(|pattern| pattern.guardians.len())
    }
}

/// The cells that a case reasons about from this move on, if it looks at nothing but cells.
fn cells_filled(case: &Case, first_move: usize) -> Option<CellSet> {
    let Some(Contradiction::Empty(empty)) = case.contradiction else { return None };
    let mut used = vec![empty];
    case.moves[first_move..].iter().for_each(|made| made.add_constraints(&mut used));
    let cell = |constraint| match constraint {
        Constraint::Cell(cell) => Some(cell),
        Constraint::House(..) => None,
    };
    used.into_iter().map(cell).collect::<Option<CellSet>>().filter(|cells| cells.len() <= 12)
}

fn conflicts(Candidate { cell, digit }: Candidate) -> CandidateSet {
    CandidateSet::from_fn(
        |other: Digit| if other == digit { cell.peers() } else { CellSet::of(cell) },
    )
}
