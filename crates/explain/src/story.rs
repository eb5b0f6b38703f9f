//! The means by which each kind of proof is told.

use nineset_grid::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, House, Position};
use nineset_proof::{Group, Technique};

use crate::words::{self, a, capital, groups};
use crate::{Frame, Mark, Role};

/// A step, understood well enough to put into words.
pub trait Account {
    /// One to three sentences that stand alone.
    fn summary(&self) -> String;

    /// Where to look, and the frames.
    fn tell(&self, story: &mut Story);
}

/// What every account of a removal starts from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub technique: Technique,
    pub removed: &'a [Candidate],
}

impl Scene<'_> {
    /// Every candidate digit of these cells.
    pub fn digits_in(self, cells: CellSet) -> DigitSet {
        cells.fold(DigitSet::EMPTY, |digits, cell| digits | self.position.candidates(cell))
    }

    /// A digit's candidates among some cells.
    pub fn group(self, digit: Digit, cells: CellSet) -> Group {
        Group { digit, cells: self.position.places(digit) & cells }
    }

    /// "the 5 in r1c2 can go".
    pub fn can_go(self) -> String {
        words::can_go(self.removed)
    }
}

/// Whether the candidate, if true, would make the whole group false.
pub fn clashes(candidate: Candidate, group: Group) -> bool {
    group.candidates().all(|member| member.conflicts_with(candidate))
}

/// Collects frames. Marks are laid down first, and [`Story::say`] makes a frame of them.
#[derive(Default)]
pub struct Story {
    pub look: Frame,
    pub frames: Vec<Frame>,
    pub relies_on: [CellSet; 9],
    pub depth: u8,
    lasting: Vec<Mark>,
    /// How many of `lasting` the previous frame already has.
    drawn: usize,
    passing: Vec<Mark>,
}

impl Story {
    /// Sets the first stage of the hint.
    pub fn look(&mut self, text: &str, marks: impl IntoIterator<Item = Mark>) {
        let marks = marks.into_iter().collect();
        self.look = Frame { sentence: text.into(), marks, ..Frame::default() };
    }

    /// Points at some houses.
    pub fn look_at(&mut self, houses: &[House]) {
        let marks = houses.iter().map(|&house| Mark::House(house, Role::Base));
        self.look(&format!("Look at {}.", words::houses(houses)), marks);
    }

    /// Points at a digit's places all over the grid.
    pub fn look_at_digit(&mut self, position: &Position, digit: Digit) {
        let text = format!("Look at the places where {} can still go.", a(digit));
        self.look(&text, [Mark::Cells(position.places(digit), Role::Base)]);
    }

    /// Points at a cell from which to begin.
    pub fn look_from(&mut self, cell: Cell) {
        let text = format!("Look at {cell} and the cells that it sees.");
        self.look(&text, [Mark::Cells(CellSet::of(cell), Role::Base)]);
    }

    /// Draws something from the next frame on.
    pub fn keep(&mut self, mark: Mark) {
        self.lasting.push(mark);
    }

    /// Draws something in the next frame only.
    pub fn flash(&mut self, mark: Mark) {
        self.passing.push(mark);
    }

    /// Marks candidates from the next frame on.
    pub fn keep_all(&mut self, candidates: impl IntoIterator<Item = Candidate>, role: Role) {
        mark_all(&mut self.lasting, &mut candidates.into_iter(), role);
    }

    /// Marks candidates in the next frame only.
    pub fn flash_all(&mut self, candidates: impl IntoIterator<Item = Candidate>, role: Role) {
        mark_all(&mut self.passing, &mut candidates.into_iter(), role);
    }

    /// Marks cells and all their candidates from the next frame on.
    pub fn keep_cells(&mut self, position: &Position, cells: CellSet, role: Role) {
        self.keep(Mark::Cells(cells, role));
        self.keep_all(cells.flat_map(|cell| position.options(Constraint::Cell(cell))), role);
    }

    /// A point to which [`Story::rewind`] can take the board back.
    pub fn checkpoint(&self) -> usize {
        self.lasting.len()
    }

    /// Wipes what was kept since the checkpoint.
    pub fn rewind(&mut self, checkpoint: usize) {
        self.lasting.truncate(checkpoint);
        self.drawn = self.drawn.min(checkpoint);
    }

    /// Tells something as the folded proof of the latest frame.
    pub fn nest(&mut self, tell: impl FnOnce(&mut Self)) {
        let depth = self.depth;
        self.depth = depth.saturating_add(1);
        tell(self);
        self.depth = depth;
    }

    /// Ends a frame.
    pub fn say(&mut self, text: &str) {
        let mut marks = self.lasting[self.drawn..].to_vec();
        marks.append(&mut self.passing);
        for mark in &marks {
            if let Mark::Candidates(Group { digit, cells }, role) = *mark
                && role != Role::Placed
            {
                self.relies_on[digit.index()] |= cells;
            }
        }
        let sentence = capital(text).as_str().into();
        self.frames.push(Frame { depth: self.depth, sentence, inherits: self.drawn, marks });
        self.drawn = self.lasting.len();
    }

    /// Ends a frame in which these candidates are struck out.
    pub fn strike(&mut self, removed: &[Candidate], text: &str) {
        self.keep_all(removed.iter().copied(), Role::Removed);
        self.say(text);
    }
}

fn mark_all(marks: &mut Vec<Mark>, candidates: &mut dyn Iterator<Item = Candidate>, role: Role) {
    groups(candidates).into_iter().for_each(|group| marks.push(Mark::Candidates(group, role)));
}

/// The cells that concern a constraint, as a mark.
pub fn region(constraint: Constraint, role: Role) -> Mark {
    match constraint {
        Constraint::Cell(cell) => Mark::Cells(CellSet::of(cell), role),
        Constraint::House(house, _) => Mark::House(house, role),
    }
}
