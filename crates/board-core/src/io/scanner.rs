//! Tokens to values.

use super::cursor::{Cursor, LONGEST_TOKEN};
use super::error::{describe, Author, InputError};
use crate::geometry::{Origin, Size, Square};
use std::any::type_name;
use std::fmt::{self, Display};
use std::io::{self, Read};
use std::{ops::RangeInclusive, str::FromStr};

/// Reads values that are separated by white space, as they arrive and in bounded memory.
///
/// It takes UTF-8 with or without a byte-order mark, UTF-16 with one, any line ends, any Unicode space and a final
/// Ctrl-Z. Nothing else is passed over in silence. Each method takes the name of what it reads, for the error.
///
/// ```
/// # use board_core::{Origin, Scanner, Size, Square};
/// let mut input = Scanner::new("8\r\n3 4\r\n12,16".as_bytes());
/// let side = input.number("the side", 1..=300)?;
/// assert_eq!(input.square("the start", Size::new(side, side), Origin::One)?, Square::new(2, 3));
/// assert_eq!(
///     input.number("a count", 0..=20).unwrap_err().to_string(),
///     r#"line 3: expected a count (a whole number from 0 to 20), found "12,16""#,
/// );
/// # Ok::<(), board_core::InputError>(())
/// ```
pub struct Scanner<'a> {
    pub(super) cursor: Cursor<'a>,
    pub(crate) author: Author,
    /// Whether a caller has had any of the text itself, and not only values.
    pub(crate) has_given_text: bool,
}

impl<'a> Scanner<'a> {
    /// A scanner over `source`, which it buffers itself.
    pub fn new(source: impl Read + 'a) -> Self {
        Self { cursor: Cursor::new(Box::new(source)), author: Author::Judge, has_given_text: false }
    }

    /// Reads a whole number within `range`. A sign and leading zeros are allowed.
    #[inline(always)]
    pub fn number<T>(&mut self, name: impl Display, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: FromStr + TryFrom<u8> + Ord + Display,
    {
        if let Some(number) = self.cursor.plain_number(|number| range.contains(number)) {
            return Ok(number);
        }
        self.unusual_number(name, range)
    }

    /// Reads any whole number that fits its type, where the statement's limits are not worth checking.
    ///
    /// ```
    /// # use board_core::Scanner;
    /// let mut input = Scanner::new("12 -3".as_bytes());
    /// let cases: usize = input.any_number("the number of cases")?;
    /// assert_eq!(cases, 12);
    /// assert_eq!(
    ///     input.any_number::<u32>("a cost").unwrap_err().to_string(),
    ///     r#"line 1: expected a cost (a whole number of type u32), found "-3""#,
    /// );
    /// # Ok::<(), board_core::InputError>(())
    /// ```
    #[inline(always)]
    pub fn any_number<T>(&mut self, name: impl Display) -> Result<T, InputError>
    where
        T: FromStr + TryFrom<u8> + Ord + Display,
    {
        if let Some(number) = self.cursor.plain_number(|_| true) {
            return Ok(number);
        }
        let read = self.read(|token| token.parse().ok());
        read.map_err(|found| {
            self.unexpected(&format_args!("{name} (a whole number of type {})", type_name::<T>()), &found)
        })
    }

    /// Reads the number of rows, then the number of columns, each within `range`.
    pub fn rows_and_columns(&mut self, range: RangeInclusive<u32>) -> Result<Size, InputError> {
        let rows = self.parse_number("the number of rows", range.clone())?;
        let columns = self.parse_number("the number of columns", range)?;
        Ok(Size::rows_columns(rows, columns))
    }

    /// Reads the row, then the column, of a square within `size`, and converts them to count from 0.
    ///
    /// ```
    /// # use board_core::{Origin, Scanner, Square};
    /// let mut input = Scanner::new("2 5\n1 4".as_bytes());
    /// let size = input.rows_and_columns(1..=1000)?;
    /// assert_eq!(input.row_and_column("the start", size, Origin::One)?, Square { x: 3, y: 0 });
    /// # Ok::<(), board_core::InputError>(())
    /// ```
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
        let number = self.parse_number(format_args!("{axis} of {name}"), first..=first + i64::from(side) - 1)?;
        Ok((number - first) as u32)
    }

    /// Reads a square of the 8×8 board, `a1` to `h8` in either case.
    pub fn chess_square(&mut self, name: &str) -> Result<Square, InputError> {
        let parse = |token: &str| Square::from_algebraic(token).filter(|square| square.x.max(square.y) < 8);
        self.token(format_args!("{name} (a1 to h8)"), parse)
    }

