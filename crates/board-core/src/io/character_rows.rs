//! Maps with a character for each cell.

use super::cursor::{Cursor, LONGEST_TOKEN};
use super::error::{describe, InputError};
use super::map::{rows_to_read, Map, RowLines};
use super::program::Outcome;
use super::quote::quote;
use super::scanner::Scanner;
use crate::error::check_storable;
use crate::geometry::Size;
use crate::grid::Grid;
use std::io;

impl Scanner<'_> {
    /// Reads a map of `size` whose cells are single ASCII characters from `symbols`.
    ///
    /// In `symbols`, a range of digits or of letters in one case is written as `1-9` or `a-f`. If it has a blank, each
    /// row is a [`line`](Self::line), and blanks that an editor cut from its end are put back. Otherwise any white
    /// space parts the rows. For cells with blanks between them, use [`map_of`](Self::map_of).
    ///
    /// ```
    /// # use board_core::{Scanner, Size};
    /// let size = Size::rows_columns(2, 3);
    /// assert_eq!(Scanner::new("a.#\n#.k".as_bytes()).map(size, ".#a-z")?.text(), "a.#\n#.k\n");
    /// assert_eq!(Scanner::new(" #\n# #".as_bytes()).map(size, " #")?.text(), " # \n# #\n");
    ///
    /// let error = Scanner::new("...\n..".as_bytes()).map(size, ".#").unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: expected a row of 3 cells, found 2");
    /// # board_core::Outcome::Ok(())
    /// ```
    ///
    /// # Errors
    /// An [`InputError`] for a row that is missing, short or long, or has an unknown cell.
    /// [`BoardError::TooLarge`](crate::BoardError::TooLarge) before anything is read.
    pub fn map(&mut self, size: Size, symbols: &str) -> Outcome<Map<u8>> {
        check_storable(size)?;
        self.has_given_text = true;
        let alphabet = Alphabet::new(symbols);
        let (mut cells, mut lines) = (Vec::with_capacity(size.area() as usize), RowLines::default());
        for y in rows_to_read(size) {
            self.character_row(size, &alphabet, &mut cells)?;
            lines.note(y, self.cursor.line());
        }
        Ok(Map::new(Grid::from_cells(size, cells), lines, self.author))
    }

    /// Adds one row to `cells`.
    fn character_row(&mut self, size: Size, alphabet: &Alphabet, cells: &mut Vec<u8>) -> Result<(), InputError> {
        let (width, has_blanks) = (size.width as usize, alphabet.has(b' '));
        let row = match next_row(&mut self.cursor, width.max(LONGEST_TOKEN), has_blanks) {
            Ok(Some(row)) => row,
            read => {
                let found = describe(read.map(Option::unwrap_or_default));
                return Err(self.wrong_row(self.cursor.line(), size, &found));
            }
        };
        if let Some(column) = alphabet.first_unknown(row) {
            let found = describe(Ok(leading_character(&row[column..])));
            let expected = format!("one of {} in column {}", quote(alphabet.symbols), column + 1);
            return Err(self.unexpected(&expected, &found));
        }
        let length = row.len();
        if length > width || (length < width && !has_blanks) {
            return Err(self.wrong_row(self.cursor.line(), size, &length));
        }
        cells.extend_from_slice(row.as_bytes());
        cells.resize(cells.len() + width - length, b' ');
        Ok(())
    }
}

/// `None` at the end of the input.
fn next_row<'a>(cursor: &'a mut Cursor, longest: usize, has_blanks: bool) -> io::Result<Option<&'a str>> {
    if has_blanks {
        return Ok(cursor.rest_of_line(longest)?.map(|line| line.trim_end_matches([' ', '\t'])));
    }
    Ok(Some(cursor.token(longest)?).filter(|token| !token.is_empty()))
}

fn leading_character(text: &str) -> &str {
    &text[..text.chars().next().map_or(0, char::len_utf8)]
}

/// The bytes that are cells.
struct Alphabet<'a> {
    symbols: &'a str,
    is_cell: [bool; 256],
    /// Up to four of them. Most maps have no others.
    common: [u8; 4],
}

impl<'a> Alphabet<'a> {
    fn new(symbols: &'a str) -> Self {
        let mut is_cell = [false; 256];
        let mut rest = symbols.as_bytes();
        while let Some(&first) = rest.first() {
            let (last, length) = match *rest {
                [_, b'-', last, ..] if is_range(first, last) => (last, 3),
                _ => (first, 1),
            };
            if first.is_ascii() {
                is_cell[usize::from(first)..=usize::from(last)].fill(true);
            }
            rest = &rest[length..];
        }
        // No row holds a line end.
        let mut common = [b'\n'; 4];
        let cells = (0..=u8::MAX).filter(|&byte| is_cell[usize::from(byte)]);
        for (place, cell) in common.iter_mut().zip(cells) {
            *place = cell;
        }
        Self { symbols, is_cell, common }
    }

    fn has(&self, byte: u8) -> bool {
        self.is_cell[usize::from(byte)]
    }

    fn first_unknown(&self, row: &str) -> Option<usize> {
        // With no table and no early exit, the compiler tests many bytes at once.
        let [a, b, c, d] = self.common;
        if row.bytes().fold(true, |all, byte| all & ((byte == a) | (byte == b) | (byte == c) | (byte == d))) {
            return None;
        }
        row.bytes().position(|byte| !self.has(byte))
    }
}

fn is_range(first: u8, last: u8) -> bool {
    let are_alike =
        matches!((first, last), (b'0'..=b'9', b'0'..=b'9') | (b'a'..=b'z', b'a'..=b'z') | (b'A'..=b'Z', b'A'..=b'Z'));
    are_alike && first < last
}
