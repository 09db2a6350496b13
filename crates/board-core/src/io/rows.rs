//! Reading maps, row by row.

use super::cursor::{is_blank, is_space, LONGEST};
use super::decoder::count_leading;
use super::error::{InputError, Outcome, Place};
use super::map::{Map, RowLines, Symbols};
use super::readable::Readable;
use super::scanner::Scanner;
use crate::error::check_storable;
use crate::geometry::Size;
use crate::grid::Grid;

impl Scanner<'_> {
    /// Reads a map of `size` whose cells are single characters from `symbols`.
    ///
    /// In `symbols`, a range of digits or of letters in one case is written as `1-9` or `a-f`. Any white space parts the
    /// rows, and there may be blanks between the cells of a row. But if a blank is a symbol, each row is a
    /// [`line`](Self::line), and blanks that an editor cut from its end are put back.
    ///
    /// ```
    /// # use board_core::*;
    /// let size = Size::rows_columns(2, 3);
    /// assert_eq!(Scanner::new("a.#\n# . k".as_bytes()).map(size, ".#a-z")?.text(), "a.#\n#.k\n");
    /// assert_eq!(Scanner::new(" #\n# #".as_bytes()).map(size, " #")?.text(), " # \n# #\n");
    ///
    /// let error = Scanner::new("...\n..".as_bytes()).map(size, ".#").unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: expected a row of 3 cells, found 2");
    /// # Outcome::Ok(())
    /// ```
    ///
    /// # Errors
    /// An [`InputError`] for a row that is missing, short or long, or has an unknown cell. So is an empty line that was
    /// taken for a row of blanks, if another row follows the map. Symbols outside ASCII, and a size that is
    /// [too large](crate::BoardError::TooLarge), are refused before anything is read.
    pub fn map(&mut self, size: Size, symbols: &str) -> Outcome<Map<u8>> {
        check_storable(size)?;
        let alphabet = Alphabet::new(symbols)?;
        let width = size.width as usize;
        let mut cells = Vec::with_capacity(size.area() as usize);
        let mut lines = RowLines::new(self.cursor.place);
        let mut empty_line = None;
        for y in rows_with_text(size) {
            let start = cells.len();
            self.row(width, &alphabet, &mut cells)?;
            lines.note(y, self.cursor.place);
            if cells.len() == start {
                empty_line = empty_line.or(Some(self.cursor.place));
            }
            cells.resize(start + width, b' ');
        }
        if let Some(place) = empty_line {
            if self.cursor.first_after(is_space)?.is_some_and(|byte| alphabet.has(byte)) {
                return Err(place.error(format_args!("cannot tell if this empty line is a row of the map")).into());
            }
        }
        Ok(self.map_of_symbols(Grid::from_cells(size, cells), lines, alphabet))
    }

    /// As [`map`](Self::map), with no size before it. A row is a line of at most 1 MiB, and the map ends at an empty line
    /// or the end of the input. Empty lines before it are passed over.
    ///
    /// If a blank is a symbol, a line of blanks is a row, and short rows are filled with blanks to the length of the longest.
    ///
    /// ```
    /// # use board_core::*;
    /// let mut input = Scanner::new("#.#\n...\n\nLRU".as_bytes());
    /// assert_eq!(input.map_to_end(".#")?.size(), Size::rows_columns(2, 3));
    /// assert_eq!(input.read::<String>()?, "LRU");
    /// # Outcome::Ok(())
    /// ```
    pub fn map_to_end(&mut self, symbols: &str) -> Outcome<Map<u8>> {
        let alphabet = Alphabet::new(symbols)?;
        let (mut cells, mut size) = (Vec::new(), Size::new(0, 0));
        let mut lines = RowLines::new(self.cursor.place);
        let mut lengths = Vec::new();
        while let Some((place, line)) = self.cursor.line(LONGEST)? {
            if line.len() > LONGEST {
                return Err(place.unexpected(&"a row of at most 1 MiB", line).into());
            }
            let start = cells.len();
            if alphabet.has(b' ') {
                alphabet.push(line, start, place, &mut cells)?;
            } else {
                line.split_ascii_whitespace().try_for_each(|word| alphabet.push(word, start, place, &mut cells))?;
            }
            let length = cells.len() - start;
            match (length, size.height) {
                (0, 0) => continue,
                (0, _) => break,
                (_, 1..) if length != size.width as usize && !alphabet.has(b' ') => {
                    return Err(wrong_length(place, size.width as usize, length).into());
                }
                _ => {}
            }
            lines.note(size.height, place);
            lengths.push(length as u32);
            size = Size::rows_columns(size.height + 1, size.width.max(length as u32));
            check_storable(size)?;
        }
        if size.height == 0 {
            return Err(self.cursor.place.unexpected(&"a map", "").into());
        }
        if (cells.len() as u64) < size.area() {
            cells = padded(&cells, &lengths, size.width as usize);
        }
        Ok(self.map_of_symbols(Grid::from_cells(size, cells), lines, alphabet))
    }

    /// Reads a map of `size` whose cells are anything that [`read`](Self::read) takes. They may break into lines anywhere.
    ///
    /// ```
    /// # use board_core::*;
    /// let heights: Map<i32> = Scanner::new("1 -2\n3 4".as_bytes()).numbers(Size::new(2, 2))?;
    /// assert_eq!(heights[Square::row_column(0, 1)], -2);
    /// # Outcome::Ok(())
    /// ```
    pub fn numbers<T: Readable>(&mut self, size: Size) -> Outcome<Map<T>> {
        self.map_of(size, T::read)
    }

    /// As [`numbers`](Self::numbers), calling `cell` to read each one.
    ///
    /// ```
    /// # use board_core::*;
    /// let mut input = Scanner::new("1 2\n3 40".as_bytes());
    /// let error = input.map_of(Size::new(2, 2), |input| input.number("a height", 0..=9)).unwrap_err();
    /// assert_eq!(error.to_string(), r#"line 2: expected a height (a whole number from 0 to 9), found "40""#);
    /// ```
    ///
    /// # Errors
    /// An [`InputError`] from `cell`. A size that is [too large](crate::BoardError::TooLarge) is refused before anything
    /// is read.
    pub fn map_of<T>(
        &mut self,
        size: Size,
        mut cell: impl FnMut(&mut Self) -> Result<T, InputError>,
    ) -> Outcome<Map<T>> {
        check_storable(size)?;
        let mut cells = Vec::new();
        let mut lines = RowLines::new(self.cursor.place);
        for y in rows_with_text(size) {
            for x in 0..size.width {
                cells.push(cell(self)?);
                if x == 0 {
                    lines.note(y, self.cursor.place);
                }
            }
        }
        Ok(Map { grid: Grid::from_cells(size, cells), lines, symbols: None })
    }

    /// Adds one row to `cells`. It is short only if a blank is a symbol.
    fn row(&mut self, width: usize, alphabet: &Alphabet, cells: &mut Vec<u8>) -> Result<(), InputError> {
        let (start, longest) = (cells.len(), width.max(LONGEST));
        let has_blanks = alphabet.has(b' ');
        loop {
            let piece = match has_blanks {
                true => self.cursor.line(longest)?,
                false => Some(self.cursor.token(longest)?).filter(|(_, token)| !token.is_empty()),
            };
            let Some((place, text)) = piece else {
                return Err(self.cursor.place.unexpected(&format_args!("a row of {width} cells"), ""));
            };
            alphabet.push(text.trim_end(), start, place, cells)?;
            let length = cells.len() - start;
            if length == width || (length < width && has_blanks) {
                return Ok(());
            }
            if length > width || matches!(self.cursor.first_after(is_blank)?, None | Some(b'\n')) {
                return Err(wrong_length(place, width, length));
            }
        }
    }

    fn map_of_symbols(&mut self, grid: Grid<u8>, lines: RowLines, alphabet: Alphabet) -> Map<u8> {
        self.has_given_text = true;
        Map { grid, lines, symbols: Some(Symbols { all: alphabet.all, cell_of: |byte| byte, is_edited: false }) }
    }
}

