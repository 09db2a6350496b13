//! Maps with a character for each cell.

use super::cursor::LONGEST_TOKEN;
use super::error::describe;
use super::map::{Map, RowLines};
use super::program::Outcome;
use super::scanner::Scanner;
use crate::error::check_storable;
use crate::geometry::Size;
use crate::grid::Grid;

impl Scanner<'_> {
    /// Reads a map of `size` whose cells are single ASCII characters from `symbols`.
    ///
    /// In `symbols`, `a-z`, `A-Z` and `0-9` stand for all the characters of those ranges. If it has a blank, then each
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
    /// An [`InputError`](crate::InputError) for a row that is missing, short or long, or has an unknown cell.
    /// [`BoardError::TooLarge`](crate::BoardError::TooLarge) before anything is read.
    pub fn map(&mut self, size: Size, symbols: &str) -> Outcome<Map<u8>> {
        check_storable(size)?;
        let (width, alphabet) = (size.width as usize, Alphabet::new(symbols));
        let has_blanks = alphabet.has(b' ');
        let longest = width.max(LONGEST_TOKEN);
        let (mut cells, mut lines) = (Vec::with_capacity(size.area() as usize), RowLines::default());
        for y in 0..size.height {
            let read =
                if has_blanks { self.cursor.rest_of_line(longest) } else { self.cursor.token(longest).map(Some) };
            let row = match read {
                Ok(Some(line)) if has_blanks => line.trim_end_matches([' ', '\t']),
                Ok(Some(token)) if !token.is_empty() => token,
                read => {
                    let found = describe(read.map(Option::unwrap_or_default));
                    return Err(self.wrong_row(self.cursor.line(), size, &found).into());
                }
            };
            if let Some(column) = alphabet.first_unknown(row) {
                let found = describe(Ok(first_character(&row[column..])));
                let expected = format!("one of {symbols:?} in column {}", column + 1);
                return Err(self.unexpected(&expected, &found).into());
            }
            if row.len() > width || (row.len() < width && !has_blanks) {
                let found = row.len();
                return Err(self.wrong_row(self.cursor.line(), size, &found).into());
            }
            cells.extend_from_slice(row.as_bytes());
            cells.resize((y as usize + 1) * width, b' ');
            lines.note(y, self.cursor.line());
        }
        Ok(Map::new(Grid::from_cells(size, cells), lines, self.author))
    }
}

fn first_character(text: &str) -> &str {
    &text[..text.chars().next().map_or(0, char::len_utf8)]
}

/// The bytes that are cells.
struct Alphabet {
    is_cell: [bool; 256],
    /// Up to four of them. Most maps have no others.
    common: [u8; 4],
}

impl Alphabet {
    fn new(symbols: &str) -> Self {
        let mut is_cell = [false; 256];
        let mut rest = symbols.as_bytes();
        while let Some(&first) = rest.first() {
            let length = if matches!(rest.get(..3), Some(b"a-z" | b"A-Z" | b"0-9")) { 3 } else { 1 };
            let last = rest[length - 1];
            is_cell[usize::from(first)..=usize::from(last)].fill(first.is_ascii());
            rest = &rest[length..];
        }
        // No row holds a line end.
        let mut common = [b'\n'; 4];
        let cells = (0..=u8::MAX).filter(|&byte| is_cell[usize::from(byte)]);
        for (place, cell) in common.iter_mut().zip(cells) {
            *place = cell;
        }
        Self { is_cell, common }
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
