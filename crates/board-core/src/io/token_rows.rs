//! Maps with a token for each cell.

use super::error::InputError;
use super::map::{rows_to_read, Map, RowLines};
use super::program::Outcome;
use super::scanner::Scanner;
use crate::error::check_storable;
use crate::geometry::Size;
use crate::grid::Grid;

/// How a row lay in the input.
#[derive(Clone, Copy)]
struct Placement {
    first_line: u64,
    last_line: u64,
    cells_on_first_line: u32,
    starts_a_line: bool,
    ends_a_line: bool,
}

impl Placement {
    fn is_wrapped(self) -> bool {
        self.last_line > self.first_line
    }
}

impl Scanner<'_> {
    /// Reads a map of `size`, calling `cell` to read each number or other token.
    ///
    /// The first row shows how rows are laid out: a line each, wrapped over several lines each, or all on one line.
    /// A row that breaks that pattern is short or long. To read cells with no regard to lines, use
    /// [`Grid::try_from_fn`].
    ///
    /// ```
    /// # use board_core::{Scanner, Size, Square};
    /// let read = |text: &str| {
    ///     let mut input = Scanner::new(text.as_bytes());
    ///     input.map_of(Size::rows_columns(2, 2), |input| input.number("a height", -9..=9i8))
    /// };
    /// assert_eq!(read("1 -2\n3 4")?[Square::row_column(0, 1)], -2);
    /// assert_eq!(read("1 2\n3 4 5").unwrap_err().to_string(), "line 2: expected a row of 2 cells, found more");
    /// # board_core::Outcome::Ok(())
    /// ```
    ///
    /// # Errors
    /// An [`InputError`] from `cell`, or for a short or long row.
    /// [`BoardError::TooLarge`](crate::BoardError::TooLarge) before anything is read.
    pub fn map_of<T>(
        &mut self,
        size: Size,
        mut cell: impl FnMut(&mut Self) -> Result<T, InputError>,
    ) -> Outcome<Map<T>> {
        check_storable(size)?;
        let (mut cells, mut lines) = (Vec::new(), RowLines::default());
        let mut first_row = None;
        for y in rows_to_read(size) {
            let row = self.token_row(size.width, &mut cell, &mut cells)?;
            let first = *first_row.get_or_insert(row);
            self.check_placement(row, first, size)?;
            lines.note(y, row.first_line);
        }
        Ok(Map::new(Grid::from_cells(size, cells), lines, self.author))
    }

    /// Adds one row to `cells`.
    fn token_row<T>(
        &mut self,
        width: u32,
        cell: &mut impl FnMut(&mut Self) -> Result<T, InputError>,
        cells: &mut Vec<T>,
    ) -> Result<Placement, InputError> {
        let line_before = self.cursor.line();
        let (mut first_line, mut cells_on_first_line) = (line_before, 0);
        for x in 0..width {
            cells.push(cell(self)?);
            if x == 0 {
                first_line = self.cursor.line();
            }
            if self.cursor.line() == first_line {
                cells_on_first_line += 1;
            }
        }
        let last_line = self.cursor.line();
        let starts_a_line = first_line > line_before;
        let ends_a_line = self.cursor.is_at_end_of_line().map_err(|error| self.unreadable(&"a cell", error))?;
        Ok(Placement { first_line, last_line, cells_on_first_line, starts_a_line, ends_a_line })
    }

    /// Checks that `row` is laid out as the `first` is.
    fn check_placement(&self, row: Placement, first: Placement, size: Size) -> Result<(), InputError> {
        // A lone row has no other to be compared with, so if it starts a line it must end one.
        if size.height == 1 && row.starts_a_line && !row.ends_a_line {
            return Err(self.long_row(row, size));
        }

        let is_one_line_map = !first.is_wrapped() && !first.ends_a_line;
        if is_one_line_map {
            // If the map goes on to another line after all, it was the first row that had too many cells.
            if row.last_line > first.first_line {
                return Err(self.long_row(first, size));
            }
            return Ok(());
        }

        // A short row takes its last cells from the next line, so it looks wrapped.
        let may_wrap = first.is_wrapped() && row.ends_a_line;
        if row.is_wrapped() && !may_wrap {
            return Err(self.wrong_row(row.first_line, size, &row.cells_on_first_line));
        }
        if !row.ends_a_line {
            return Err(self.long_row(row, size));
        }
        Ok(())
    }

    fn long_row(&self, row: Placement, size: Size) -> InputError {
        self.wrong_row(row.first_line, size, &"more")
    }
}
