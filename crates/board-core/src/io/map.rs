//! A grid that knows the lines it was read from.

use super::error::{Author, InputError};
use crate::board::Board;
use crate::geometry::{Size, Square};
use crate::grid::Grid;
use std::fmt::Display;
use std::ops::{Deref, DerefMut, Range};

/// A [`Grid`] from [`Scanner::map`](crate::Scanner::map) or [`map_of`](crate::Scanner::map_of), whose errors name a line.
///
/// It has all the methods of a grid. The first row read is `y = 0`.
///
/// ```
/// # use board_core::{Piece, Scanner};
/// let mut input = Scanner::new("2 3\nA#B\n...".as_bytes());
/// let size = input.rows_and_columns(1..=1000)?;
/// let map = input.map(size, ".#AB")?;
/// let (start, goal) = (map.only("the start A", b'A')?, map.only("the goal B", b'B')?);
/// assert_eq!(map.board(|cell| cell != b'#').search(&Piece::WAZIR, start, goal)?, Some(4));
/// assert_eq!(map.find_all(b'.').count(), 3);
/// # board_core::Outcome::Ok(())
/// ```
#[derive(Clone, Debug)]
pub struct Map<T> {
    grid: Grid<T>,
    lines: RowLines,
    author: Author,
}

impl<T> Map<T> {
    pub(super) fn new(grid: Grid<T>, lines: RowLines, author: Author) -> Self {
        Self { grid, lines, author }
    }

    /// The one square that holds `value`. O(area).
    ///
    /// # Errors
    /// If there is none, or a second. The message calls it `name`.
    pub fn only(&self, name: &str, value: T) -> Result<Square, InputError>
    where
        T: PartialEq,
    {
        let mut found = self.grid.find_all(value);
        let Some(first) = found.next() else {
            let last_row = Square::row_column(self.grid.size().height.saturating_sub(1), 0);
            return Err(self.error_at(last_row, format_args!("expected {name} in the map that ends here, found none")));
        };
        if let Some(second) = found.next() {
            let column = second.x + 1;
            return Err(self.error_at(second, format_args!("expected {name} once, found it again in column {column}")));
        }
        Ok(first)
    }

    /// The board on which `is_open` decides each cell. O(area).
    pub fn board(&self, is_open: impl Fn(T) -> bool) -> Board
    where
        T: Copy,
    {
        Board::from_grid(&self.grid, is_open)
    }

    /// An error of your own, on the line where the row of `square` begins.
    pub fn error_at(&self, square: Square, problem: impl Display) -> InputError {
        InputError::new(self.author, self.lines.line_of(square.y), &problem)
    }

    /// The cells alone.
    pub fn into_grid(self) -> Grid<T> {
        self.grid
    }
}

impl<T> Deref for Map<T> {
    type Target = Grid<T>;

    fn deref(&self) -> &Grid<T> {
        &self.grid
    }
}

impl<T> DerefMut for Map<T> {
    fn deref_mut(&mut self) -> &mut Grid<T> {
        &mut self.grid
    }
}

/// A map without columns has no text, however many rows it claims.
pub(super) fn rows_to_read(size: Size) -> Range<u32> {
    if size.width == 0 {
        0..0
    } else {
        0..size.height
    }
}

/// The line on which each row begins. Rows on successive lines share one entry.
#[derive(Clone, Debug, Default)]
pub(super) struct RowLines(Vec<RowLine>);

#[derive(Clone, Debug)]
struct RowLine {
    row: u32,
    line: u64,
}

impl RowLines {
    /// Rows are noted in order.
    pub fn note(&mut self, row: u32, line: u64) {
        if self.line_of(row) != line {
            self.0.push(RowLine { row, line });
        }
    }

    fn line_of(&self, row: u32) -> u64 {
        match self.0.iter().rfind(|noted| noted.row <= row) {
            Some(noted) => noted.line + u64::from(row - noted.row),
            None => 1 + u64::from(row),
        }
    }
}
