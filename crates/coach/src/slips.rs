//! Mistakes in digits and in notes, and the two ways to repair them.

use nineset_explain::{Mark, Role};
use nineset_game::{Layer, Mistake, Session, Sheet};
use nineset_grid::{Candidate, CellSet, DigitSet};

use crate::knowledge::{Knowledge, set_mark};

/// What stands between the player and the solution.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Slips {
    /// The cells that hold a wrong digit.
    pub wrong: CellSet,
    /// The cells whose true candidate is struck out.
    pub struck: CellSet,
    /// The cells whose full notes lack the true digit.
    pub lacking: CellSet,
    /// How many moves stood when all was last well. Notes that were never right have no such time.
    pub sound_at: Option<usize>,
    /// Whether the player has asked where.
    pub is_shown: bool,
}

impl Slips {
    /// The session's own kind of mistake, which knows nothing of notes.
    pub fn of_mistake(session: &Session, mistake: &Mistake) -> Self {
        Self {
            wrong: mistake.wrong,
            struck: mistake.struck.iter().map(|struck| struck.cell).collect(),
            lacking: CellSet::EMPTY,
            sound_at: Some(session.game().moves().len().saturating_sub(mistake.moves_ago)),
            is_shown: mistake.is_shown,
        }
    }

    pub(crate) fn find(session: &Session) -> Option<Self> {
        let mistake = session.mistake();
        let mut slips =
            mistake.map(|mistake| Self::of_mistake(session, &mistake)).unwrap_or_default();
        // What a wrong digit tidied away is part of that mistake, and comes back with its repair.
        let lacking = lacking(session, &session.repaired(usize::MAX), CellSet::EMPTY);
        slips.lacking = lacking.iter().map(|truth| truth.cell).collect::<CellSet>() - slips.cells();
        slips.sound_at = slips.sound_at.into_iter().chain(first_loss(session, &lacking)).min();
        (!slips.cells().is_empty()).then_some(slips)
    }

    /// The cells at fault.
    pub fn cells(&self) -> CellSet {
        self.wrong | self.struck | self.lacking
    }

    pub(crate) fn marks(&self) -> Vec<Mark> {
        Vec::from_iter(self.is_shown.then(|| Mark::Cells(self.cells(), Role::Contradiction)))
    }
}

/// The board with sound digits and notes, and the right digits of the first `kept` moves.
pub(crate) fn repaired(session: &Session, kept: usize) -> Sheet {
    let mut sheet = session.repaired(kept);
    let knowledge = Knowledge::of(session, &sheet);
    let reopened = session.position().filled() - sheet.grid().filled();
    for Candidate { cell, digit } in lacking(session, &sheet, reopened) {
        // A lone mark in a blank cell would give its digit away.
        let is_blank = !knowledge.marks.cells().contains(cell);
        let digits = if is_blank { knowledge.proved.candidates(cell) } else { DigitSet::of(digit) };
        let held = |layer| !sheet.notes(cell).get(layer).is_empty();
        let own = [knowledge.layer, Layer::Centre, Layer::Corner].into_iter().find(|&l| held(l));
        for digit in digits {
            sheet.apply(&set_mark(
                Candidate::new(cell, digit),
                own.unwrap_or(knowledge.layer),
                true,
            ));
        }
    }
    sheet
}

/// If the player keeps full notes, the true digits that a board's lists and some `more` cells lack.
fn lacking(session: &Session, sheet: &Sheet, more: CellSet) -> Vec<Candidate> {
    let (now, then) = (Knowledge::of(session, session.sheet()), Knowledge::of(session, sheet));
    let listed = now.listed | then.listed;
    let Some(solution) = session.solution().filter(|_| !listed.is_empty()) else {
        return Vec::new();
    };
    let cells = (listed | more) & then.bare.open();
    let truths = solution.digits().filter(|truth| cells.contains(truth.cell));
    truths.filter(|&truth| !then.marks.contains(truth)).collect()
}

/// How many moves stood just before the first of these marks was lost for good.
fn first_loss(session: &Session, marks: &[Candidate]) -> Option<usize> {
    let mut sheet = session.game().sheet_after(&[]);
    let mut last_seen = vec![None; marks.len()];
    for (index, made) in session.game().moves().iter().enumerate() {
        sheet.apply(made);
        for (mark, seen) in marks.iter().zip(&mut last_seen) {
            let notes = sheet.notes(mark.cell);
            if (notes.get(Layer::Corner) | notes.get(Layer::Centre)).contains(mark.digit) {
                *seen = Some(index + 1);
            }
        }
    }
    last_seen.into_iter().flatten().min()
}
