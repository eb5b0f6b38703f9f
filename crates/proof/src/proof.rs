//! The five kinds of proof. Each is read against the position before its step.

use nineset_grid::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet};
use serde::{Deserialize, Serialize};

/// Why a deduction holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proof {
    /// The constraint has one candidate left, which is placed. Singles; a full house names its
    /// house and digit.
    Only(Constraint),
    /// Each base needs a true candidate and each cover has room for one. A removed candidate would
    /// leave the bases fewer covers than they need.
    ///
    /// Base candidates that lie in fewer covers than bases are *fins*, and every removal conflicts
    /// with them all. Intersections, subsets, fish, XYZ- and WXYZ-wings (whose fins are the digit
    /// removed), Sue de Coq, SK loops and multi-sector locked sets.
    Cover {
        /// The constraints that must be met from within the pattern.
        bases: Vec<Constraint>,
        /// The constraints that doing so uses up.
        covers: Vec<Constraint>,
    },
    /// Strong links, where each `to` conflicts with the next `from`. So the first `from` or the
    /// last `to` is true, and what conflicts with both is removed. A remote pair also removes what
    /// any stretch of it would, and the same again with its two digits swapped.
    ///
    /// If those two ends conflict, the chain is a loop: the same then holds at every joint, and each
    /// almost locked set keeps the digits that its link does not use. Single-digit patterns, XY- and
    /// W-wings, the `chains` family, ALS-XZ, ALS-XY-wing and ALS chain.
    Chain(Vec<Link>),
    /// One or two clusters. A cluster lists constraints with two candidates left, each sharing one
    /// with an earlier constraint; so its candidates fall into two colours, of which exactly one is
    /// true. A removed candidate is false in every choice of colours that does not clash or empty a
    /// cell.
    Colouring(Vec<Vec<Constraint>>),
    /// Suppositions, each followed through.
    ///
    /// Without `split`, each case refutes one removed candidate: contradiction, uniqueness,
    /// tridagons and exocets. With
    /// it, the cases are all the candidates of that constraint, and what they all rule out is
    /// removed: forcing chains and death blossom.
    Derivation {
        /// The constraint whose candidates the cases run through.
        split: Option<Constraint>,
        /// The suppositions.
        cases: Vec<Case>,
    },
}

/// The claim that a digit lies in one of some cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Group {
    /// The digit.
    pub digit: Digit,
    /// Usually one cell.
    pub cells: CellSet,
}

impl Group {
    /// Its candidates, one for each cell.
    pub fn candidates(self) -> impl Iterator<Item = Candidate> + Clone {
        self.cells.map(move |cell| Candidate::new(cell, self.digit))
    }
}

impl From<Candidate> for Group {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::of(cell) }
    }
}

/// A strong link: if `from` is false, `to` is true.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Link {
    /// The end that the chain enters by.
    pub from: Group,
    /// The end that the chain leaves by.
    pub to: Group,
    /// What ties them.
    pub within: Within,
}

impl Link {
    /// The link between the two candidates of a cell.
    pub fn in_cell(cell: Cell, from: Digit, to: Digit) -> Self {
        let [from, to] = [from, to].map(|digit| Candidate::new(cell, digit).into());
        Self { from, to, within: Within::Constraint(Constraint::Cell(cell)) }
    }
}

/// What makes a link strong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Within {
    /// The two ends hold all that is left of the constraint.
    Constraint(Constraint),
    /// An almost locked set: two or more cells of a house with one digit more than cells, so that
    /// only one digit can stay out. The ends are all of its candidates for two digits. (A set of
    /// one cell is written as that cell's constraint.)
    Als(CellSet),
}

/// A supposition and what follows from it. Bookkeeping applies after every move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// The candidate supposed true.
    pub suppose: Candidate,
    /// What follows, in order.
    pub moves: Vec<Move>,
    /// How the supposition fails, if it does.
    pub contradiction: Option<Contradiction>,
}

/// One consequence within a [`Case`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// The constraint has only this candidate left, so it is true.
    Forced {
        /// The candidate that becomes true.
        candidate: Candidate,
        /// The constraint that needs it.
        by: Constraint,
    },
    /// These cells of one house have as many digits left as there are cells, so each of those
    /// digits leaves every cell that sees all its places among them.
    Locked(CellSet),
    /// A further supposition fails, so its candidate is false.
    Refuted(Case),
}

/// How a supposition fails.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contradiction {
    /// The constraint has no candidate left.
    Empty(Constraint),
    /// These cells, none a given, have nothing left but their two digits, and each digit stands
    /// twice or not at all in every house. Swapping them would make a second solution. The cells of
    /// a rectangle or loop are listed in order around it.
    Deadly(Vec<(Cell, DigitSet)>),
}

impl Proof {
    /// The number of forced moves, nested ones and contradictions included. Each base, strong link
    /// or locked cell counts as one.
    pub fn size(&self) -> usize {
        match self {
            Self::Only(_) => 1,
            Self::Cover { bases, .. } => bases.len(),
            Self::Chain(links) => links.iter().map(|link| link.within.size()).sum(),
            Self::Colouring(clusters) => clusters.iter().map(Vec::len).sum(),
            Self::Derivation { split, cases } => {
                usize::from(split.is_some()) + cases.iter().map(Case::size).sum::<usize>()
            }
        }
    }
}

impl Within {
    fn size(self) -> usize {
        match self {
            Self::Constraint(_) => 1,
            Self::Als(cells) => cells.len(),
        }
    }
}

impl Move {
    pub(crate) fn add_constraints(&self, used: &mut Vec<Constraint>) {
        match self {
            Self::Forced { by, .. } => used.push(*by),
            Self::Locked(_) => {}
            Self::Refuted(case) => case.add_constraints(used),
        }
    }
}

impl Case {
    /// The number of forced moves, nested ones and contradictions included.
    pub fn size(&self) -> usize {
        let moves = self.moves.iter().map(|made| match made {
            Move::Forced { .. } => 1,
            Move::Locked(cells) => cells.len(),
            Move::Refuted(case) => case.size(),
        });
        moves.sum::<usize>() + usize::from(self.contradiction.is_some())
    }

    /// Adds the constraints that force its moves or end empty, nested ones included.
    pub(crate) fn add_constraints(&self, used: &mut Vec<Constraint>) {
        self.moves.iter().for_each(|made| made.add_constraints(used));
        if let Some(Contradiction::Empty(constraint)) = self.contradiction {
            used.push(constraint);
        }
    }

    /// Whether it comes to an empty constraint by singles, with suppositions nested at most this deep.
    pub(crate) fn fails_by_singles(&self, depth: usize) -> bool {
        matches!(self.contradiction, Some(Contradiction::Empty(_))) && self.follows_singles(depth)
    }

    /// Whether it uses nothing but singles and suppositions nested at most this deep.
    pub(crate) fn follows_singles(&self, depth: usize) -> bool {
        !matches!(self.contradiction, Some(Contradiction::Deadly(_)))
            && self.moves.iter().all(|made| match made {
                Move::Forced { .. } => true,
                Move::Locked(_) => false,
                Move::Refuted(inner) => depth > 1 && inner.follows_singles(depth - 1),
            })
    }

    /// How deep its suppositions nest, counting its own.
    pub fn depth(&self) -> usize {
        let inner = self.moves.iter().map(|made| match made {
            Move::Refuted(case) => case.depth(),
            _ => 0,
        });
        1 + inner.max().unwrap_or(0)
    }
}
