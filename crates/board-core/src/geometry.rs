//! Places, displacements and extents.

use std::fmt;
use std::iter::successors;

/// The number that a judge gives to the first row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Coordinates run from 0 to n − 1.
    Zero = 0,
    /// Coordinates run from 1 to n.
    One = 1,
}

/// A place on a board. Both coordinates count from 0, and `y` is always the row.
///
/// Squares sort in reading order: by row, and then by column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row: 0 is chess's rank `1`.
    pub y: u32,
    /// The column: 0 is chess's file `a`.
    pub x: u32,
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

    /// The row, then `separator`, then the column, as a judge counts them from `origin`.
    pub fn row_first(self, origin: Origin, separator: &str) -> String {
        let first = origin as u64;
        format!("{}{separator}{}", u64::from(self.y) + first, u64::from(self.x) + first)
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

    /// As `+`, for an offset that is known to be short.
    pub(crate) fn nudged(self, offset: Offset) -> Self {
        Self::new(self.x.wrapping_add(offset.dx as u32), self.y.wrapping_add(offset.dy as u32))
    }
}

/// As `(row 1, column 4)`, which is how errors name a square.
impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "(row {}, column {})", self.y, self.x)
    }
}

/// As `(x, y)`. For a judge that wants the row first, there is [`row_first`](Square::row_first).
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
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
    /// One step to each side, in reading order: up, left, right and down on a map.
    pub const SIDES: [Self; 4] = [Self::new(0, -1), Self::new(-1, 0), Self::new(1, 0), Self::new(0, 1)];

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

    /// This displacement after a quarter turn to the left, on a map whose row 0 is at the top.
    pub const fn turned_left(self) -> Self {
        Self::new(self.dy, -self.dx)
    }

    /// This displacement after a quarter turn to the right, on a map whose row 0 is at the top.
    pub const fn turned_right(self) -> Self {
        Self::new(-self.dy, self.dx)
    }

    /// The longer of its two parts.
    pub(crate) fn length(self) -> u64 {
        self.dx.unsigned_abs().max(self.dy.unsigned_abs())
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
    pub fn rows_first(self, separator: &str) -> String {
        format!("{}{separator}{}", self.height, self.width)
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

    /// As [`step`](Self::step), where a step past an edge comes in at the opposite one.
    ///
    /// # Panics
    /// If there are no squares.
    #[inline]
    pub fn wrapping_step(self, from: Square, offset: Offset) -> Square {
        Square::new(wrapped(from.x, offset.dx, self.width), wrapped(from.y, offset.dy, self.height))
    }

    /// The squares that repeating `offset` reaches from `from`, up to the edge. An offset of zero reaches none.
    pub fn ray(self, from: Square, offset: Offset) -> impl Iterator<Item = Square> {
        let first = self.step(from, offset).filter(|&to| to != from);
        successors(first, move |&at| self.step(at, offset))
    }

    /// The squares inside that share a side with `square`: up to four, in reading order.
    #[inline]
    pub fn beside(self, square: Square) -> impl Iterator<Item = Square> {
        Offset::SIDES.iter().map(move |&side| square.nudged(side)).filter(move |&to| self.contains(to))
    }

    /// The squares inside that share a side or a corner with `square`: up to eight, in reading order.
    #[inline]
    pub fn around(self, square: Square) -> impl Iterator<Item = Square> {
        const RING: &[(i64, i64)] = &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        RING.iter().map(move |&(dx, dy)| square.nudged(Offset::new(dx, dy))).filter(move |&to| self.contains(to))
    }

    /// The corner opposite `(0, 0)`. Where there are no squares, it is outside like any other.
    pub const fn last_square(self) -> Square {
        Square::new(self.width.saturating_sub(1), self.height.saturating_sub(1))
    }

    /// Whether `square` is inside, and in the first or last row or column.
    #[inline]
    pub fn is_on_edge(self, square: Square) -> bool {
        let last = self.last_square();
        self.contains(square) && (square.x == 0 || square.y == 0 || square.x == last.x || square.y == last.y)
    }

    /// The place of `square` among the [`squares`](Self::squares): in an array of cells, or as a bit of a mask.
    ///
    /// # Panics
    /// If `square` is outside.
    #[inline]
    #[track_caller]
    pub fn index_of(self, square: Square) -> usize {
        assert!(self.contains(square), "the square should be inside the size");
        self.squares_before(square) as usize
    }

    /// The square with this [index](Self::index_of).
    ///
    /// # Panics
    /// If `index` is not below the area.
    #[inline]
    #[track_caller]
    pub fn square_at(self, index: usize) -> Square {
        let (index, width) = (index as u64, u64::from(self.width));
        assert!(index < self.area(), "the index should be below the area");
        Square::new((index % width) as u32, (index / width) as u32)
    }

    /// A puzzle's `cells`, row by row, after those on two squares have changed places.
    ///
    /// An array makes a far quicker [`Hashed`](crate::Hashed) state than a [`Grid`](crate::Grid) does.
    ///
    /// # Panics
    /// If either square is outside, or has no cell.
    #[track_caller]
    pub fn swapped<T, const N: usize>(self, mut cells: [T; N], a: Square, b: Square) -> [T; N] {
        cells.swap(self.index_of(a), self.index_of(b));
        cells
    }

    /// The one definition of row-by-row order.
    pub(crate) fn squares_before(self, square: Square) -> u64 {
        u64::from(square.y) * u64::from(self.width) + u64::from(square.x)
    }
}

/// `place + change`, on a ring of `length` places. It divides as seldom as it can.
#[inline]
fn wrapped(place: u32, change: i64, length: u32) -> u32 {
    let (place, length) = (i64::from(place), i64::from(length));
    let moved = place.checked_add(change).unwrap_or_else(|| place + change % length);
    if (0..length).contains(&moved) {
        return moved as u32;
    }
    moved.rem_euclid(length) as u32
}
