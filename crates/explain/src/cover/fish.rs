//! Fish of every size: plain, finned, sashimi and Franken.

use nineset_grid::{Cell, CellSet, Constraint, Digit, House};
use nineset_proof::Group;

use super::as_houses;
use crate::story::{Account, Scene, Story};
use crate::words::{a, agree, all, and, cells_of, house, houses, is, number, or, plural};
use crate::{Mark, Role};

pub struct Fish<'a> {
    scene: Scene<'a>,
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
    pub fn read(scene: Scene<'a>, bases: &[Constraint], covers: &[Constraint]) -> Option<Self> {
        let ((bases, digits), (covers, _)) = (as_houses(bases)?, as_houses(covers)?);
        let digit = digits.single()?;
        let places = scene.group(digit, bases.iter().flat_map(|base| base.cells()).collect()).cells;
        let is_fin = |&cell: &Cell| count_holding(&covers, cell) < count_holding(&bases, cell);
        let fins = places.filter(is_fin).collect();
        (bases.len() == covers.len()).then_some(Self { scene, digit, bases, covers, places, fins })
    }

    fn group(&self, cells: CellSet) -> Group {
        Group { digit: self.digit, cells }
    }

    fn the_fins(&self) -> &'static str {
        agree(self.fins.len(), "the fin", "the fins")
    }

    fn pattern(&self) -> String {
        let (bases, covers) = (houses(&self.bases), houses(&self.covers));
        let pattern = format!("In {bases}, {} can go only in {covers}", a(self.digit));
        if self.fins.is_empty() {
            return pattern + ".";
        }
        format!("{pattern}, apart from {} at {}.", self.the_fins(), and(self.fins))
    }

    /// The count itself, which holds once the fins are out of the way.
    fn count(&self) -> String {
        let size = self.bases.len();
        let covers = match kind_of(&self.covers) {
            "houses" => houses(&self.covers),
            kind => format!("{} {kind}", all(size)),
        };
        let (count, bases) = (number(size), kind_of(&self.bases));
        format!("the {count} {bases} need {count} {}s, which use up {covers}", self.digit)
    }

    /// Why the odd cases of a fin are fins, and why the fish may lose a candidate of its own.
    fn tell_oddities(&self, story: &mut Story) {
        let overlaps = self.fins.filter(|&fin| count_holding(&self.bases, fin) > 1);
        for fin in overlaps {
            story.flash(Mark::Cells(CellSet::of(fin), Role::Fin));
            let shared = self.bases.iter().filter(|base| base.cells().contains(fin));
            let shared = and(shared.map(|&base| house(base)));
            story.say(&format!(
                "{fin} counts as a fin because {} there would serve {shared} at once.",
                a(self.digit)
            ));
        }
        for cell in cells_of(self.scene.removed) & self.places {
            story.flash(Mark::Cells(CellSet::of(cell), Role::Cover));
            let shared = self.covers.iter().filter(|cover| cover.cells().contains(cell));
            let shared = and(shared.map(|&cover| house(cover)));
            story.say(&format!(
                "{} in {cell} would use up {shared} at once, which leaves too few for the rest.",
                a(self.digit)
            ));
        }
    }
}

impl Account for Fish<'_> {
    fn summary(&self) -> String {
        let (pattern, count, can_go) = (self.pattern(), self.count(), self.scene.can_go());
        if self.fins.is_empty() {
            return format!("{pattern} So {count}, and {can_go}.");
        }
        let (fin, targets) =
            (agree(self.fins.len(), "the fin", "a fin"), and(cells_of(self.scene.removed)));
        format!(
            "{pattern} If {fin} is {}, it sees {targets}; if not, {count}. Either way, {can_go}.",
            self.digit
        )
    }

    fn tell(&self, story: &mut Story) {
        let Self { scene, digit, fins, .. } = *self;
        story.look_at_digit(scene.position, digit);
        let mut places = Vec::new();
        for &base in &self.bases {
            story.keep(Mark::House(base, Role::Base));
            places.push(format!("{} in {}", house(base), or(self.places & base.cells())));
        }
        story.keep(Mark::Candidates(self.group(self.places), Role::Base));
        story.say(&format!(
            "{} each need {}: {}.",
            houses(&self.bases),
            a(digit),
            places.join("; ")
        ));

        self.covers.iter().for_each(|&cover| story.keep(Mark::House(cover, Role::Cover)));
        let covers = houses(&self.covers);
        if fins.is_empty() {
            story.say(&format!("All those places lie in {covers}. So {}.", self.count()));
            self.tell_oddities(story);
            let text = format!("No other {digit} fits in {covers}, so {}.", scene.can_go());
            return story.strike(scene.removed, &text);
        }
        story.keep(Mark::Candidates(self.group(fins), Role::Fin));
        story.say(&format!(
            "Apart from {} at {}, all those places lie in {covers}.",
            self.the_fins(),
            and(fins)
        ));
        self.tell_oddities(story);

        let targets = cells_of(scene.removed);
        let no_fin = agree(fins.len(), "the fin is not", "no fin is");
        story.flash(Mark::Candidates(self.group(fins), Role::Excluded));
        story.flash(Mark::Candidates(self.group(targets), Role::Excluded));
        story.say(&format!(
            "If {no_fin} {digit}, {}. That leaves no {digit} for {}.",
            self.count(),
            or(targets)
        ));
        for fin in fins {
            targets.for_each(|target| {
                story.flash(Mark::Weak(
                    self.group(CellSet::of(fin)),
                    self.group(CellSet::of(target)),
                ))
            });
        }
        story.strike(
            scene.removed,
            &format!(
                "If instead {}, that {digit} sees {} directly. Either way, {}.",
                is(self.group(fins)),
                and(targets),
                scene.can_go()
            ),
        );
    }
}
