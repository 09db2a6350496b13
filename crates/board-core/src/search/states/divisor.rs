//! Division by multiplying. A state's number is split into its parts at every turn, and a true division is slow.

use super::space::MOST_STATES;

/// Every state's number has at most this many bits.
const BITS: u32 = MOST_STATES.ilog2() + 1;

#[derive(Clone, Copy)]
pub struct Divisor {
    pub value: u32,
    /// 2^`shift` / `value`, rounded up. The error that this adds to a quotient stays below 1 / `value`.
    reciprocal: u64,
    shift: u32,
}

impl Divisor {
    /// A space with a part of 0 points has no number to divide.
    pub fn new(value: u32) -> Self {
        let shift = BITS + (u32::BITS - value.leading_zeros());
        Self { value, reciprocal: (1u64 << shift).div_ceil(value.max(1).into()), shift }
    }

    /// The quotient and remainder of a state's number.
    #[inline]
    pub fn divide(self, number: u32) -> (u32, u32) {
        let quotient = ((u64::from(number) * self.reciprocal) >> self.shift) as u32;
        (quotient, number - quotient * self.value)
    }
}