    /// Reads one token of at most 1 MiB and lets `parse` accept or refuse it.
    ///
    /// Invalid bytes, and UTF-16 surrogates, reach `parse` as U+FFFD.
    ///
    /// ```
    /// # use board_core::Scanner;
    /// let mut input = Scanner::new("..#.".as_bytes());
    /// let row = input.token("a row of 4 cells", |row| (row.len() == 4).then(|| row.to_owned()))?;
    /// assert_eq!(row, "..#.");
    /// # Ok::<(), board_core::InputError>(())
    /// ```
    #[inline]
    pub fn token<T>(&mut self, name: impl Display, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, InputError> {
        self.has_given_text = true;
        self.read(parse).map_err(|found| self.unexpected(&name, &found))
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
        let found = match self.cursor.rest_of_line(LONGEST_TOKEN) {
            Ok(Some(line)) if line.len() <= LONGEST_TOKEN => return Ok(line.to_owned()),
            read => describe(read.map(Option::unwrap_or_default)),
        };
        Err(self.unexpected(&name, &found))
    }

    /// An error of your own, on the line of the last value read.
    ///
    /// ```
    /// # use board_core::Scanner;
    /// let mut input = Scanner::new("\n7".as_bytes());
    /// assert_eq!(input.number("the side", 1..=9)? % 2, 1);
    /// assert_eq!(input.error("the side must be even").to_string(), "line 2: the side must be even");
    /// # Ok::<(), board_core::InputError>(())
    /// ```
    pub fn error(&self, problem: impl Display) -> InputError {
        InputError::new(self.author, self.cursor.line(), &problem)
    }

    /// Whether only white space is left, for input that gives no count of its cases. It waits for the next token.
    ///
    /// ```
    /// # use board_core::Scanner;
    /// let (mut input, mut sum) = (Scanner::new("1 2 3\n".as_bytes()), 0);
    /// while !input.is_at_end()? {
    ///     sum += input.number("a term", 0..=9)?;
    /// }
    /// assert_eq!(sum, 6);
    /// # Ok::<(), board_core::InputError>(())
    /// ```
    pub fn is_at_end(&mut self) -> Result<bool, InputError> {
        self.cursor.is_at_end().map_err(|error| self.unreadable(&"a value or the end of the input", error))
    }

    /// Checks that only white space is left. [`run`](crate::run) does this after the last case.
    pub fn finish(&mut self) -> Result<(), InputError> {
        let found = match self.cursor.token(LONGEST_TOKEN) {
            Ok("") => return Ok(()),
            read => describe(read),
        };
        Err(self.unexpected(&"the end of the input", &found))
    }

    /// Whether anything has looked at the text.
    pub(crate) fn has_begun(&self) -> bool {
        self.cursor.has_begun()
    }

    /// The next token's value, or what was found in its place.
    #[inline(always)]
    fn read<T>(&mut self, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, String> {
        match self.cursor.token(LONGEST_TOKEN) {
            Ok(token) if (1..=LONGEST_TOKEN).contains(&token.len()) => parse(token).ok_or_else(|| describe(Ok(token))),
            read => Err(describe(read)),
        }
    }

    /// `cold` lays out a caller's loop for the quick way. On `parse_number` it would slow the reading of squares.
    #[cold]
    #[inline(never)]
    fn unusual_number<T>(&mut self, name: impl Display, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: FromStr + Ord + Display,
    {
        self.parse_number(name, range)
    }

    /// As [`number`](Self::number) without its quick way, which is much code for a value that is read once.
    #[inline(never)]
    fn parse_number<T>(&mut self, name: impl Display, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: FromStr + Ord + Display,
    {
        let parse = |token: &str| token.parse().ok().filter(|number| range.contains(number));
        self.read(parse).map_err(|found| self.not_a_number(&name, range.start(), range.end(), &found))
    }

    #[cold]
    fn not_a_number(&self, name: &dyn Display, least: &dyn Display, most: &dyn Display, found: &str) -> InputError {
        self.unexpected(&format_args!("{name} (a whole number from {least} to {most})"), found)
    }

    pub(super) fn unreadable(&self, expected: &dyn Display, error: io::Error) -> InputError {
        self.unexpected(expected, &describe(Err(error)))
    }

    pub(super) fn unexpected(&self, expected: &dyn Display, found: &str) -> InputError {
        self.error(format_args!("expected {expected}, found {found}"))
    }

    pub(super) fn wrong_row(&self, line: u64, size: Size, found: &dyn Display) -> InputError {
        InputError::new(self.author, line, &format_args!("expected a row of {} cells, found {found}", size.width))
    }
}

impl fmt::Debug for Scanner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Scanner").field("line", &self.cursor.line()).finish_non_exhaustive()
    }
}
