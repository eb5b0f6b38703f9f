//! All that a text can say about one puzzle.

use nineset_grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, Grid, Position};

use crate::pencil_marks::PencilMarks;

/// Working out candidates costs about as much as solving, so it waits until they are asked for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Content {
    pub givens: Grid,
    pub title: Option<String>,
    progress: Option<Box<Progress>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Progress {
    entered: Grid,
    struck: CandidateSet,
    notes: PencilMarks,
}

impl Content {
    #[inline]
    pub fn new(givens: Grid) -> Self {
        Self { givens, title: None, progress: None }
    }

    pub fn titled(self, title: &str) -> Self {
        Self { title: tidy_title(title), ..self }
    }

    #[inline]
    pub fn is_begun(&self) -> bool {
        self.progress.is_some()
    }

    /// The givens and the player's digits.
    pub fn grid(&self) -> Grid {
        let Some(progress) = &self.progress else { return self.givens };
        Grid::from_fn(|cell| self.givens[cell].or(progress.entered[cell]))
    }

    pub fn position(&self) -> Position {
        let mut position = Position::new(&self.givens);
        if let Some(progress) = &self.progress {
            progress.entered.digits().for_each(|entry| position.place(entry));
            progress.struck.iter().for_each(|struck| position.remove(struck));
        }
        position
    }

    /// The marks of the open cells.
    pub fn notes(&self) -> PencilMarks {
        let Some(progress) = &self.progress else { return PencilMarks::default() };
        let mut notes = progress.notes.clone();
        for cell in self.grid().filled() {
            notes.set_centre(cell, DigitSet::EMPTY);
            notes.set_corner(cell, DigitSet::EMPTY);
        }
        notes
    }

    /// A cell's centre marks.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.progress.as_ref().map_or(DigitSet::EMPTY, |progress| progress.notes.centre(cell))
    }

    /// Writes or erases a player's digit. A given stays as it is.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.givens[cell].is_none() && (digit.is_some() || self.is_begun()) {
            self.progress().entered[cell] = digit;
        }
    }

    /// Takes every digit of a board that is not a given for the player's.
    pub fn enter_all(&mut self, board: &Grid) {
        board.digits().for_each(|entry| self.enter(entry.cell, Some(entry.digit)));
    }

    pub fn strike(&mut self, candidate: Candidate) {
        self.progress().struck.insert(candidate);
    }

    /// Replaces a cell's marks.
    pub fn note(&mut self, cell: Cell, centre: DigitSet, corner: DigitSet) {
        if !(centre | corner).is_empty() || self.is_begun() {
            self.progress().notes.set_centre(cell, centre);
            self.progress().notes.set_corner(cell, corner);
        }
    }

    /// Replaces a cell's marks, for a program that has one kind.
    pub fn mark(&mut self, cell: Cell, digits: DigitSet) {
        self.note(cell, digits, DigitSet::EMPTY);
    }

    /// Strikes the digits that these marks leave out.
    pub fn keep_only(&mut self, cell: Cell, digits: DigitSet) {
        (!digits).for_each(|digit| self.strike(Candidate::new(cell, digit)));
    }

    /// Takes centre marks for candidates if they are whole: every open cell has some, and every
    /// digit has a place in every house. A partial note rules nothing out.
    pub fn with_whole_notes_as_candidates(self) -> Self {
        let (notes, open) = (self.notes(), !self.grid().filled());
        let mut narrowed = self.clone();
        open.for_each(|cell| narrowed.keep_only(cell, notes.centre(cell)));
        if narrowed.position().contradiction().is_none() { narrowed } else { self }
    }

    /// These givens with what `later` shows beyond them.
    pub fn carried_on(self, later: &Self) -> Self {
        let mut joined = Self { progress: later.progress.clone(), ..self };
        joined.enter_all(&later.givens);
        joined
    }

    fn progress(&mut self) -> &mut Progress {
        self.progress.get_or_insert_with(|| {
            let (entered, struck) = (Grid::EMPTY, CandidateSet::EMPTY);
            Box::new(Progress { entered, struck, notes: PencilMarks::default() })
        })
    }
}

impl From<Position> for Content {
    fn from(position: Position) -> Self {
        let mut content = Self::new(position.givens());
        content.enter_all(&position.grid());
        position.struck().into_iter().for_each(|struck| content.strike(struck));
        content
    }
}

/// Text made fit to be a title: one short line, with nothing that could steer a terminal.
pub(crate) fn tidy_title(text: &str) -> Option<String> {
    const LONGEST: usize = 100;
    let is_shown = |c: &char| !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_break =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}'..='\u{ffff}');
    let characters = text.trim().chars().filter(is_shown).take(LONGEST);
    let mut title = String::with_capacity(text.len().min(LONGEST));
    title.extend(characters.map(|c| if is_break(c) { ' ' } else { c }));
    title.truncate(title.trim_end().len());
    title.contains(char::is_alphanumeric).then_some(title)
}
