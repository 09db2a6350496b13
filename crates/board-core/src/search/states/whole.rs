//! The values that can be a whole cost or a part of a state.

use std::fmt::Debug;

/// A value that counts in steps of 1: an integer of up to 64 bits, or a `bool`.
pub trait Ordinal: Copy + Debug + Default + Ord {
    /// Its 64 bits, with the sign extended.
    fn bits(self) -> u64;

    fn from_bits(bits: u64) -> Self;
}

/// A primitive integer of up to 64 bits.
pub trait Whole: Ordinal {}

impl Ordinal for bool {
    #[inline]
    fn bits(self) -> u64 {
        self.into()
    }

    #[inline]
    fn from_bits(bits: u64) -> Self {
        bits != 0
    }
}

macro_rules! whole {
    ($($integer:ty)*) => {$(
        impl Whole for $integer {}

        impl Ordinal for $integer {
            #[inline]
            fn bits(self) -> u64 {
                self as u64
            }

            #[inline]
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}

whole!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
