//! How the solution avoids a deadly pattern: the usual argument for each type of rectangle.
//!
//! Each argument checks its own premises against the position, so a loop borrows whichever fits.

use nineset_grid::{Candidate, CellSet, Digit, House};
use nineset_proof::{Group, Move, Technique};

use super::deadly::Deadly;
use crate::explainer::clashes;
use crate::explanation::{Frame, Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{a, agree, all, and, cells_of, digits_of, houses, is, number, or};

/// The argument that leads to "So the 5 in r1c2 can go."
pub struct Escape {
    /// In one sentence.
    pub reason: Sentence,
    /// A link at a time.
    pub links: Vec<Frame>,
}

impl Escape {
    fn in_one_link(reason: Sentence, marks: Vec<Mark>) -> Self {
        Self { links: vec![link(reason.clone(), marks)], reason }
    }
}

fn link(sentence: Sentence, marks: Vec<Mark>) -> Frame {
    Frame { sentence, marks, ..Frame::default() }
}

impl Deadly<'_> {
    pub fn escape(&self) -> Option<Escape> {
        match self.step.technique {
            Technique::UniqueRectangle3 => self.subset(),
            Technique::UniqueRectangle4 => self.confined_digit(),
            Technique::UniqueRectangle6 => self.diagonal(),
            Technique::HiddenRectangle => self.hidden(),
            _ => None,
        }
        .or_else(|| self.one_cell())
        .or_else(|| self.one_digit())
        .or_else(|| self.confined_digit())
        .or_else(|| self.subset())
    }

    /// The cells that have a way out.
    fn roof(&self) -> CellSet {
        cells_of(&self.extras)
    }

    /// The one digit of the pair that is removed, and the other.
    fn removed_and_kept(&self) -> Option<(Digit, Digit)> {
        let removed = digits_of(self.step.removed).single()?;
        Some((removed, self.digits.without(removed).single()?))
    }

    /// Whether the house has no place for the digit outside the pattern.
    fn confines(&self, house: House, digit: Digit) -> bool {
        self.step
            .position
            .possible_cells(digit)
            .filter(|&cell| house.cells().contains(cell))
            .all(|cell| self.cells.contains(cell))
    }

    fn confinement(&self, houses: &[House], digit: Digit) -> Vec<Mark> {
        let marks = |&house: &House| {
            let places = self.step.group(digit, house.cells()).cells.pair();
            let ends =
                places.map(|cells| cells.map(|cell| Group::from(Candidate::new(cell, digit))));
            [Some(Mark::House(house, Role::Cover)), ends.map(|[one, two]| Mark::Strong(one, two))]
        };
        houses.iter().flat_map(marks).flatten().collect()
    }

    /// Type 1: only one cell has anything else.
    fn one_cell(&self) -> Option<Escape> {
        let cell = self
            .roof()
            .single()
            .filter(|&cell| cells_of(self.step.removed) == CellSet::of(cell))?;
        let extras = or(digits_of(&self.extras));
        let reason = phrase!("Only {cell} can prevent that, by being {extras}.");
        Some(Escape::in_one_link(reason, vec![Mark::Cells(self.roof(), Role::Fin)]))
    }

    /// Types 2 and 5: the only way out is one digit.
    fn one_digit(&self) -> Option<Escape> {
        let way_out = Group { digit: digits_of(&self.extras).single()?, cells: self.roof() };
        let removed = self.step.removed;
        let sees = agree(removed.len(), "sees", "see");
        let reason = phrase!(
            "To prevent that, {is(way_out)}, and {and(cells_of(removed))} {sees} \
             {all(way_out.cells.len())}."
        );
        let links = way_out.candidates().flat_map(|extra| {
            removed.iter().map(move |&gone| Mark::Weak(extra.into(), gone.into()))
        });
        (removed.iter().all(|&gone| clashes(gone, way_out)))
            .then(|| Escape::in_one_link(reason, links.collect()))
    }

    /// Type 3: the ways out act as one cell of a naked subset.
    fn subset(&self) -> Option<Escape> {
        let moved = self.cases.iter().flat_map(|case| &case.moves).flat_map(|made| match made {
            Move::Forced { candidate, .. } => CellSet::of(candidate.cell),
            Move::Locked(cells) => *cells,
            Move::Refuted(_) => CellSet::EMPTY,
        });
        let partners = moved.collect::<CellSet>() - self.cells;
        let digits = self.step.digits_in(partners) | digits_of(&self.extras);
        let at = (partners | self.roof()).common_houses().next()?;
        let mut marks = vec![Mark::House(at, Role::Cover), Mark::Cells(partners, Role::Fin)];
        marks.extend(
            digits.map(|digit| Mark::Candidates(self.step.group(digit, partners), Role::Fin)),
        );
        let (roof, extras, count) =
            (self.roof(), or(digits_of(&self.extras)), number(digits.len()));
        let one_cell = phrase!(
            "So {or(roof)} must take an extra digit, drawn in a diamond. Think of them as one cell \
             that can only be {extras}."
        );
        let subset = phrase!(
            "In {at}, that joint cell and {and(partners)} make {count} cells with only \
             {and(digits)} \
             between them, so they use up {all(digits.len())}."
        );
        (!partners.is_empty() && digits.len() == partners.len() + 1).then(|| Escape {
            reason: phrase!(
                "To prevent that, one of {and(roof)} is {extras}, and together with \
                 {and(partners)} it uses up the {and(digits)} of {at}."
            ),
            links: vec![link(one_cell, vec![Mark::Cells(roof, Role::Fin)]), link(subset, marks)],
        })
    }

    /// Type 4: one of the two cells with a way out must take one digit of the pair.
    fn confined_digit(&self) -> Option<Escape> {
        let (removed, kept) = self.removed_and_kept()?;
        let roof = self.roof();
        let at = roof.common_houses().find(|&at| self.confines(at, kept))?;
        (roof.len() == 2 && cells_of(self.step.removed).is_within(roof)).then(|| {
            Escape::in_one_link(
                phrase!(
                    "The {kept} of {at} must go in {or(roof)}, and {a(removed)} in the other would \
             complete the pattern."
                ),
                self.confinement(&[at], kept),
            )
        })
    }

    /// Type 6: one digit of the pair takes one diagonal or the other.
    fn diagonal(&self) -> Option<Escape> {
        let (removed, kept) = self.removed_and_kept()?;
        let [one, two] = self.roof().pair()?;
        let lines = [[one.row(), two.row()], [one.column(), two.column()]];
        let lines = lines
            .into_iter()
            .find(|lines| lines.iter().all(|&line| self.confines(line, removed)))?;
        Some(Escape::in_one_link(
            phrase!(
                "In {houses(&lines)}, {a(removed)} fits only these corners, so {a(removed)} in \
                 {one} or {two} would mean one in both, with {kept}s in the other two."
            ),
            self.confinement(&lines, removed),
        ))
    }

    /// Hidden rectangle: one corner's digit would force all the rest.
    fn hidden(&self) -> Option<Escape> {
        let (removed, kept) = self.removed_and_kept()?;
        let corner = cells_of(self.step.removed).single()?;
        let opposite = (self.cells - corner.row().cells() - corner.column().cells()).single()?;
        let sides = self.cells.without(corner).without(opposite);
        let tie = |side| {
            CellSet::of(corner).with(side).common_houses().find(|&at| self.confines(at, kept))
        };
        let lines: Vec<House> = sides.map(tie).collect::<Option<_>>()?;
        (!self.roof().contains(opposite)).then(|| Escape::in_one_link(phrase!(
            "{a(removed)} in {corner} would bring that about: the {kept}s of {houses(&lines)} \
             would have to go in {and(sides)}, leaving {a(removed)} for {opposite}."
        ), self.confinement(&lines, kept)))
    }
}
