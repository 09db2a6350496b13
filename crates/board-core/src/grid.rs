//! A value for every square.

use crate::error::{check_storable, BoardError};
use crate::geometry::{Offset, Size, Square};
use std::mem::size_of;
use std::ops::{Index, IndexMut};

/// The most memory that one grid, or one table of a search, may take.
pub(crate) const MOST_BYTES: u64 = 1 << 30;

/// A value for every square of a rectangle, in one allocation.
///
/// Indexing panics outside the grid, as a slice does. [`get`](Self::get) does not. To make a grid of over
/// [`Size::MAX_STORED_AREA`] squares or 1 GiB gives [`BoardError::TooLarge`], before any work.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    /// Row by row.
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` on every square. O(area).
    pub fn filled(size: Size, value: T) -> Result<Self, BoardError>
    where
        T: Clone,
    {
        Self::check_room(size)?;
        Ok(Self { size, cells: vec![value; size.area() as usize] })
    }

    /// A grid with what `value` gives for each square, row by row. O(area).
    pub fn from_fn(size: Size, mut value: impl FnMut(Square) -> T) -> Result<Self, BoardError> {
        Self::try_from_fn(size, |square| Ok(value(square)))
    }

    /// As [`from_fn`](Self::from_fn), where `value` can fail. It stops at the first error.
    pub fn try_from_fn<E>(size: Size, mut value: impl FnMut(Square) -> Result<T, E>) -> Result<Self, E>
    where
        E: From<BoardError>,
    {
        Self::check_room(size)?;
        let mut cells = Vec::with_capacity(size.area() as usize);
        for square in size.squares() {
            cells.push(value(square)?);
        }
        Ok(Self { size, cells })
    }

    /// A grid with these rows, from `y = 0`. It stops at a row of another length, or one that passes the limit. O(area).
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Result<Self, BoardError> {
        let (mut size, mut cells) = (Size::new(0, 0), Vec::new());
        for row in rows {
            cells.extend(row.into_iter().take(Size::MAX_STORED_AREA as usize + 1));
            if size.height == 0 {
                size.width = cells.len() as u32;
            }
            size.height += 1;
            Self::check_room(size)?;
            if cells.len() as u64 != size.area() {
                return Err(BoardError::Refused(format!("row {} is not as long as row 0", size.height - 1)));
            }
        }
        Ok(Self { size, cells })
    }

    pub(crate) fn check_room(size: Size) -> Result<(), BoardError> {
        if size.area().saturating_mul(size_of::<T>() as u64) > MOST_BYTES {
            return Err(BoardError::TooLarge(size));
        }
        check_storable(size)
    }

    /// `cells` has a value for each square, row by row.
    pub(crate) fn from_cells(size: Size, cells: Vec<T>) -> Self {
        Self { size, cells }
    }

    /// A grid of the same size, with what `convert` makes of each value. O(area).
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }

    /// This grid inside a border of `value`, one square thick. What was at `(0, 0)` is then at `(1, 1)`. O(area).
    pub fn bordered(&self, value: T) -> Result<Self, BoardError>
    where
        T: Clone,
    {
        let size = Size::new(self.size.width.saturating_add(2), self.size.height.saturating_add(2));
        Self::from_fn(size, |at| self.get(at - Offset::new(1, 1)).unwrap_or(&value).clone())
    }

    /// The values, row by row: each is at its square's [index](Size::index_of).
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Each square with its value for writing, row by row.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Square, &mut T)> {
        self.size.squares().zip(&mut self.cells)
    }

    /// Each square with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Square, &T)> {
        self.size.squares().zip(&self.cells)
    }

    /// The squares that hold `value`, row by row. O(area), and quick over each block of cells that lacks it.
    pub fn find_all(&self, value: T) -> impl Iterator<Item = Square> + '_
    where
        T: PartialEq,
    {
        const BLOCK: usize = 256;
        let mut unread = 0;
        std::iter::from_fn(move || {
            unread += BLOCK * self.cells[unread..].chunks(BLOCK).position(|block| block.contains(&value))?;
            let index = unread + self.cells[unread..].iter().position(|cell| *cell == value)?;
            unread = index + 1;
            Some(Square::new(index as u32 % self.size.width, index as u32 / self.size.width))
        })
    }

    /// The extent of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value on `square`, or `None` outside the grid.
    pub fn get(&self, square: Square) -> Option<&T> {
        self.cells.get(self.index_in_row(square)?)
    }

    /// The value on `square` for writing, or `None` outside the grid.
    pub fn get_mut(&mut self, square: Square) -> Option<&mut T> {
        let index = self.index_in_row(square)?;
        self.cells.get_mut(index)
    }

    /// A square below the last row is past the end of the cells, so that needs no test of its own.
    #[inline]
    fn index_in_row(&self, square: Square) -> Option<usize> {
        if square.x >= self.size.width {
            return None;
        }
        usize::try_from(self.size.squares_before(square)).ok()
    }

    /// The rows, from `y = 0`. A grid without squares has none.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width.max(1) as usize)
    }
}

impl Grid<u8> {
    /// The cells as characters, with a line end after each row.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for row in self.rows() {
            text.extend(row.iter().map(|&cell| char::from(cell)));
            text.push('\n');
        }
        text
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, square: Square) -> &T {
        self.get(square).expect("the square should be inside the grid")
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, square: Square) -> &mut T {
        self.get_mut(square).expect("the square should be inside the grid")
    }
}
