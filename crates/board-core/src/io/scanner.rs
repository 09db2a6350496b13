//! Characters to values.

use super::decoder::Decoder;
use crate::geometry::{Origin, Size, Square};
use std::fmt::{self, Display};
use std::io::{self, Read};
use std::{error::Error, ops::RangeInclusive, str::FromStr};

/// A token of more bytes than this is refused, so one that never ends cannot fill memory.
const LONGEST_TOKEN: usize = 1 << 20;

/// Bad input. It displays as one line: where, what was expected and what was found.
#[derive(Debug)]
pub struct InputError(String);

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for InputError {}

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
    decoder: Decoder<'a>,
    /// The line of the last character read, from 1. A line end belongs to the line that it ends.
    line: u64,
    last: Option<char>,
    token: String,
    /// Whether `token` was read ahead, and is still to be handed out.
    is_ahead: bool,
}

impl<'a> Scanner<'a> {
    /// A scanner over `source`, which it buffers itself.
    pub fn new(source: impl Read + 'a) -> Self {
        Self { decoder: Decoder::new(source), line: 1, last: None, token: String::new(), is_ahead: false }
    }

    /// Reads a whole number within `range`. A sign and leading zeros are allowed.
    #[inline]
    pub fn number<T>(&mut self, name: impl Display, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: FromStr + From<u8> + Ord + Display,
    {
        // The cells of a large map are mostly a digit and a blank, which need no decoding.
        if let (&[digit @ b'0'..=b'9', b' ', ..], Some(' ')) = (self.decoder.buffered(), self.last) {
            if range.contains(&T::from(digit - b'0')) {
                self.decoder.skip(2);
                return Ok(T::from(digit - b'0'));
            }
        }
        let parse = |token: &str| token.parse().ok().filter(|number| range.contains(number));
        self.token(format_args!("{name} (a whole number from {} to {})", range.start(), range.end()), parse)
    }

    /// Reads `x`, then `y`, of a square within `size`, and converts them to count from 0.
    pub fn square(&mut self, name: &str, size: Size, origin: Origin) -> Result<Square, InputError> {
        let first = origin as i64;
        let mut read = |axis: char, side: u32| {
            let number = self.number(format_args!("{axis} of {name}"), first..=first + i64::from(side) - 1)?;
            Ok((number - first) as u32)
        };
        Ok(Square::new(read('x', size.width)?, read('y', size.height)?))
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
    pub fn token<T>(&mut self, name: impl Display, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, InputError> {
        let read = self.read_token();
        let is_whole = read.is_ok() && (1..=LONGEST_TOKEN).contains(&self.token.len());
        is_whole.then(|| parse(&self.token)).flatten().ok_or_else(|| self.error(&name, read))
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
        self.read_token().map_err(|error| self.error(&"a value or the end of the input", Err(error)))?;
        self.is_ahead = true;
        // `number` takes its short cut only after a blank, and must not pass over this token.
        self.last = self.last.filter(|&symbol| symbol != ' ');
        Ok(self.token.is_empty())
    }

    /// Checks that only white space is left. [`run`](crate::run) does this after the last case.
    pub fn finish(&mut self) -> Result<(), InputError> {
        match self.read_token() {
            Ok(()) if self.token.is_empty() => Ok(()),
            read => Err(self.error(&"the end of the input", read)),
        }
    }

    /// Ends the input after what has already arrived.
    pub(super) fn close(&mut self) {
        self.decoder.close();
    }

    /// Fills `token`, which stays empty at the end of the input.
    fn read_token(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_ahead) {
            return Ok(());
        }
        self.token.clear();
        while self.token.len() <= LONGEST_TOKEN {
            let next = self.decoder.read()?;
            self.line += u64::from(self.last == Some('\n') || self.last == Some('\r') && next != Some('\n'));
            self.last = next;
            match next {
                None => break,
                Some(symbol) if !symbol.is_whitespace() => self.token.push(symbol),
                // DOS ends a text file with Ctrl-Z. If a value follows one, the two make a bad token.
                Some(_) if self.token.is_empty() || self.token.ends_with('\x1A') => {}
                Some(_) => return Ok(()),
            }
        }
        if self.last.is_none() && self.token.ends_with('\x1A') {
            self.token.pop();
        }
        Ok(())
    }

    fn error(&self, expected: &dyn Display, read: io::Result<()>) -> InputError {
        let shown: String = self.token.chars().take(24).collect();
        let found = match read {
            Err(error) => format!("a read error: {error}"),
            Ok(()) if shown.is_empty() => "the end of the input".into(),
            Ok(()) => format!("{shown:?}{}", if shown == self.token { "" } else { "..." }),
        };
        InputError(format!("line {}: expected {expected}, found {found}", self.line))
    }
}
