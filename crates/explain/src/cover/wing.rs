//! A few cells in two houses, with barely enough digits: XYZ-wing, WXYZ-wing and Sue de Coq.

use nineset_grid::{Candidate, Cell, CellSet, Constraint, DigitSet, House, HouseKind};
use nineset_proof::Group;

use super::constraints::{as_cells, as_houses};
use crate::colours::{BLUE, GREEN, ORANGE};
use crate::explainer::{Elimination, Explainer};
use crate::explanation::{Mark, Role};
use crate::phrase;
use crate::sentence::Sentence;
use crate::words::{
    self, agree, all, and, capital, digits_of, is, joined, number, or, s, sees_so_goes,
};
use crate::writer::FrameWriter;

pub struct Wing<'a> {
    step: Elimination<'a>,
    cells: CellSet,
    /// The places of the digit that is removed. One of them is true.
    tips: Group,
    /// The other digits, each of which fits among the cells at most once.
    others: DigitSet,
}

impl<'a> Wing<'a> {
    pub fn read(step: Elimination<'a>, bases: &[Constraint]) -> Option<Self> {
        let cells = as_cells(bases)?;
        let tips = step.group(digits_of(step.removed).single()?, cells);
        let others = step.digits_in(cells).without(tips.digit);
        (others.len() < cells.len()).then_some(Self { step, cells, tips, others })
    }

    /// For an XYZ-wing, the cell with three candidates, and what each of its other two would force.
    fn hinge(&self) -> Option<(Cell, Vec<(Candidate, Candidate)>)> {
        let candidates = |cell| self.step.position.candidates(cell);
        let pivot = self.cells.into_iter().find(|&cell| candidates(cell).len() == 3)?;
        let branch = |pincer: Cell| {
            let shared = candidates(pincer).without(self.tips.digit).single()?;
            Some((Candidate::new(pivot, shared), Candidate::new(pincer, self.tips.digit)))
        };
        let branches = self.cells.without(pivot).map(branch).collect::<Option<_>>()?;
        (self.cells.len() == 3).then_some((pivot, branches))
    }

    fn pattern(&self) -> Sentence {
        let digits = self.others.with(self.tips.digit);
        phrase!("{and(self.cells)} hold only {and(digits)} between them.")
    }

    fn shortfall(&self) -> Sentence {
        let size = self.others.len();
        phrase!(
            "{and(self.others)} can fill only {number(size)} of the {number(self.cells.len())} \
             cells"
        )
    }

    fn conclusion(&self) -> Sentence {
        capital(sees_so_goes(self.step.removed, &all(self.tips.cells.len())))
    }
}

impl Explainer for Wing<'_> {
    fn summary(&self) -> Sentence {
        let digit = self.tips.digit;
        let Some((pivot, branches)) = self.hinge() else {
            let (pattern, tips) = (self.pattern(), is(self.tips));
            return phrase!(
                "{pattern} No digit but {digit} can be used twice there, so {tips}. \
                 {self.conclusion()}."
            );
        };
        let branches = branches
            .iter()
            .map(|&(choice, tip)| phrase!("if it is {choice.digit}, then {is(tip)}"));
        let branches = capital(joined(branches, "; "));
        let digits = or(self.step.position.candidates(pivot));
        phrase!(
            "{pivot} can only be {digits}. {branches}; so one of the three cells is {digit}. \
             {self.conclusion()}."
        )
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        let Self { step, cells, tips, others } = *self;
        out.keep_cells(step.position, cells, Role::Base);
        out.keep(Mark::Candidates(tips, Role::Fin));
        if let Some((pivot, branches)) = self.hinge() {
            out.look_from(pivot);
            let digits = or(step.position.candidates(pivot));
            let pincers = and(cells.without(pivot));
            out.say(phrase!(
                "{pivot} is {digits}. It sees {pincers}, which have two candidates each."
            ));
            for (choice, tip) in branches {
                let lost = Candidate::new(tip.cell, choice.digit);
                out.keep(Mark::Weak(choice.into(), lost.into()));
                out.keep(Mark::Strong(lost.into(), tip.into()));
                out.flash_all([choice], Role::Supposed);
                out.flash_all([lost], Role::Excluded);
                out.flash_all([tip], Role::Forced);
                out.say(phrase!(
                    "If {is(choice)}, then {tip.cell} loses its {choice.digit} and must be \
                     {tip.digit}."
                ));
            }
            let text = phrase!(
                "Otherwise {pivot} is {tips.digit} itself, so one of the three cells is \
                 {tips.digit}."
            );
            return out.strike(step.removed, phrase!("{text} {self.conclusion()}."));
        }
        out.look(phrase!("Look at {and(cells)}."), [Mark::Cells(cells, Role::Base)]);
        out.say(self.pattern());
        let mut limits = Vec::new();
        for digit in others {
            let places = step.group(digit, cells).cells;
            if let (None, Some(at)) = (places.single(), places.common_houses().next()) {
                out.flash(Mark::House(at, Role::Cover));
                limits.push(phrase!("the {digit}s share {at}"));
            } else {
                limits.push(phrase!("only {and(places)} has {words::a(digit)}"));
            }
        }
        out.say(phrase!(
            "Among these cells, {and(limits)}. So none of those digits can be used twice."
        ));
        let text = phrase!("The {self.shortfall()}, so {is(tips)}. {self.conclusion()}.");
        out.strike(step.removed, text);
    }
}

