//! A grid that knows the lines and the symbols that it was read from.

use super::error::{InputError, Place};
use crate::board::Board;
use crate::geometry::Square;
use crate::grid::Grid;
use std::fmt::{Debug, Display};
use std::ops::{Deref, DerefMut};

/// A [`Grid`] as a [`Scanner`](crate::Scanner) read it, whose errors name a line.
///
/// It has all the methods of a grid. The first row read is `y = 0`.
///
/// ```
/// # use board_core::*;
/// let mut input = Scanner::new("2 3\nA#B\n...".as_bytes());
/// let size = input.read()?;
/// let map = input.map(size, ".#AB")?;
/// let [start, goal] = map.marks(b"AB")?;
/// assert_eq!(map.without(b"#")?.search(&Piece::WAZIR, start, goal)?, Some(4));
/// assert_eq!(map.find_all(b'.').count(), 3);
/// # Outcome::Ok(())
/// ```
#[derive(Clone, Debug)]
pub struct Map<T> {
    pub(super) grid: Grid<T>,
    pub(super) lines: RowLines,
    /// `None` if the cells were read as values.
    pub(super) symbols: Option<Symbols<T>>,
}

/// The characters that a map was read with.
#[derive(Clone, Debug)]
pub(super) struct Symbols<T> {
    pub all: String,
    /// A cell is its byte. This lets the methods of any `Map<T>` know that.
    pub cell_of: fn(u8) -> T,
    /// Once the program has written to the map, it may hold anything.
    pub is_edited: bool,
}

const DIGITS_ARE_CHARACTERS: &str = "this map holds its digits as characters: write b'1' for 1, and so on";

impl<T> Symbols<T> {
    /// The cells that a program asks for when it writes `1` for `b'1'`. The map holds none of them.
    fn digits_as_numbers(&self) -> impl Iterator<Item = T> + '_ {
        let digits = self.all.bytes().filter(|symbol| symbol.is_ascii_digit() && !self.is_edited);
        digits.map(|digit| (self.cell_of)(digit - b'0'))
    }

    /// Whether a rule treats all symbols alike, and tells only the numbers from them.
    fn are_taken_for_numbers<Rule: Fn(T) -> bool>(&self, rule: &Rule) -> bool {
        // A rule that captures a value, such as a water level, may rightly treat all cells alike for one input.
        if std::mem::size_of::<Rule>() > 0 || self.digits_as_numbers().next().is_none() {
            return false;
        }
        let mut verdicts = self.all.bytes().map(self.cell_of).map(rule);
        let Some(first) = verdicts.next() else { return false };
        verdicts.all(|verdict| verdict == first) && self.digits_as_numbers().any(|number| rule(number) != first)
    }
}

impl<T: Copy + PartialEq + Debug> Map<T> {
    /// The one square that holds `cell`. O(area).
    ///
    /// # Errors
    /// If there is none, or a second.
    pub fn find(&self, cell: T) -> Result<Square, InputError> {
        self.only(&self.name_of(cell), cell)
    }

    /// The one square that holds each of `cells`, as in `let [start, goal] = map.marks(b"AB")?`.
    ///
    /// # Errors
    /// As for [`find`](Self::find).
    pub fn marks<const N: usize>(&self, cells: &[T; N]) -> Result<[Square; N], InputError> {
        let mut squares = [Square::new(0, 0); N];
        for (square, &cell) in squares.iter_mut().zip(cells) {
            *square = self.find(cell)?;
        }
        Ok(squares)
    }

    /// The board on which `walls` are blocked: `b"#"` on a map of characters, or `&[0, 2]` on one of numbers. O(area).
    ///
    /// # Errors
    /// If a wall is not among the symbols that the map was read with, and the program has not written to the map.
    pub fn without<const N: usize>(&self, walls: &[T; N]) -> Result<Board, InputError> {
        if let Some(Symbols { all, cell_of, is_edited: false }) = &self.symbols {
            if let Some(&slip) = walls.iter().find(|&&wall| all.bytes().all(|symbol| cell_of(symbol) != wall)) {
                let problem = format!("the wall {} is not one of the map's symbols {all:?}", self.name_of(slip));
                return Err(self.error_at(Square::new(0, 0), problem));
            }
        }
        Ok(Board::from_grid(&self.grid, |cell| walls.iter().all(|&wall| cell != wall)))
    }

