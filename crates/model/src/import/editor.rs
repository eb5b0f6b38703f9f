//! Typing a puzzle in from paper, or mending one that was imported.

use nineset_grid::{Cell, CellSet, Digit, Grid, Position};

use super::arrival::{Arrival, carried_over};
use super::job::Unsure;
use super::verdict::{JudgeGivens, Standing, Verdict};
use crate::snapshot::Snapshot;

/// The place after the last cell, where a key too many does no harm.
const END: usize = 81;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Edit {
    /// Writes a digit or a blank, and moves on.
    Type(Option<Digit>),
    /// Clears the cell, or the one before if this is blank.
    Back,
    Delete,
    /// Makes room for a cell that was skipped, by moving this and all later ones on.
    Insert,
    /// Takes out a cell that was typed twice, by moving all later ones back.
    Remove,
    Go(Cell),
    Walk(i8, i8),
    /// Returns to where the typing stopped.
    GoOn,
    /// Declares the remaining cells blank.
    Finish,
    Repair(usize),
    Clear,
    /// Takes back a repair, a shift or a clearing.
    Revert,
}

/// What has been typed.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Draft {
    givens: Grid,
    /// The index of the cell to be typed.
    next: usize,
    /// How far the typing has got.
    reached: usize,
}

#[derive(Default)]
enum Source {
    #[default]
    Typed,
    /// What could be made out of an input that was refused.
    Refused(Option<Box<Snapshot>>),
    Imported(Box<Arrival>),
}

#[derive(Default)]
pub struct Editor {
    pub unsure: Option<Unsure>,
    draft: Draft,
    source: Source,
    before_change: Option<Draft>,
    /// How many inserted cells are still to be typed before the cursor returns.
    inserted: usize,
    /// Whether the player has said that the cells not reached are blank.
    is_finished: bool,
    verdict: Verdict,
    is_judged: bool,
    /// Whether Start was pressed before the verdict was in.
    wants_start: bool,
}

impl Editor {
    /// Goes on from what [`Editor::saved`] gave. The first version had only the 81 cells.
    pub fn resumed(saved: &str) -> Self {
        let mut fields = saved.split(' ');
        let givens: Grid = fields.next().and_then(|line| line.parse().ok()).unwrap_or_default();
        let after_last = givens.filled().last().map_or(0, |cell| cell.index() + 1);
        let mut place =
            || fields.next().and_then(|n| n.parse().ok()).unwrap_or(after_last).min(END);
        Self { draft: Draft { givens, next: place(), reached: place() }, ..Self::default() }
    }

    pub fn mending(givens: Grid, at_fault: CellSet, rest: Option<Box<Snapshot>>) -> Self {
        let draft = Draft { givens, next: at_fault.first().map_or(0, Cell::index), reached: END };
        Self { draft, source: Source::Refused(rest), ..Self::default() }
    }

    pub fn checking(arrival: Arrival, unsure: Option<Unsure>) -> Self {
        let draft = Draft { givens: arrival.game.position.givens(), next: END, reached: END };
        Self { draft, source: Source::Imported(Box::new(arrival)), unsure, ..Self::default() }
    }

    /// The cells, the cursor and how far the typing has got. An import has no draft to keep.
    pub fn saved(&self) -> Option<String> {
        let Draft { givens, next, reached } = self.draft;
        matches!(self.source, Source::Typed).then(|| format!("{givens} {next} {reached}"))
    }

    pub fn givens(&self) -> Grid {
        self.draft.givens
    }

    /// The cell to be typed; none after the last.
    pub fn cursor(&self) -> Option<Cell> {
        Cell::new(self.draft.next)
    }

    /// Whether every cell has been typed, so that what is wrong can be repaired.
    pub fn is_complete(&self) -> bool {
        self.is_finished || self.draft.reached == END && self.inserted == 0
    }

    /// Whether the cursor is on a cell that has been typed.
    pub fn can_shift(&self) -> bool {
        self.draft.next < self.draft.reached
    }

    pub fn can_revert(&self) -> bool {
        self.before_change.is_some()
    }

    pub fn can_start(&self) -> bool {
        !self.is_judged || !matches!(self.verdict.standing, Standing::Empty | Standing::NoSolution)
    }

