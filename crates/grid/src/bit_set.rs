//! Sets of digits and of cells, one bit a member.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};
use std::{fmt, str::FromStr};

use crate::notation::notation;
use crate::{Cell, Digit, ParseError};

macro_rules! operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, $bits:expr) => {
        impl $op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let combine: fn(Self, Self) -> _ = $bits;
                Self(combine(self, other))
            }
        }

        impl $assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident of $count:literal $member:ident in $bits:ty) => {
        $(#[$doc])*
        ///
        /// `|`, `&`, `-` and `!` give union, intersection, difference and complement. The set is its
        /// own iterator, in rising order.
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set($bits);

        impl $set {
            /// No member.
            pub const EMPTY: Self = Self(0);
            /// Every member.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// The set whose members' indexes are the set bits. Higher bits are ignored.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// One bit for each member, at its index.
            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The set of just this member.
            #[inline]
            pub const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            /// This set and one more member.
            #[inline]
            #[must_use]
            pub const fn with(self, member: $member) -> Self {
                Self(self.0 | Self::of(member).0)
            }

            /// This set less one member.
            #[inline]
            #[must_use]
            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !Self::of(member).0)
            }

            /// Adds a member.
            #[inline]
            pub fn insert(&mut self, member: $member) {
                *self = self.with(member);
            }

            /// Takes a member out.
            #[inline]
            pub fn remove(&mut self, member: $member) {
                *self = self.without(member);
            }

            /// Whether this is a member.
            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 & Self::of(member).0 != 0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether the sets share a member.
            #[inline]
            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$member> {
                if self.0 == 0 { None } else { Some($member::at(self.0.trailing_zeros() as usize)) }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, if there are exactly two.
            #[inline]
            pub fn pair(mut self) -> Option<[$member; 2]> {
                Some([self.next()?, self.single()?])
            }
        }

        impl Iterator for $set {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let first = self.first()?;
                self.0 &= self.0.wrapping_sub(1);
                Some(first)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.len(), Some(self.len()))
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a.0 | b.0);
        operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a.0 & b.0);
        operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| a.0 & !b.0);
        notation!($set, $bits, |set| set.0, |bits| (bits <= $set::ALL.0).then_some($set(bits)));
    };
}

bit_set! {
    /// A set of digits, written `137`.
    DigitSet of 9 Digit in u16
}

bit_set! {
    /// A set of cells, written `r1c2 r4c7`.
    CellSet of 81 Cell in u128
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.into_iter().try_for_each(|digit| digit.fmt(f))
    }
}

impl FromStr for DigitSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let digits: Option<Self> = text.chars().map(Digit::from_char).collect();
        digits.ok_or_else(|| ParseError::new(text, "a run of digits from 1 to 9"))
    }
}

impl fmt::Display for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.enumerate().try_for_each(|(index, cell)| {
            f.write_str(if index == 0 { "" } else { " " })?;
            cell.fmt(f)
        })
    }
}

impl FromStr for CellSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.split_ascii_whitespace().map(str::parse::<Cell>).collect()
    }
}