    /// A symbol in quotation marks, or else the value.
    fn name_of(&self, cell: T) -> String {
        let is_symbol = |&byte: &u8| self.symbols.as_ref().is_some_and(|symbols| (symbols.cell_of)(byte) == cell);
        match (b' '..=b'~').find(is_symbol) {
            Some(symbol) => format!("'{}'", char::from(symbol)),
            None => format!("{cell:?}"),
        }
    }
}

impl<T> Map<T> {
    /// As [`find`](Self::find), where an error calls the cell `name`.
    pub fn only(&self, name: &str, value: T) -> Result<Square, InputError>
    where
        T: PartialEq,
    {
        let mut found = self.grid.find_all(value);
        let Some(first) = found.next() else {
            let problem = format!("expected {name} in the map that ends here, found none");
            return Err(self.error_at(self.grid.size().last_square(), problem));
        };
        let Some(second) = found.next() else { return Ok(first) };
        let (row, column) = (second.y + 1, second.x + 1);
        Err(self
            .error_at(second, format!("expected {name} once, found it again in row {row}, column {column} (from 1)")))
    }

    /// The squares that hold `value`, row by row. O(area).
    ///
    /// # Panics
    /// If `value` is a number such as `1`, and the map holds that digit as the character `b'1'`.
    #[track_caller]
    pub fn find_all(&self, value: T) -> impl Iterator<Item = Square> + '_
    where
        T: PartialEq,
    {
        if let Some(symbols) = &self.symbols {
            assert!(symbols.digits_as_numbers().all(|number| number != value), "{DIGITS_ARE_CHARACTERS}");
        }
        self.grid.find_all(value)
    }

    /// The board on which `is_open` decides each cell. O(area).
    ///
    /// # Panics
    /// If the rule is about numbers, as in `cell != 1`, and the map holds those digits as characters.
    #[track_caller]
    pub fn board(&self, is_open: impl Fn(T) -> bool) -> Board
    where
        T: Copy,
    {
        if let Some(symbols) = &self.symbols {
            assert!(!symbols.are_taken_for_numbers(&is_open), "{DIGITS_ARE_CHARACTERS}");
        }
        Board::from_grid(&self.grid, is_open)
    }

    /// An error of your own, on the line where the row of `square` begins.
    pub fn error_at(&self, square: Square, problem: impl Display) -> InputError {
        self.lines.place_of(square.y).error(format_args!("{problem}"))
    }
}

impl<T> Deref for Map<T> {
    type Target = Grid<T>;

    fn deref(&self) -> &Grid<T> {
        &self.grid
    }
}

impl<T> DerefMut for Map<T> {
    fn deref_mut(&mut self) -> &mut Grid<T> {
        if let Some(symbols) = &mut self.symbols {
            symbols.is_edited = true;
        }
        &mut self.grid
    }
}

/// Where each row begins. A row on the line after the one before it needs no entry.
#[derive(Clone, Debug)]
pub(super) struct RowLines(Vec<(u32, Place)>);

impl RowLines {
    /// `start` stands for the first row until that is noted.
    pub fn new(start: Place) -> Self {
        Self(vec![(0, start)])
    }

    /// Rows are noted in order.
    pub fn note(&mut self, row: u32, place: Place) {
        if self.place_of(row).line != place.line {
            self.0.push((row, place));
        }
    }

    fn place_of(&self, row: u32) -> Place {
        let &(noted, place) = self.0.iter().rfind(|&&(noted, _)| noted <= row).unwrap_or(&self.0[0]);
        Place { line: place.line + u64::from(row - noted), ..place }
    }
}