    pub fn is_imported(&self) -> bool {
        matches!(self.source, Source::Imported(_))
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    pub fn wanted(&self) -> Option<JudgeGivens> {
        (!self.is_judged).then(|| JudgeGivens(self.givens(), self.is_complete()))
    }

    pub fn edit(&mut self, edit: Edit) {
        let (before, was_complete) = (self.draft, self.is_complete());
        self.apply(edit);
        if (before.givens, was_complete) == (self.draft.givens, self.is_complete()) {
            return;
        }
        let is_sweeping =
            matches!(edit, Edit::Repair(_) | Edit::Clear | Edit::Insert | Edit::Remove);
        self.before_change = is_sweeping.then_some(before);
        (self.is_judged, self.wants_start) = (false, false);
        self.verdict.repairs.clear();
    }

    fn apply(&mut self, edit: Edit) {
        let inserted = std::mem::take(&mut self.inserted);
        let (here, can_shift) = (self.cursor(), self.can_shift());
        let Draft { givens, next, reached } = &mut self.draft;
        match edit {
            Edit::Type(content) => {
                let Some(cell) = here else { return };
                givens[cell] = content;
                self.is_finished &= *next < *reached;
                *reached = (*reached).max(*next + 1);
                *next = if inserted == 1 { *reached } else { *next + 1 };
                self.inserted = inserted.saturating_sub(1);
            }
            Edit::Back => {
                let is_at_front = *next == *reached;
                if here.is_none_or(|cell| givens[cell].is_none()) {
                    *next = next.saturating_sub(1);
                }
                givens[Cell::at(*next)] = None;
                if is_at_front {
                    *reached = *next;
                }
            }
            Edit::Delete => givens[Cell::at((*next).min(END - 1))] = None,
            Edit::Insert if can_shift => {
                *givens = shifted(givens, *next, |at| (at > *next).then(|| at - 1));
                (*reached, self.inserted) = (END.min(*reached + 1), inserted + 1);
            }
            Edit::Remove if can_shift => {
                *givens = shifted(givens, *next, |at| Some(at + 1));
                *reached -= 1;
                *next = *reached;
            }
            Edit::Insert | Edit::Remove => {}
            Edit::Go(cell) => *next = cell.index(),
            Edit::Walk(rows, columns) => {
                let to = (*next).min(END - 1) as isize + isize::from(rows * 9 + columns);
                *next = to.rem_euclid(END as isize) as usize;
            }
            Edit::GoOn => *next = *reached,
            Edit::Finish => self.is_finished = true,
            Edit::Repair(index) => {
                if let Some((_, repaired)) = self.verdict.repairs.get(index) {
                    // Out of the way, so that a stray key undoes nothing.
                    (*givens, *next, *reached) = (*repaired, END, END);
                }
            }
            Edit::Clear => (self.draft, self.is_finished) = (Draft::default(), false),
            Edit::Revert => self.draft = self.before_change.unwrap_or(self.draft),
        }
    }

    /// The game, if the verdict allows one. Otherwise a final verdict is needed first.
    pub fn start(&mut self) -> Option<Arrival> {
        if self.is_judged && matches!(self.verdict.standing, Standing::Proper | Standing::Several) {
            return Some(self.game());
        }
        (self.is_finished, self.wants_start, self.is_judged) = (true, true, false);
        None
    }

    /// Shows a verdict, and gives the game if it was only waiting for this one.
    pub fn receive(&mut self, verdict: Verdict) -> Option<Arrival> {
        (self.verdict, self.is_judged) = (verdict, true);
        (std::mem::take(&mut self.wants_start) && self.verdict.standing == Standing::Proper)
            .then(|| self.game())
    }

    fn game(&self) -> Arrival {
        let givens = self.draft.givens;
        match &self.source {
            Source::Imported(arrival) if arrival.game.position.givens() == givens => {
                *arrival.clone()
            }
            Source::Imported(arrival) => on_givens(&arrival.game, &givens),
            Source::Refused(Some(rest)) => on_givens(rest, &givens),
            _ => Snapshot::from(Position::new(&givens)).into(),
        }
    }
}

/// The digits and the marks stay. Candidates were ruled out for reasons that a changed given may have undone.
fn on_givens(game: &Snapshot, givens: &Grid) -> Arrival {
    Snapshot { position: carried_over(&game.position, givens), ..game.clone() }.into()
}

/// The givens with each cell from `first` on taken from the place that `source` names.
fn shifted(givens: &Grid, first: usize, source: impl Fn(usize) -> Option<usize>) -> Grid {
    Grid::from_fn(|cell| match cell.index() {
        at if at < first => givens[cell],
        at => givens[Cell::new(source(at)?)?],
    })
}
