//! Reading maps, row by row.

use super::error::{InputError, Outcome};
use super::map::{note, Map};
use super::readable::NumberButNotU8;
use super::scanner::{is_blank, is_space, Scanner, LONGEST};
use crate::error::{check_storable, wording};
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
        let (alphabet, width) = (Alphabet::new(symbols)?, size.width as usize);
        let (mut cells, mut lines) = (Vec::with_capacity(size.area() as usize), Vec::new());
        let mut empty_line = None;
        for y in (0..size.height).take_while(|_| width > 0) {
            if alphabet.has(b' ') {
                self.start_line()?;
            } else {
                self.skip(is_space)?;
            }
            if self.peek(0)?.is_none() {
                return Err(self.place.unexpected(&format_args!("a row of {width} cells"), "").into());
            }
            note(&mut lines, y, self.place);
            let start = cells.len();
            self.row(width, &alphabet, &mut cells)?;
            let found = cells[start..].iter().rposition(|&cell| cell != b' ').map_or(0, |last| last + 1);
            if found > width || (found < width && !alphabet.has(b' ')) {
                return Err(self.place.error(format_args!("expected a row of {width} cells, found {found}")).into());
            }
            if found == 0 && cells.len() < start + width {
                empty_line = Some(self.place);
            }
            cells.resize(start + width, b' ');
        }
        if let Some(place) = empty_line {
            let gap = self.look(LONGEST, is_space)?;
            let blank_row_follows = self.ahead()[..gap].split('\n').skip(1).any(|line| line.len() == width);
            if blank_row_follows || self.peek(gap)?.is_some_and(|byte| alphabet.has(byte)) {
                return Err(place.error(format_args!("cannot tell if this empty line is a row of the map")).into());
            }
        }
        Ok(Map { grid: Grid::from_cells(size, cells), lines, symbols: alphabet.symbols, cell_of: Some })
    }

    /// As [`map`](Self::map), with no size before it. The map ends at an empty line or the end of the input, and empty
    /// lines before it are passed over. A row is a line of at most 2^20 cells.
    ///
    /// If a blank is a symbol, a line of blanks is a row, and each row is filled with blanks to the longest.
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
        let (mut cells, mut lines, mut size) = (Vec::new(), Vec::new(), Size::new(0, 0));
        let mut lengths = Vec::new();
        loop {
            self.start_line()?;
            let start = cells.len();
            self.row(LONGEST + 1, &alphabet, &mut cells)?;
            let (found, width) = (cells.len() - start, size.width as usize);
            match found {
                0 if size.height > 0 => break,
                0 if self.peek(0)?.is_some() => continue,
                0 => return Err(self.place.unexpected(&"a map", "").into()),
                _ => {}
            }
            if found > LONGEST {
                return Err(self.error("expected a row of at most 2^20 cells, found more").into());
            }
            if found != width && size.height > 0 && !alphabet.has(b' ') {
                return Err(self.error(format_args!("expected a row of {width} cells, found {found}")).into());
            }
            note(&mut lines, size.height, self.place);
            lengths.push(found as u32);
            size = Size::rows_columns(size.height + 1, width.max(found) as u32);
            check_storable(size)?;
        }
        let (mut filled, mut unfilled) = (vec![b' '; size.area() as usize], &cells[..]);
        for (room, length) in filled.chunks_mut(size.width as usize).zip(lengths) {
            let (row, rest) = unfilled.split_at(length as usize);
            room[..row.len()].copy_from_slice(row);
            unfilled = rest;
        }
        Ok(Map { grid: Grid::from_cells(size, filled), lines, symbols: alphabet.symbols, cell_of: Some })
    }

    /// Reads a map of `size` of numbers, or of any `char`s. Its cells may break into lines anywhere.
    /// A size that is too large for a [`Grid`] is refused before anything is read.
    ///
    /// ```compile_fail,E0277
    /// # use board_core::*;
    /// // The walls are `&[1]`.
    /// Scanner::new("0 1".as_bytes()).numbers(Size::new(2, 1)).unwrap().without(b"1");
    /// ```
    pub fn numbers<T: NumberButNotU8>(&mut self, size: Size) -> Outcome<Map<T>> {
        self.map_of(size, T::read)
    }

    /// As [`numbers`](Self::numbers), calling `cell` to read each one.
    pub fn map_of<T>(
        &mut self,
        size: Size,
        mut cell: impl FnMut(&mut Self) -> Result<T, InputError>,
    ) -> Outcome<Map<T>> {
        Grid::<T>::check_room(size)?;
        let (mut cells, mut lines) = (Vec::new(), Vec::new());
        for y in (0..size.height).take_while(|_| size.width > 0) {
            cells.push(cell(self)?);
            note(&mut lines, y, self.place);
            for _ in 1..size.width {
                cells.push(cell(self)?);
            }
        }
        Ok(Map { grid: Grid::from_cells(size, cells), lines, symbols: String::new(), cell_of: |_| None })
    }

    /// Adds cells from this line, until it ends or a blank follows at least `width` of them.
    fn row(&mut self, width: usize, alphabet: &Alphabet, cells: &mut Vec<u8>) -> Result<(), InputError> {
        self.has_given_text = true;
        let (start, longest) = (cells.len(), width.max(LONGEST));
        loop {
            let length = match alphabet.few {
                Some([a, b, c, d]) => {
                    self.look(longest, |byte| (byte == a) | (byte == b) | (byte == c) | (byte == d))?
                }
                None => self.look(longest, |byte| alphabet.has(byte))?,
            };
            cells.extend_from_slice(self.take(length).as_bytes());
            let (found, gap) = (cells.len() - start, self.look(LONGEST, is_blank)?);
            let ends_line = matches!(self.peek(gap)?, None | Some(b'\n'));
            let is_parted = gap > 0 && !alphabet.has(b' ');
            if ends_line || length > longest || (is_parted && found >= width) {
                return Ok(());
            }
            if !is_parted {
                let expected = wording(format_args!("one of {:?} in column {}", alphabet.symbols, found + 1));
                return Err(self.place.unexpected(&expected, &wording(format_args!("{:.1}", self.ahead()))));
            }
            self.take(gap);
        }
    }
}

/// The bytes that are cells.
struct Alphabet {
    /// With each range written out.
    symbols: String,
    is_cell: [bool; 256],
    /// The symbols, if there are at most four. Comparing with each is then quicker than the table.
    few: Option<[u8; 4]>,
}

impl Alphabet {
    fn new(written: &str) -> Outcome<Self> {
        if written.is_empty() || !written.is_ascii() {
            return Err("a map's symbols must be ASCII; `numbers` reads any char".into());
        }
        let (mut symbols, mut rest) = (String::new(), written.as_bytes());
        while let Some(&first) = rest.first() {
            let (last, length) = match *rest {
                [_, b'-', last, ..] if first < last && (first..=last).all(|byte| byte.is_ascii_alphanumeric()) => {
                    (last, 3)
                }
                _ => (first, 1),
            };
            symbols.extend((first..=last).map(char::from));
            rest = &rest[length..];
        }
        let mut is_cell = [false; 256];
        for symbol in symbols.bytes() {
            is_cell[usize::from(symbol)] = true;
        }
        let few = (symbols.len() <= 4).then(|| std::array::from_fn(|index| symbols.as_bytes()[index % symbols.len()]));
        Ok(Self { symbols, is_cell, few })
    }

    fn has(&self, byte: u8) -> bool {
        self.is_cell[usize::from(byte)]
    }
}
