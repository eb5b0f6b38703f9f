//! Fish of every size: plain, finned, sashimi and Franken.

use nineset_grid::{Cell, CellSet, Constraint, Digit, House};
use nineset_proof::Group;

use super::constraints::as_houses;
use crate::explainer::{Elimination, Explainer};
use crate::explanation::{Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{a, agree, all, and, cells_of, houses, is, joined, number, or, plural};
use crate::writer::FrameWriter;

pub struct Fish<'a> {
    step: Elimination<'a>,
    digit: Digit,
    bases: Vec<House>,
    covers: Vec<House>,
    /// The digit's places in the bases, fins included.
    places: CellSet,
    fins: CellSet,
}

fn count_holding(houses: &[House], cell: Cell) -> usize {
    houses.iter().filter(|house| house.cells().contains(cell)).count()
}

/// "rows", or "houses" where the kinds differ.
fn kind_of(houses: &[House]) -> &'static str {
    match houses {
        [first, .., last] if first.kind() == last.kind() => plural(first.kind()),
        _ => "houses",
    }
}

impl<'a> Fish<'a> {
    pub fn read(
        step: Elimination<'a>,
        bases: &[Constraint],
        covers: &[Constraint],
    ) -> Option<Self> {
        let ((bases, digits), (covers, _)) = (as_houses(bases)?, as_houses(covers)?);
        let digit = digits.single()?;
        let places = step.group(digit, bases.iter().flat_map(|base| base.cells()).collect()).cells;
        let is_fin = |&cell: &Cell| count_holding(&covers, cell) < count_holding(&bases, cell);
        let fins = places.filter(is_fin).collect();
        (bases.len() == covers.len()).then_some(Self { step, digit, bases, covers, places, fins })
    }

    fn group(&self, cells: CellSet) -> Group {
        Group { digit: self.digit, cells }
    }

    fn the_fins(&self) -> &'static str {
        agree(self.fins.len(), "the fin", "the fins")
    }

    fn pattern(&self) -> Sentence {
        let (bases, covers) = (houses(&self.bases), houses(&self.covers));
        let pattern = phrase!("In {bases}, {a(self.digit)} can go only in {covers}");
        if self.fins.is_empty() {
            return pattern.then(".");
        }
        phrase!("{pattern}, apart from {self.the_fins()} at {and(self.fins)}.")
    }

    /// The count itself, which holds once the fins are out of the way.
    fn count(&self) -> Sentence {
        let size = self.bases.len();
        let covers = match kind_of(&self.covers) {
            "houses" => houses(&self.covers),
            kind => phrase!("{all(size)} {kind}"),
        };
        let (count, bases) = (number(size), kind_of(&self.bases));
        phrase!("the {count} {bases} need {count} {self.digit}s, which use up {covers}")
    }

    /// Why the odd cases of a fin are fins, and why the fish may lose a candidate of its own.
    fn write_oddities(&self, out: &mut FrameWriter) {
        let overlaps = self.fins.filter(|&fin| count_holding(&self.bases, fin) > 1);
        for fin in overlaps {
            out.flash(Mark::Cells(CellSet::of(fin), Role::Fin));
            let shared = self.bases.iter().filter(|base| base.cells().contains(fin));
            let shared = and(shared);
            out.say(phrase!(
                "{fin} counts as a fin because {a(self.digit)} there would serve {shared} at once."
            ));
        }
        for cell in cells_of(self.step.removed) & self.places {
            out.flash(Mark::Cells(CellSet::of(cell), Role::Cover));
            let shared = self.covers.iter().filter(|cover| cover.cells().contains(cell));
            let shared = and(shared);
            out.say(phrase!(
                "{a(self.digit)} in {cell} would use up {shared} at once, which leaves too few for \
                 the rest."
            ));
        }
    }
}

impl Explainer for Fish<'_> {
    fn summary(&self) -> Sentence {
        let (pattern, count, can_go) = (self.pattern(), self.count(), self.step.can_go());
        if self.fins.is_empty() {
            return phrase!("{pattern} So {count}, and {can_go}.");
        }
        let (fin, targets) =
            (agree(self.fins.len(), "the fin", "a fin"), and(cells_of(self.step.removed)));
        phrase!(
            "{pattern} If {fin} is {self.digit}, it sees {targets}; if not, {count}. Either way, \
             {can_go}."
        )
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        let Self { step, digit, fins, .. } = *self;
        out.look_at_digit(step.position, digit);
        let mut places = Vec::new();
        for &base in &self.bases {
            out.keep(Mark::House(base, Role::Base));
            let cells = or(self.places & base.cells());
            places.push(match places.len() {
                0 => phrase!("In {base}, {a(digit)} can go only in {cells}"),
                _ => phrase!("in {base}, only in {cells}"),
            });
        }
        out.keep(Mark::Candidates(self.group(self.places), Role::Base));
        out.say(joined(places, "; ").then("."));

        self.covers.iter().for_each(|&cover| out.keep(Mark::House(cover, Role::Cover)));
        let covers = houses(&self.covers);
        if fins.is_empty() {
            out.say(phrase!("All those places lie in {covers}. So {self.count()}."));
            self.write_oddities(out);
            let text = phrase!(
                "No other {digit} fits in those {kind_of(&self.covers)}, so {step.can_go()}."
            );
            return out.strike(step.removed, text);
        }
        out.keep(Mark::Candidates(self.group(fins), Role::Fin));
        let is_called = agree(
            fins.len(),
            "That odd one out is called the fin",
            "The odd ones out are called fins",
        );
        out.say(phrase!("All those places lie in {covers}, apart from {and(fins)}. {is_called}."));
        self.write_oddities(out);

        let targets = cells_of(step.removed);
        let no_fin = agree(fins.len(), "the fin is not", "no fin is");
        out.flash(Mark::Candidates(self.group(fins), Role::Excluded));
        out.flash(Mark::Candidates(self.group(targets), Role::Excluded));
        out.say(phrase!(
            "If {no_fin} {digit}, {self.count()}. That leaves no {digit} for {or(targets)}."
        ));
        for fin in fins {
            targets.for_each(|target| {
                out.flash(Mark::Weak(self.group(CellSet::of(fin)), self.group(CellSet::of(target))))
            });
        }
        out.strike(
            step.removed,
            phrase!(
                "If instead {is(self.group(fins))}, that {digit} sees {and(targets)} directly. \
                 Either way, {step.can_go()}."
            ),
        );
    }
}