/// A map without columns has no text, however many rows it claims.
fn rows_with_text(size: Size) -> std::ops::Range<u32> {
    0..if size.width == 0 { 0 } else { size.height }
}

fn wrong_length(place: Place, width: usize, length: usize) -> InputError {
    place.error(format_args!("expected a row of {width} cells, found {length}"))
}

/// `cells` holds rows of these `lengths`. Each is filled with blanks.
fn padded(mut cells: &[u8], lengths: &[u32], width: usize) -> Vec<u8> {
    let mut filled = vec![b' '; width * lengths.len()];
    for (room, &length) in filled.chunks_mut(width).zip(lengths) {
        let (row, rest) = cells.split_at(length as usize);
        room[..row.len()].copy_from_slice(row);
        cells = rest;
    }
    filled
}

/// The bytes that are cells.
struct Alphabet<'a> {
    /// As the program wrote them.
    symbols: &'a str,
    /// With each range written out.
    all: String,
    is_cell: [bool; 256],
}

impl<'a> Alphabet<'a> {
    fn new(symbols: &'a str) -> Outcome<Self> {
        if symbols.is_empty() || !symbols.is_ascii() {
            return Err("a map's symbols must be ASCII; for others, read each cell as a char with `numbers`".into());
        }
        let (mut all, mut is_cell) = (String::new(), [false; 256]);
        let mut rest = symbols.as_bytes();
        while let Some(&first) = rest.first() {
            let (last, length) = match *rest {
                [b'0'..=b'9', b'-', last @ b'0'..=b'9', ..]
                | [b'a'..=b'z', b'-', last @ b'a'..=b'z', ..]
                | [b'A'..=b'Z', b'-', last @ b'A'..=b'Z', ..]
                    if first < last =>
                {
                    (last, 3)
                }
                _ => (first, 1),
            };
            for symbol in first..=last {
                all.push(char::from(symbol));
                is_cell[usize::from(symbol)] = true;
            }
            rest = &rest[length..];
        }
        Ok(Self { symbols, all, is_cell })
    }

    fn has(&self, byte: u8) -> bool {
        self.is_cell[usize::from(byte)]
    }

    /// Adds `text` to the row that begins at `start` in `cells`.
    fn push(&self, text: &str, start: usize, place: Place, cells: &mut Vec<u8>) -> Result<(), InputError> {
        // Most maps have only a few symbols, and comparing with those is quicker than the table.
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| self.all.as_bytes()[index.min(self.all.len() - 1)]);
        let mut known = count_leading(text.as_bytes(), |byte| (byte == a) | (byte == b) | (byte == c) | (byte == d));
        known += count_leading(&text.as_bytes()[known..], |byte| self.has(byte));
        if let Some(unknown) = text[known..].chars().next() {
            let expected = format!("one of {:?} in column {}", self.symbols, cells.len() - start + known + 1);
            return Err(place.unexpected(&expected, &unknown.to_string()));
        }
        cells.extend_from_slice(text.as_bytes());
        Ok(())
    }
}
