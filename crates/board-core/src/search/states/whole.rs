//! The whole numbers that can be a cost or a part of a state.

/// A primitive integer of up to 64 bits.
pub trait Whole: Copy + Ord {
    /// Its 64 bits, with the sign extended.
    fn bits(self) -> u64;

    fn from_bits(bits: u64) -> Self;
}

macro_rules! whole {
    ($($integer:ty)*) => {$(
        impl Whole for $integer {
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
