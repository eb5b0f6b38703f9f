//! Follows a supposition move by move, working out which earlier move each one rests on.

use nineset_grid::{Candidate, CellSet, Constraint, DigitSet, Position};
use nineset_proof::{Case, Contradiction, Group, Move};

use crate::story::{Story, clashes, region};
use crate::words::{self, a, and, and_clauses, house, is, is_empty, or};
use crate::{Mark, Role};

/// Something known under the open suppositions.
#[derive(Clone, Copy, PartialEq)]
pub enum Fact {
    True(Group),
    False(Candidate),
}

impl Fact {
    fn rules_out(self, candidate: Candidate) -> bool {
        match self {
            Self::True(group) => clashes(candidate, group),
            Self::False(refuted) => refuted == candidate,
        }
    }

    /// As it stands after "with".
    pub fn phrase(self) -> String {
        match self {
            Self::True(Group { digit, cells }) => format!("{} in {}", a(digit), or(cells)),
            Self::False(Candidate { cell, digit }) => format!("no {digit} in {cell}"),
        }
    }
}

pub struct Replay<'a> {
    position: &'a Position,
    facts: Vec<Fact>,
}

/// How a supposition fails, as a clause.
pub fn failure(contradiction: &Contradiction) -> String {
    match contradiction {
        Contradiction::Empty(constraint) => is_empty(*constraint),
        Contradiction::Deadly(cells) if cells.windows(2).any(|pair| pair[0].1 != pair[1].1) => {
            "every digit has two places in each house, which never gives just one solution".into()
        }
        Contradiction::Deadly(cells) => {
            let digits = cells.iter().fold(DigitSet::EMPTY, |all, &(_, digits)| all | digits);
            let cells = if cells.len() == 4 { "the four corners" } else { "the cells of the loop" };
            format!(
                "{cells} hold only {}, which could be swapped for a second solution",
                and(digits)
            )
        }
    }
}

impl<'a> Replay<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, facts: Vec::new() }
    }

    /// The latest fact that rules a candidate out, so that the telling runs on from move to move.
    pub fn cause(&self, candidate: Candidate) -> Option<Fact> {
        self.facts.iter().rev().copied().find(|fact| fact.rules_out(candidate))
    }

    /// Draws what has struck these candidates, and names it: "with a 3 in r1c5, ".
    pub fn cite(
        &self,
        candidates: &mut dyn Iterator<Item = Candidate>,
        story: &mut Story,
    ) -> String {
        let (mut causes, mut struck) = (Vec::<Fact>::new(), Vec::new());
        for candidate in candidates {
            let cited = causes.iter().copied().find(|fact| fact.rules_out(candidate));
            let Some(cause) = cited.or_else(|| self.cause(candidate)) else { continue };
            if cited.is_none() {
                causes.push(cause);
            }
            if let Fact::True(group) = cause {
                story.flash(Mark::Weak(group, candidate.into()));
            }
            struck.push(candidate);
        }
        story.flash_all(struck, Role::Excluded);
        if causes.is_empty() {
            return String::new();
        }
        format!("with {}, ", and_clauses(causes.into_iter().map(Fact::phrase).collect()))
    }

    fn options_in(&self, cells: CellSet) -> impl Iterator<Item = Candidate> + Clone + use<'a> {
        let position = self.position;
        cells.flat_map(move |cell| position.options(Constraint::Cell(cell)))
    }

    /// Tells a case from its supposition to its last move or its contradiction. Its facts and its
    /// marks are left standing.
    pub fn follow(&mut self, case: &Case, lead: &str, story: &mut Story) {
        self.facts.push(Fact::True(case.suppose.into()));
        story.keep_all([case.suppose], Role::Supposed);
        story.say(&format!("{lead} {}.", is(case.suppose)));
        for made in &case.moves {
            match made {
                Move::Forced { candidate, by } => self.force(*candidate, *by, story),
                Move::Locked(cells) => self.lock(*cells, story),
                Move::Refuted(inner) => self.refute(inner, story),
            }
        }
        if let Some(contradiction) = &case.contradiction {
            let cause = match contradiction {
                Contradiction::Empty(constraint) => {
                    story.keep(region(*constraint, Role::Contradiction));
                    story.keep_all(self.position.options(*constraint), Role::Excluded);
                    self.cite(&mut self.position.options(*constraint), story)
                }
                Contradiction::Deadly(cells) => {
                    story.keep(Mark::Cells(
                        cells.iter().map(|&(cell, _)| cell).collect(),
                        Role::Contradiction,
                    ));
                    let mut extras = cells.iter().flat_map(|&(cell, digits)| {
                        (self.position.candidates(cell) - digits)
                            .map(move |d| Candidate::new(cell, d))
                    });
                    self.cite(&mut extras, story)
                }
            };
            story.say(&format!("But {cause}{}.", failure(contradiction)));
        }
    }

    fn force(&mut self, candidate: Candidate, by: Constraint, story: &mut Story) {
        story.flash(region(by, Role::Base));
        let cause = self.cite(&mut self.position.options(by).filter(|&c| c != candidate), story);
        story.keep_all([candidate], Role::Forced);
        let Candidate { cell, digit } = candidate;
        story.say(&match by {
            Constraint::Cell(_) => format!("{cause}{cell} can only be {digit}."),
            Constraint::House(at, _) => {
                format!("{cause}the {digit} of {} must go in {cell}.", house(at))
            }
        });
        self.facts.push(Fact::True(candidate.into()));
    }

    fn lock(&mut self, cells: CellSet, story: &mut Story) {
        let options = self.options_in(cells);
        let left: Vec<Candidate> = options.clone().filter(|&c| self.cause(c).is_none()).collect();
        story.keep(Mark::Cells(cells, Role::Base));
        let cause = self.cite(&mut { options }, story);
        story.keep_all(left.iter().copied(), Role::Base);
        let digits = and(words::digits_of(&left));
        story.say(&format!(
            "{cause}the cells {} have only {digits} left, and need them all.",
            and(cells)
        ));
        self.facts.extend(words::groups(&mut left.into_iter()).into_iter().map(Fact::True));
    }

    fn refute(&mut self, case: &Case, story: &mut Story) {
        let Candidate { cell, digit } = case.suppose;
        story.flash(Mark::Cells(CellSet::of(cell), Role::Base));
        story.flash_all([case.suppose], Role::Excluded);
        let outcome = case.contradiction.as_ref().map_or_else(|| "it fails".into(), failure);
        story.say(&format!("Here {cell} cannot be {digit}: follow that through, and {outcome}."));
        let (facts, marks) = (self.facts.len(), story.checkpoint());
        story.nest(|story| self.follow(case, "Suppose also that", story));
        self.facts.truncate(facts);
        story.rewind(marks);
        self.facts.push(Fact::False(case.suppose));
        story.keep_all([case.suppose], Role::Excluded);
    }
}
