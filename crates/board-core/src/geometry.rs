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

/// A place on a board. Both coordinates count from 0, and `y` is always the row.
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

    /// The same as [`new`](Self::new), with the row first.
    pub const fn row_column(row: u32, column: u32) -> Self {
        Self::new(column, row)
    }

    /// The row, then `separator`, then the column, as a judge counts them.
    ///
    /// ```
    /// # use board_core::{Origin, Square};
    /// assert_eq!(Square::row_column(0, 4).row_first(Origin::One, " "), "1 5");
    /// ```
    pub fn row_first(self, origin: Origin, separator: &str) -> String {
        let first = origin as u64;
        format!("{}{separator}{}", u64::from(self.y) + first, u64::from(self.x) + first)
    }

    /// Chess notation, or `None` past file `z`.
    ///
    /// ```
    /// # use board_core::Square;
    /// assert_eq!(Square::new(2, 1).to_algebraic().as_deref(), Some("c2"));
    /// assert_eq!(Square::new(26, 1).to_algebraic(), None);
    /// ```
    pub fn to_algebraic(self) -> Option<String> {
        let file = (b'a'..=b'z').nth(self.x as usize)?;
        Some(format!("{}{}", char::from(file), u64::from(self.y) + 1))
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

    /// The same as [`new`](Self::new), with the change of row first.
    pub const fn rows_columns(rows: i64, columns: i64) -> Self {
        Self::new(columns, rows)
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

    /// The same as [`new`](Self::new), with the number of rows first.
    pub const fn rows_columns(rows: u32, columns: u32) -> Self {
        Self::new(columns, rows)
    }

    /// The number of rows, then `separator`, then the number of columns.
    ///
    /// ```
    /// # use board_core::Size;
    /// assert_eq!(Size::rows_columns(2, 5).rows_first(" "), "2 5");
    /// ```
    pub fn rows_first(self, separator: &str) -> String {
        format!("{}{separator}{}", self.height, self.width)
    }

    /// The number of squares.
    pub const fn area(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// Whether `square` lies inside.
    #[inline]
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
    #[inline]
    pub fn step(self, from: Square, offset: Offset) -> Option<Square> {
        // A negative sum wraps to far beyond any side.
        let x = u64::from(from.x).wrapping_add_signed(offset.dx);
        let y = u64::from(from.y).wrapping_add_signed(offset.dy);
        if x >= u64::from(self.width) || y >= u64::from(self.height) {
            return None;
        }
        Some(Square::new(x as u32, y as u32))
    }

    /// The squares inside that share a side with `square`: up to four, in reading order.
    ///
    /// ```
    /// # use board_core::{Size, Square};
    /// let beside_corner: Vec<Square> = Size::new(3, 3).beside(Square::new(0, 0)).collect();
    /// assert_eq!(beside_corner, [Square::new(1, 0), Square::new(0, 1)]);
    /// ```
    #[inline]
    pub fn beside(self, square: Square) -> impl Iterator<Item = Square> {
        const SIDES: &[(i32, i32)] = &[(0, -1), (-1, 0), (1, 0), (0, 1)];
        // A step before the first row or column wraps to beyond any side.
        let step = move |&(dx, dy): &(i32, i32)| {
            Square::new(square.x.wrapping_add_signed(dx), square.y.wrapping_add_signed(dy))
        };
        SIDES.iter().map(step).filter(move |&side| self.contains(side))
    }

    /// Whether `square` is inside, and in the first or last row or column.
    ///
    /// ```
    /// # use board_core::Size;
    /// let size = Size::new(5, 4);
    /// assert_eq!(size.squares().filter(|&square| size.is_on_edge(square)).count(), 14);
    /// ```
    pub fn is_on_edge(self, square: Square) -> bool {
        self.contains(square) && self.beside(square).count() < 4
    }

    /// The place of `square` in row-by-row storage.
    #[inline]
    pub(crate) fn index_of(self, square: Square) -> Option<usize> {
        self.contains(square).then(|| square.y as usize * self.width as usize + square.x as usize)
    }

    /// The square at `index` in row-by-row storage.
    #[inline]
    pub(crate) fn square_at(self, index: usize) -> Square {
        Square::new(index as u32 % self.width, index as u32 / self.width)
    }
}
