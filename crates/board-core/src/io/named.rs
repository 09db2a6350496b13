//! Values that are read with a name, which an error gives, and are checked against their limits.

use super::error::InputError;
use super::scanner::{Scanner, LONGEST};
use crate::geometry::{Origin, Size, Square};
use std::any::type_name;
use std::fmt::Display;
use std::{ops::RangeInclusive, str::FromStr};

impl Scanner<'_> {
    /// Reads a whole number within `range`. A sign and leading zeros are allowed.
    #[inline(always)]
    pub fn number<T>(&mut self, name: impl Display, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: FromStr + TryFrom<i64> + Ord + Display,
    {
        match self.plain_number(|number| range.contains(number)) {
            Some(number) => Ok(number),
            None => self.parse_number(&name, range),
        }
    }

    /// Reads any whole number that fits its type, where the statement's limits are not worth checking.
    #[inline(always)]
    pub fn any_number<T: FromStr + TryFrom<i64>>(&mut self, name: impl Display) -> Result<T, InputError> {
        match self.plain_number(|_| true) {
            Some(number) => Ok(number),
            None => self.parse_any_number(&name),
        }
    }

    /// Reads the number of rows, then the number of columns, each within `range`.
    pub fn rows_and_columns(&mut self, range: RangeInclusive<u32>) -> Result<Size, InputError> {
        let rows = self.parse_number(&"the number of rows", range.clone())?;
        let columns = self.parse_number(&"the number of columns", range)?;
        Ok(Size::rows_columns(rows, columns))
    }

    /// Reads `N` squares within `size`, each as its row and then its column, and converts them to count from 0.
    pub fn squares<const N: usize>(&mut self, size: Size, origin: Origin) -> Result<[Square; N], InputError> {
        let mut squares = [Square::new(0, 0); N];
        for square in &mut squares {
            *square = self.row_and_column("a square", size, origin)?;
        }
        Ok(squares)
    }

    /// Reads the row, then the column, of a square within `size`, and converts them to count from 0.
    pub fn row_and_column(&mut self, name: &str, size: Size, origin: Origin) -> Result<Square, InputError> {
        let row = self.coordinate("the row", name, size.height, origin)?;
        let column = self.coordinate("the column", name, size.width, origin)?;
        Ok(Square::row_column(row, column))
    }

    /// Reads `x`, which is the column, then `y`, of a square within `size`, and converts them to count from 0.
    pub fn square(&mut self, name: &str, size: Size, origin: Origin) -> Result<Square, InputError> {
        let x = self.coordinate("x", name, size.width, origin)?;
        let y = self.coordinate("y", name, size.height, origin)?;
        Ok(Square::new(x, y))
    }

    fn coordinate(&mut self, axis: &str, name: &str, side: u32, origin: Origin) -> Result<u32, InputError> {
        let first = origin as i64;
        let number = self.number(format_args!("{axis} of {name}"), first..=first + i64::from(side) - 1)?;
        Ok((number - first) as u32)
    }

    /// Reads a square of the 8×8 board, `a1` to `h8` in either case.
    pub fn chess_square(&mut self, name: &str) -> Result<Square, InputError> {
        let parse = |token: &str| Square::from_algebraic(token).filter(|square| square.x.max(square.y) < 8);
        self.token(format_args!("{name} (a1 to h8)"), parse)
    }

    /// Reads one token of at most 1 MiB and lets `parse` accept or refuse it.
    ///
    /// Invalid bytes reach `parse` as U+FFFD.
    ///
    /// ```
    /// # use board_core::Scanner;
    /// let mut input = Scanner::new("..#.".as_bytes());
    /// let row = input.token("a row of 4 cells", |row| (row.len() == 4).then(|| row.to_owned()))?;
    /// assert_eq!(row, "..#.");
    /// # Ok::<(), board_core::InputError>(())
    /// ```
    pub fn token<T>(&mut self, name: impl Display, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, InputError> {
        self.has_given_text = true;
        self.parse(&name, parse)
    }

    /// Reads a line of at most 1 MiB, with its blanks and without its end.
    ///
    /// After a value it gives the rest of that line, or the next line if only blanks are left.
    ///
    /// ```
    /// # use board_core::Scanner;
    /// let mut input = Scanner::new("2\r\n a b\r\n\r\n".as_bytes());
    /// assert_eq!(input.number("a count", 0..=9)?, 2);
    /// assert_eq!([input.line("a title")?, input.line("a note")?], [" a b", ""]);
    /// # Ok::<(), board_core::InputError>(())
    /// ```
    pub fn line(&mut self, name: impl Display) -> Result<String, InputError> {
        self.has_given_text = true;
        self.start_line()?;
        let length = self.look(LONGEST, |byte| byte != b'\n')?;
        if length > LONGEST || self.ahead().is_empty() {
            return Err(self.place.unexpected(&name, self.ahead()));
        }
        Ok(self.take(length).to_owned())
    }

    #[cold]
    fn parse_number<T>(&mut self, name: &dyn Display, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: FromStr + Ord + Display,
    {
        let parse = |token: &str| token.parse().ok().filter(|number| range.contains(number));
        self.parse(&format_args!("{name} (a whole number from {} to {})", range.start(), range.end()), parse)
    }

    #[cold]
    fn parse_any_number<T: FromStr>(&mut self, name: &dyn Display) -> Result<T, InputError> {
        self.parse(&format_args!("{name} (a whole number of type {})", type_name::<T>()), |token| token.parse().ok())
    }
}
