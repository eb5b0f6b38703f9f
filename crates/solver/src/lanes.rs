//! One bit for each of a batch of suppositions, so that one operation follows them all.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Lanes(pub [u64; 4]);

impl Lanes {
    /// Room for the candidates of nearly any puzzle.
    pub const COUNT: usize = 256;
    pub const NONE: Self = Self([0; 4]);

    #[inline(always)]
    pub fn all_if(condition: bool) -> Self {
        Self([u64::from(condition).wrapping_neg(); 4])
    }

    #[inline(always)]
    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64 % 4] |= 1 << (lane % 64);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The members of the batch whose bits are set.
    pub fn select<T: Copy>(mut self, batch: &[T]) -> impl Iterator<Item = T> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let lane = word * 64 + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            batch.get(lane).copied()
        })
    }
}

macro_rules! operators {
    ($($op:ident::$method:ident $assign:ident::$assign_method:ident $bits:expr,)*) => {$(
        impl $op for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let combine: fn(u64, u64) -> u64 = $bits;
                let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
                Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
            }
        }

        impl $assign for Lanes {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )*};
}

operators! {
    BitOr::bitor BitOrAssign::bitor_assign |a, b| a | b,
    BitAnd::bitand BitAndAssign::bitand_assign |a, b| a & b,
    Sub::sub SubAssign::sub_assign |a, b| a & !b,
}
