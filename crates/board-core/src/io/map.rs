//! A grid that knows the lines and the symbols that it was read from.

use super::error::{InputError, Place};
use crate::board::Board;
use crate::error::wording;
use crate::geometry::Square;
use crate::grid::Grid;
use std::fmt::{Debug, Display};
use std::ops::{Deref, DerefMut};

/// A [`Grid`] as a [`Scanner`](crate::Scanner) read it, whose errors name a line.
///
/// It has all the methods of a grid. The first row read is `y = 0`.
#[derive(Clone, Debug)]
pub struct Map<T> {
    pub(super) grid: Grid<T>,
    /// Where rows begin. One that is on the line after the row before it is left out.
    pub(super) lines: Vec<(u32, Place)>,
    /// The characters that it may hold. None are known if it was read as values, or once the program has written to it.
    pub(super) symbols: String,
    /// The cell for a character, on a map of characters. This lets the methods of any `Map<T>` know that `T` is a byte.
    pub(super) cell_of: fn(u8) -> Option<T>,
}

const DIGITS_ARE_CHARACTERS: &str = "this map holds its digits as characters: write b'1' for 1, and so on";

impl<T: Copy + PartialEq + Debug> Map<T> {
    /// The one square that holds `cell`. It is an error if there is none, or a second. O(area).
    pub fn find(&self, cell: T) -> Result<Square, InputError> {
        self.only(&self.name_of(cell), cell)
    }

    /// The one square that holds each of `cells`, as in `let [start, goal] = map.marks(b"AB")?`.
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
        for &wall in walls {
            if !self.symbols.is_empty() && self.symbols.bytes().all(|symbol| (self.cell_of)(symbol) != Some(wall)) {
                let (wall, symbols) = (self.name_of(wall), &self.symbols);
                let problem = wording(format_args!("the wall {wall} is not one of the symbols {symbols:?}"));
                return Err(self.error_at(Square::new(0, 0), problem));
            }
        }
        Ok(Board::from_grid(&self.grid, |cell| walls.iter().all(|&wall| cell != wall)))
    }

    /// A symbol in quotation marks, or else the value.
    fn name_of(&self, cell: T) -> String {
        match (b' '..=b'~').find(|&symbol| (self.cell_of)(symbol) == Some(cell)) {
            Some(symbol) => wording(format_args!("'{}'", char::from(symbol))),
            None => wording(format_args!("{cell:?}")),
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
            let problem = wording(format_args!("expected {name} in the map that ends here, found none"));
            return Err(self.error_at(Square::new(0, self.grid.size().height.saturating_sub(1)), problem));
        };
        let Some(second) = found.next() else { return Ok(first) };
        let (row, column) = (second.y + 1, second.x + 1);
        let problem =
            wording(format_args!("expected {name} once, found it again in row {row}, column {column} (from 1)"));
        Err(self.error_at(second, problem))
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
        assert!(self.digits_as_numbers().all(|number| number != value), "{DIGITS_ARE_CHARACTERS}");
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
        assert!(!self.is_about_numbers(&is_open), "{DIGITS_ARE_CHARACTERS}");
        Board::from_grid(&self.grid, is_open)
    }

    /// An error of your own, on the line where the row of `square` begins.
    pub fn error_at(&self, square: Square, problem: impl Display) -> InputError {
        place_of(&self.lines, square.y).error(format_args!("{problem}"))
    }

    /// The cells that a program asks for when it writes `1` for `b'1'`. The map holds none of them.
    fn digits_as_numbers(&self) -> impl Iterator<Item = T> + '_ {
        self.symbols.bytes().filter(u8::is_ascii_digit).filter_map(move |digit| (self.cell_of)(digit - b'0'))
    }

    /// Whether a rule treats all symbols alike, and tells only the numbers from them.
    fn is_about_numbers<Rule: Fn(T) -> bool>(&self, rule: &Rule) -> bool {
        // A rule that captures a value, such as a water level, may rightly treat all cells alike for one input.
        if std::mem::size_of::<Rule>() > 0 || self.digits_as_numbers().next().is_none() {
            return false;
        }
        let mut verdicts = self.symbols.bytes().filter_map(self.cell_of).map(rule);
        let Some(first) = verdicts.next() else { return false };
        verdicts.all(|verdict| verdict == first) && self.digits_as_numbers().any(|number| rule(number) != first)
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
        self.symbols.clear();
        &mut self.grid
    }
}

/// Notes where a row begins. Rows are noted in order.
pub fn note(lines: &mut Vec<(u32, Place)>, row: u32, place: Place) {
    if row == 0 || place_of(lines, row).line != place.line {
        lines.push((row, place));
    }
}

fn place_of(lines: &[(u32, Place)], row: u32) -> Place {
    let (noted, place) = lines.iter().copied().rfind(|&(noted, _)| noted <= row).unwrap_or_default();
    Place { line: place.line + u64::from(row - noted), ..place }
}