pub struct SueDeCoq<'a> {
    step: Elimination<'a>,
    cells: CellSet,
    /// The line and the box, each with the digits that it can supply once.
    sides: [(House, DigitSet); 2],
}

impl<'a> SueDeCoq<'a> {
    pub fn read(
        step: Elimination<'a>,
        bases: &[Constraint],
        covers: &[Constraint],
    ) -> Option<Self> {
        let cells = as_cells(bases)?;
        let &[line, block] = &as_houses(covers)?.0[..] else { return None };
        let supplied =
            |at| DigitSet::ALL.filter(|&d| covers.contains(&Constraint::House(at, d))).collect();
        let sides = [(line, supplied(line)), (block, supplied(block))];
        (block.kind() == HouseKind::Box && covers.len() == cells.len()).then_some(Self {
            step,
            cells,
            sides,
        })
    }

    /// The digits that can fill the cells.
    fn supply(&self) -> Sentence {
        let [line, block] = self.sides.map(|(at, digits)| phrase!("the {and(digits)} of {at}"));
        phrase!("{line}, and {block}")
    }
}

impl Explainer for SueDeCoq<'_> {
    fn summary(&self) -> Sentence {
        let size = self.cells.len();
        phrase!(
            "The {number(size)} cells {and(self.cells)} can be filled only from {self.supply()}. \
             That is just {number(size)} digits, so all are needed there, and {self.step.can_go()}."
        )
    }

    fn write_frames(&self, out: &mut FrameWriter) {
        let Self { step, cells, sides: [(line, _), (block, _)] } = *self;
        out.look_at(&[line, block]);
        let core = cells & line.cells() & block.cells();
        out.keep_set(step.position, core, BLUE.role);
        let digits = and(step.digits_in(core));
        out.say(phrase!(
            "Where {line} crosses {block}, the {BLUE.name} cells {and(core)} hold {digits} between \
             them."
        ));
        for (at, colour) in [(line, GREEN), (block, ORANGE)] {
            let helpers = (cells - core) & at.cells();
            if helpers.is_empty() {
                continue;
            }
            out.keep(Mark::House(at, Role::Cover));
            out.keep_set(step.position, helpers, colour.role);
            let (holds, digits) =
                (agree(helpers.len(), "holds", "hold"), and(step.digits_in(helpers)));
            out.say(phrase!(
                "Elsewhere in {at}, the {colour.name} cell{s(helpers.len())} {and(helpers)} \
                 {holds} only {digits}."
            ));
        }
        let size = cells.len();
        out.say(phrase!(
            "So the {number(size)} coloured cells must be filled from {self.supply()}. Each can be \
             used only once, which makes just {number(size)} to go round."
        ));
        out.strike(
            step.removed,
            phrase!("None can be spared for any other cell, so {step.can_go()}."),
        );
    }
}
