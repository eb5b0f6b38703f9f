//! A few cells in two houses, with barely enough digits: XYZ-wing, WXYZ-wing and Sue de Coq.

use nineset_grid::{Candidate, Cell, CellSet, Constraint, DigitSet, House, HouseKind};
use nineset_proof::Group;

use super::{as_cells, as_houses};
use crate::story::{Account, Scene, Story};
use crate::words::{
    self, agree, all, and, capital, counted, digits_of, house, is, number, or, sees_so_goes,
};
use crate::{Mark, Role};

pub struct Wing<'a> {
    scene: Scene<'a>,
    cells: CellSet,
    /// The places of the digit that is removed. One of them is true.
    tips: Group,
    /// The other digits, each of which fits among the cells at most once.
    others: DigitSet,
}

impl<'a> Wing<'a> {
    pub fn read(scene: Scene<'a>, bases: &[Constraint]) -> Option<Self> {
        let cells = as_cells(bases)?;
        let tips = scene.group(digits_of(scene.removed).single()?, cells);
        let others = scene.digits_in(cells).without(tips.digit);
        (others.len() < cells.len()).then_some(Self { scene, cells, tips, others })
    }

    /// For an XYZ-wing, the cell with three candidates, and what each of its other two would force.
    fn hinge(&self) -> Option<(Cell, Vec<(Candidate, Candidate)>)> {
        let candidates = |cell| self.scene.position.candidates(cell);
        let pivot = self.cells.into_iter().find(|&cell| candidates(cell).len() == 3)?;
        let branch = |pincer: Cell| {
            let shared = candidates(pincer).without(self.tips.digit).single()?;
            Some((Candidate::new(pivot, shared), Candidate::new(pincer, self.tips.digit)))
        };
        let branches = self.cells.without(pivot).map(branch).collect::<Option<_>>()?;
        (self.cells.len() == 3).then_some((pivot, branches))
    }

    fn pattern(&self) -> String {
        let digits = self.others.with(self.tips.digit);
        format!("{} hold only {} between them.", and(self.cells), and(digits))
    }

    fn shortfall(&self) -> String {
        let size = self.others.len();
        format!(
            "{} can fill only {} of the {} cells",
            and(self.others),
            number(size),
            number(self.cells.len())
        )
    }

    fn conclusion(&self) -> String {
        capital(&sees_so_goes(self.scene.removed, &all(self.tips.cells.len())))
    }
}

impl Account for Wing<'_> {
    fn summary(&self) -> String {
        let digit = self.tips.digit;
        let Some((pivot, branches)) = self.hinge() else {
            let (pattern, tips) = (self.pattern(), is(self.tips));
            return format!(
                "{pattern} No digit but {digit} can be used twice there, so {tips}. {}.",
                self.conclusion()
            );
        };
        let branches = branches
            .iter()
            .map(|&(choice, tip)| format!("if it is {}, then {}", choice.digit, is(tip)));
        let branches = capital(&branches.collect::<Vec<_>>().join("; "));
        let digits = or(self.scene.position.candidates(pivot));
        format!(
            "{pivot} can only be {digits}. {branches}; so one of the three cells is {digit}. {}.",
            self.conclusion()
        )
    }

    fn tell(&self, story: &mut Story) {
        let Self { scene, cells, tips, others } = *self;
        story.keep_cells(scene.position, cells, Role::Base);
        story.keep(Mark::Candidates(tips, Role::Fin));
        if let Some((pivot, branches)) = self.hinge() {
            story.look_from(pivot);
            let digits = or(scene.position.candidates(pivot));
            let pincers = and(cells.without(pivot));
            story.say(&format!(
                "{pivot} is {digits}. It sees {pincers}, which have two candidates each."
            ));
            for (choice, tip) in branches {
                let lost = Candidate::new(tip.cell, choice.digit);
                story.keep(Mark::Weak(choice.into(), lost.into()));
                story.keep(Mark::Strong(lost.into(), tip.into()));
                story.flash_all([choice], Role::Supposed);
                story.flash_all([lost], Role::Excluded);
                story.flash_all([tip], Role::Forced);
                story.say(&format!(
                    "If {}, then {} loses its {} and must be {}.",
                    is(choice),
                    tip.cell,
                    choice.digit,
                    tip.digit
                ));
            }
            let text = format!(
                "Otherwise {pivot} is {0} itself, so one of the three cells is {0}.",
                tips.digit
            );
            return story.strike(scene.removed, &format!("{text} {}.", self.conclusion()));
        }
        story.look(&format!("Look at {}.", and(cells)), [Mark::Cells(cells, Role::Base)]);
        story.say(&self.pattern());
        let mut limits = Vec::new();
        for digit in others {
            let places = scene.group(digit, cells).cells;
            if let (None, Some(at)) = (places.single(), places.common_houses().next()) {
                story.flash(Mark::House(at, Role::Cover));
                limits.push(format!("the {digit}s share {}", house(at)));
            } else {
                limits.push(format!("only {places} has {}", words::a(digit)));
            }
        }
        story.say(&format!(
            "Among these cells, {}. So none of those digits can be used twice.",
            and(limits)
        ));
        let text = format!("The {}, so {}. {}.", self.shortfall(), is(tips), self.conclusion());
        story.strike(scene.removed, &text);
    }
}

