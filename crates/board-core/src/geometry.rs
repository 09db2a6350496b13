//! Places, displacements and extents.

use arrayvec::ArrayVec;
use itertools::Itertools;

/// The number that a judge gives to the first row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Coordinates run from 0 to n − 1.
    Zero = 0,
    /// Coordinates run from 1 to n.
    One = 1,
}

/// A place on a board. Both coordinates count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The column: 0 is chess's file `a`.
    pub x: u32,
    /// The row: 0 is chess's rank `1`.
    pub y: u32,
}

impl Square {
    /// The square in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// Reads chess notation: one letter of either case, then a rank from 1.
    ///
    /// ```
    /// # use board_core::Square;
    /// assert_eq!(Square::from_algebraic("c2"), Some(Square::new(2, 1)));
    /// assert_eq!(Square::from_algebraic("c0"), None);
    /// ```
    pub fn from_algebraic(text: &str) -> Option<Self> {
        let file = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let digits = &text[1..];
        if digits.starts_with('+') {
            return None;
        }
        let rank: u32 = digits.parse().ok()?;
        Some(Self::new(u32::from(file.to_ascii_lowercase() - b'a'), rank.checked_sub(1)?))
    }
}

/// A displacement between squares. It is wide enough to cross any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    /// The change of column.
    pub dx: i64,
    /// The change of row.
    pub dy: i64,
}

impl Offset {
    /// The displacement by `dx` columns and `dy` rows.
    pub const fn new(dx: i64, dy: i64) -> Self {
        Self { dx, dy }
    }

    /// The displacement that undoes this one.
    pub const fn reversed(self) -> Self {
        Self::new(self.dx.saturating_neg(), self.dy.saturating_neg())
    }

    /// The distinct rotations and reflections, in ascending order. A square has eight symmetries, hence the capacity.
    ///
    /// ```
    /// # use board_core::Offset;
    /// assert_eq!(Offset::new(1, 2).images().len(), 8);
    /// assert_eq!(Offset::new(2, 2).images().len(), 4);
    /// ```
    pub fn images(self) -> ArrayVec<Offset, 8> {
        let mut all = self.symmetries();
        all.sort_unstable();
        all.iter().copied().dedup().collect()
    }

    /// The images with their repeats. Pieces are built from these, which keeps `ArrayVec` out of their bundles.
    pub(crate) fn symmetries(self) -> [Offset; 8] {
        let (Self { dx: right, dy: up }, Self { dx: left, dy: down }) = (self, self.reversed());
        [(right, up), (right, down), (left, up), (left, down), (up, right), (down, right), (up, left), (down, left)]
            .map(|(dx, dy)| Self::new(dx, dy))
    }
}

/// The extent of a board or grid. A side of 0 leaves it without squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Size {
    /// The most squares that a search, a [`Grid`](crate::Grid) or a board with blocked squares can have.
    pub const MAX_STORED_AREA: u64 = 100_000_000;

    /// `width` columns by `height` rows.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// The number of squares.
    pub const fn area(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// Whether `square` lies inside.
    pub const fn contains(self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// Every square, row by row from `(0, 0)`.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Square::new(x, y)))
    }

    /// The square at `offset` from `from`, or `None` past an edge.
    ///
    /// ```
    /// # use board_core::{Offset, Size, Square};
    /// let size = Size::new(8, 8);
    /// assert_eq!(size.step(Square::new(6, 0), Offset::new(1, 2)), Some(Square::new(7, 2)));
    /// assert_eq!(size.step(Square::new(7, 0), Offset::new(1, 2)), None);
    /// ```
    pub fn step(self, from: Square, offset: Offset) -> Option<Square> {
        let add = |coordinate: u32, change: i64| u32::try_from(change.checked_add(coordinate.into())?).ok();
        Some(Square::new(add(from.x, offset.dx)?, add(from.y, offset.dy)?)).filter(|&to| self.contains(to))
    }

    /// The place of `square` in row-by-row storage.
    pub(crate) fn index_of(self, square: Square) -> Option<usize> {
        self.contains(square).then(|| square.y as usize * self.width as usize + square.x as usize)
    }
}
