//! A value for every square.

use crate::error::{check_storable, BoardError};
use crate::geometry::{Size, Square};
use std::ops::{Index, IndexMut};

/// A value for every square of a rectangle, in one allocation.
///
/// Indexing panics outside the grid, as a slice does. [`get`](Self::get) does not.
///
/// ```
/// # use board_core::{Grid, Size, Square};
/// let mut grid = Grid::filled(Size::new(3, 2), '.')?;
/// grid[Square::new(2, 0)] = '#';
/// assert_eq!(grid.rows().map(String::from_iter).collect::<Vec<_>>(), ["..#", "..."]);
/// assert_eq!(grid.get(Square::new(3, 0)), None);
/// # Ok::<(), board_core::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    /// Row by row: `(x, y)` is at `y * width + x`.
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` on every square. O(area).
    ///
    /// # Errors
    /// [`BoardError::TooLarge`] past [`Size::MAX_STORED_AREA`].
    pub fn filled(size: Size, value: T) -> Result<Self, BoardError>
    where
        T: Clone,
    {
        check_storable(size)?;
        Ok(Self { size, cells: vec![value; size.area() as usize] })
    }

    /// The extent of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value on `square`, or `None` outside the grid.
    pub fn get(&self, square: Square) -> Option<&T> {
        self.cells.get(self.size.index_of(square)?)
    }

    /// The value on `square` for writing, or `None` outside the grid.
    pub fn get_mut(&mut self, square: Square) -> Option<&mut T> {
        self.cells.get_mut(self.size.index_of(square)?)
    }

    /// The rows, from `y = 0`. A grid without squares has none.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width.max(1) as usize)
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        self.get(square).expect("the square should be inside the grid")
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        self.get_mut(square).expect("the square should be inside the grid")
    }
}