pub struct SueDeCoq<'a> {
    scene: Scene<'a>,
    cells: CellSet,
    /// The line and the box, each with the digits that it can supply once.
    sides: [(House, DigitSet); 2],
}

impl<'a> SueDeCoq<'a> {
    pub fn read(scene: Scene<'a>, bases: &[Constraint], covers: &[Constraint]) -> Option<Self> {
        let cells = as_cells(bases)?;
        let &[line, block] = &as_houses(covers)?.0[..] else { return None };
        let supplied =
            |at| DigitSet::ALL.filter(|&d| covers.contains(&Constraint::House(at, d))).collect();
        let sides = [(line, supplied(line)), (block, supplied(block))];
        (block.kind() == HouseKind::Box && covers.len() == cells.len()).then_some(Self {
            scene,
            cells,
            sides,
        })
    }

    fn supply(&self) -> String {
        let [line, block] =
            self.sides.map(|(at, digits)| format!("the {} of {}", and(digits), house(at)));
        format!("{line} and {block}")
    }
}

impl Account for SueDeCoq<'_> {
    fn summary(&self) -> String {
        let size = self.cells.len();
        format!(
            "The {} {} can be filled only from {}. That is just {}, so all are needed there, and \
             {}.",
            counted(size, "cell"),
            and(self.cells),
            self.supply(),
            counted(size, "digit"),
            self.scene.can_go()
        )
    }

    fn tell(&self, story: &mut Story) {
        let Self { scene, cells, sides: [(line, _), (block, _)] } = *self;
        story.look_at(&[line, block]);
        let core = cells & line.cells() & block.cells();
        story.keep_cells(scene.position, core, Role::Base);
        let (line_name, block_name, digits) =
            (house(line), house(block), and(scene.digits_in(core)));
        story.say(&format!(
            "Where {line_name} crosses {block_name}, {} hold {digits} between them.",
            and(core)
        ));
        for at in [line, block] {
            let helpers = (cells - core) & at.cells();
            story.keep(Mark::House(at, Role::Cover));
            story.keep_cells(scene.position, helpers, Role::Base);
            let (holds, digits) =
                (agree(helpers.len(), "holds", "hold"), and(scene.digits_in(helpers)));
            story.say(&format!(
                "Elsewhere in {}, {} {holds} only {digits}.",
                house(at),
                and(helpers)
            ));
        }
        let size = cells.len();
        story.say(&format!(
            "So these {} must be filled from {}. A house has each digit once, which makes just {} \
             to go round.",
            counted(size, "cell"),
            self.supply(),
            number(size)
        ));
        story.strike(
            scene.removed,
            &format!("None can be spared for any other cell, so {}.", scene.can_go()),
        );
    }
}
