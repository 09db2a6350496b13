//! Plain text to tokens, in bounded memory.

use super::decoder::{count_leading, Decoder};
use super::error::{InputError, Place};
use super::output::flush;
use std::fmt::Display;
use std::io::Read;

/// A token or line of more bytes than this is refused, so one that never ends cannot fill memory.
pub const LONGEST: usize = 1 << 20;

/// Reads values that are separated by white space, as they arrive and in bounded memory.
///
/// It takes UTF-8 with or without a byte-order mark, UTF-16 with one, any line ends, any Unicode space and a final
/// Ctrl-Z. Nothing else is passed over in silence.
///
/// A solution that trusts its input needs only [`read`](Self::read), [`squares`](Self::squares) and the readers of
/// maps. To validate an input, use [`number`](Self::number) and its kin, which take a name for the error.
pub struct Scanner<'a> {
    pub(crate) decoder: Decoder<'a>,
    /// What has arrived. All before `position` has been read. It opens with the end of a line 0, so that the first
    /// line is like any other.
    text: String,
    /// Just after what was last read, before the blank or line end that follows.
    position: usize,
    pub(crate) place: Place,
    /// Whether a caller has had any of the text itself, and not only values.
    pub(crate) has_given_text: bool,
}

impl<'a> Scanner<'a> {
    /// A scanner over `source`, which it buffers itself.
    pub fn new(source: impl Read + 'a) -> Self {
        let decoder = Decoder::new(Box::new(source));
        Self { decoder, text: "\n".into(), position: 0, place: Place::default(), has_given_text: false }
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
        self.place.error(format_args!("{problem}"))
    }

    /// Whether only white space is left, for input that gives no count of its cases. It waits for the next token.
    pub fn is_at_end(&mut self) -> Result<bool, InputError> {
        loop {
            // The gap stays unread for the sake of `line`, unless it is too long to keep.
            let gap = self.look(LONGEST, is_space)?;
            if gap <= LONGEST {
                return Ok(self.peek(gap)?.is_none());
            }
            self.place.line += self.take(gap - 1).bytes().filter(|&byte| byte == b'\n').count() as u64;
        }
    }

    /// Checks that only white space is left.
    pub(crate) fn finish(&mut self) -> Result<(), InputError> {
        match self.skip(is_space)? {
            Some(_) => self.parse(&"the end of the input", |_| None),
            None => Ok(()),
        }
    }

    /// What `parse` makes of the next token.
    pub(super) fn parse<T>(
        &mut self,
        name: &dyn Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, InputError> {
        self.skip(is_space)?;
        let length = self.look(LONGEST, |byte| !is_space(byte))?;
        let (place, token) = (self.place, self.take(length));
        let value = if (1..=LONGEST).contains(&length) { parse(token) } else { None };
        value.ok_or_else(|| place.unexpected(name, token))
    }

    /// The quick way to a number that is written plainly, after one blank or line end. Otherwise nothing is read.
    #[inline(always)]
    pub(super) fn plain_number<T: TryFrom<i64>>(&mut self, is_allowed: impl FnOnce(&T) -> bool) -> Option<T> {
        // There is room for 18 digits, too few to overflow, and the gap after them.
        let &[gap @ (b' ' | b'\n'), first, ref rest @ ..] = self.text.as_bytes().get(self.position..)?.get(..20)?
        else {
            return None;
        };
        let is_negative = first == b'-';
        let mut value = i64::from(char::from(if is_negative { b'0' } else { first }).to_digit(10)?);
        for (index, &byte) in rest.iter().enumerate() {
            if byte.is_ascii_digit() && index < 17 {
                value = 10 * value + i64::from(byte - b'0');
                continue;
            }
            if !matches!(byte, b' ' | b'\n') || (is_negative && value == 0) {
                break;
            }
            let number = T::try_from(if is_negative { -value } else { value }).ok().filter(is_allowed)?;
            self.place.line += u64::from(gap == b'\n');
            self.position += 2 + index;
            return Some(number);
        }
        None
    }

    /// Goes to the start of the next line, if only blanks are left on this one.
    pub(super) fn start_line(&mut self) -> Result<(), InputError> {
        if self.skip(is_blank)? == Some(b'\n') {
            self.place.line += 1;
            self.position += 1;
        }
        Ok(())
    }

    /// Passes over a gap, and shows the byte after it.
    #[inline]
    pub(super) fn skip(&mut self, is_gap: impl Fn(u8) -> bool) -> Result<Option<u8>, InputError> {
        while let Some(byte) = self.peek(0)? {
            if !is_gap(byte) {
                return Ok(Some(byte));
            }
            self.place.line += u64::from(byte == b'\n');
            self.position += 1;
        }
        Ok(None)
    }

    /// How many bytes ahead are wanted. It waits for more only while they are at most `longest`.
    #[inline]
    pub(super) fn look(&mut self, longest: usize, is_wanted: impl Fn(u8) -> bool) -> Result<usize, InputError> {
        let mut length = 0;
        while length <= longest && self.peek(length)?.is_some_and(&is_wanted) {
            length += count_leading(&self.text.as_bytes()[self.position + length..], &is_wanted);
        }
        Ok(length)
    }

    /// The byte at `offset` ahead, once it has arrived. `None` past the end of the input.
    #[inline]
    pub(super) fn peek(&mut self, offset: usize) -> Result<Option<u8>, InputError> {
        while self.position + offset >= self.text.len() && self.receive()? {}
        Ok(self.text.as_bytes().get(self.position + offset).copied())
    }

    /// Waits for more text, having sent any question that the other end waits for. Returns false at the end of the input.
    #[cold]
    fn receive(&mut self) -> Result<bool, InputError> {
        flush();
        self.text.drain(..self.position);
        self.position = 0;
        self.decoder.read(&mut self.text).map_err(|error| self.place.error(format_args!("cannot read: {error}")))
    }

    #[inline]
    pub(super) fn take(&mut self, length: usize) -> &str {
        self.position += length;
        &self.text[self.position - length..self.position]
    }

    /// What has arrived and is still to be read.
    pub(super) fn ahead(&self) -> &str {
        &self.text[self.position..]
    }
}

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub fn is_blank(byte: u8) -> bool {
    is_space(byte) && byte != b'\n'
}
