//! Moving the 64 squares of a tile at once.

use crate::geometry::Offset;
use crate::tiles::FIRST_COLUMN;

/// Moves `bits` by `offset`. They land in a block of 2×2 tiles, each given with its distance in tiles.
#[inline(always)]
pub(super) fn shift(bits: u64, offset: Offset) -> [(Offset, u64); 4] {
    let (columns, rows) = (offset.dx & 7, offset.dy & 7);
    let staying = first_columns(8 - columns);
    let near = u128::from((bits & staying) << columns) << (8 * rows);
    let far = u128::from((bits & !staying) >> (8 - columns)) << (8 * rows);
    let part = |dx, dy, bits: u128| (Offset::new((offset.dx >> 3) + dx, (offset.dy >> 3) + dy), bits as u64);
    [part(0, 0, near), part(1, 0, far), part(0, 1, near >> 64), part(1, 1, far >> 64)]
}

/// Moves `bits` by (±dx, ±dy) for each of `leaps`, whose parts run from 0 to 7. They land in the 3×3 tiles around.
#[inline(always)]
pub(super) fn spread(bits: u64, leaps: &[Offset]) -> [[u64; 3]; 3] {
    let mut around = [[0; 3]; 3];
    for &Offset { dx, dy } in leaps {
        let (left, right) = (bits & first_columns(dx), bits & !first_columns(8 - dx));
        let sideways = [left << (8 - dx), (bits ^ right) << dx | (bits ^ left) >> dx, right >> (8 - dx)];
        for (column, &bits) in sideways.iter().enumerate() {
            // Two shifts each, as one of 64 would overflow.
            around[0][column] |= bits << 8 << (56 - 8 * dy);
            around[1][column] |= bits << (8 * dy) | bits >> (8 * dy);
            around[2][column] |= bits >> 8 >> (56 - 8 * dy);
        }
    }
    around
}

fn first_columns(count: i64) -> u64 {
    FIRST_COLUMN * ((1 << count) - 1)
}
