//! Mazes with floors.

use crate::geometry::{Offset, Size, Square};

/// The floors of a 3D maze, drawn one below another as a judge gives them. A place is a [`Square`] of that one tall map.
///
/// ```
/// # use board_core::{Floors, Scanner, Size};
/// let floors = Floors::new(2, Size::rows_columns(2, 2));
/// let map = Scanner::new("ab\ncd\n\nef\ngh".as_bytes()).map(floors.size(), "a-h")?;
/// let beside_c: Vec<u8> = floors.beside(map.only("c", b'c')?).map(|to| map[to]).collect();
/// assert_eq!(beside_c, b"adg");
/// # board_core::Outcome::Ok(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Floors {
    size: Size,
    rows_in_a_floor: u32,
}

impl Floors {
    /// `count` floors, each of size `floor`. Rows past `u32::MAX` are left out, as no map can have so many.
    pub fn new(count: u32, floor: Size) -> Self {
        let size = Size::rows_columns(count.saturating_mul(floor.height), floor.width);
        Self { size, rows_in_a_floor: floor.height.max(1) }
    }

    /// The size of the map that has all the floors.
    pub fn size(self) -> Size {
        self.size
    }

    /// The square of the tall map that is `square` on `floor`, counted from 0.
    pub fn square_on(self, floor: u32, square: Square) -> Square {
        Square::new(square.x, floor.saturating_mul(self.rows_in_a_floor).saturating_add(square.y))
    }

    /// The floor that has a square of the tall map, and where on that floor it is.
    #[inline]
    pub fn locate(self, square: Square) -> (u32, Square) {
        (square.y / self.rows_in_a_floor, Square::new(square.x, square.y % self.rows_in_a_floor))
    }

    /// The squares that share a face with `square`: up to four on its floor, and one on each floor next to it.
    #[inline]
    pub fn beside(self, square: Square) -> impl Iterator<Item = Square> {
        let (rows, (_, on_floor)) = (self.rows_in_a_floor, self.locate(square));
        let [up, left, right, down] = Offset::SIDES;
        let sides = [
            (true, Offset::new(0, -i64::from(rows))),
            (on_floor.y > 0, up),
            (true, left),
            (true, right),
            (on_floor.y + 1 < rows, down),
            (true, Offset::new(0, rows.into())),
        ];
        IntoIterator::into_iter(sides)
            .filter(|&(stays, _)| stays)
            .filter_map(move |(_, side)| self.size.step(square, side))
    }
}
