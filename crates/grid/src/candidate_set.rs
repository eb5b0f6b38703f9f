use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};
use std::{array, fmt};

use crate::{Candidate, CellSet, Digit};

/// A set of candidates: for each digit, a set of cells, reached by indexing.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    /// No candidate.
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// The set that has each digit in the cells that `cells` gives for it.
    #[inline]
    pub fn from_fn(mut cells: impl FnMut(Digit) -> CellSet) -> Self {
        Self(array::from_fn(|index| cells(Digit::at(index))))
    }

    /// One digit in some cells.
    #[inline]
    pub fn of(digit: Digit, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        set[digit] = cells;
        set
    }

    /// Adds a candidate.
    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    /// Takes a candidate out.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    /// Whether this is a member.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    /// The cells that have at least one member.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The number of members.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// Whether there is no member.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// Whether the sets share a member.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// Whether every member is also in `other`.
    #[inline]
    pub fn is_within(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// The members, digit by digit.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Candidate> + Clone {
        let (mut digit, mut cells) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while cells.is_empty() {
                cells = *self.0.get(digit + 1)?;
                digit += 1;
            }
            Some(Candidate::new(cells.next()?, Digit::at(digit)))
        })
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

macro_rules! operators {
    ($($op:ident::$method:ident $assign:ident::$assign_method:ident,)*) => {$(
        impl $op for CandidateSet {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assign_method(other);
                self
            }
        }

        impl $assign for CandidateSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                for index in 0..9 {
                    self.0[index].$assign_method(other.0[index]);
                }
            }
        }
    )*};
}

operators! {
    BitOr::bitor BitOrAssign::bitor_assign,
    BitAnd::bitand BitAndAssign::bitand_assign,
    Sub::sub SubAssign::sub_assign,
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
