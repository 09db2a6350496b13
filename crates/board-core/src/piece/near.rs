//! Short leaps as bits, so that a board can try all of them at once.

use super::Move;
use crate::geometry::Offset;

/// The moves of a piece that has only short leaps and no legs, as bits: column by column, with 8 to a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NearLeaps(pub u64);

impl NearLeaps {
    /// The longest such leap. The piece stands in this column and this row.
    pub const REACH: u32 = 3;

    #[inline]
    pub const fn of(mut moves: &[Move]) -> Option<Self> {
        let reach = Self::REACH as i64;
        let mut bits = 0;
        while let [Move { offset: Offset { dx, dy }, range, leg }, rest @ ..] = moves {
            if *range > 1 || leg.is_some() || dx.unsigned_abs() > reach as u64 || dy.unsigned_abs() > reach as u64 {
                return None;
            }
            bits |= 1 << (8 * (*dx + reach) + *dy + reach);
            moves = rest;
        }
        Some(Self(bits))
    }

    /// Takes out the least of the offsets.
    #[inline]
    pub fn pop(&mut self) -> Option<Offset> {
        if self.0 == 0 {
            return None;
        }
        let (bit, reach) = (i64::from(self.0.trailing_zeros()), i64::from(Self::REACH));
        self.0 &= self.0 - 1;
        Some(Offset::new(bit / 8 - reach, bit % 8 - reach))
    }
}
