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
    line: u64,
    cells_on_that_line: u32,
    ends_a_line: bool,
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
            let line_before = self.cursor.line();
            let mut row = Placement { line: line_before, cells_on_that_line: 0, ends_a_line: false };
            for x in 0..size.width {
                cells.push(cell(self)?);
                if x == 0 {
                    row.line = self.cursor.line();
                }
                row.cells_on_that_line += u32::from(self.cursor.line() == row.line);
            }
            row.ends_a_line = self.cursor.is_at_end_of_line().map_err(|error| self.unreadable(&"a cell", error))?;
            if size.height == 1 && row.line > line_before && !row.ends_a_line {
                return Err(self.wrong_row(row.line, size, &"more").into());
            }
            self.check_placement(row, *first_row.get_or_insert(row), size)?;
            lines.note(y, row.line);
        }
        Ok(Map::new(Grid::from_cells(size, cells), lines, self.author))
    }

    fn check_placement(&self, row: Placement, first: Placement, size: Size) -> Result<(), InputError> {
        let is_wrapped = |row: Placement| row.cells_on_that_line < size.width;
        let short = |row: Placement| Err(self.wrong_row(row.line, size, &row.cells_on_that_line));
        let long = |row: Placement| Err(self.wrong_row(row.line, size, &"more"));

        let is_all_on_one_line = !is_wrapped(first) && !first.ends_a_line;
        if is_all_on_one_line {
            return if self.cursor.line() == first.line { Ok(()) } else { long(first) };
        }
        if is_wrapped(row) && !(is_wrapped(first) && row.ends_a_line) {
            return short(row);
        }
        if !row.ends_a_line {
            return long(row);
        }
        Ok(())
    }
}
