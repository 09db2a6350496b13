//! Plain text to tokens and lines, in bounded memory.

use super::buffer;
use super::decoder::{count_leading, Decoder};
use super::error::{InputError, Place};
use std::io::Read;

/// A token or line of more bytes than this is refused, so one that never ends cannot fill memory.
pub(super) const LONGEST: usize = 1 << 20;

/// A place in the input. It rests just after what was last read, before the blank or line end that follows.
pub(crate) struct Cursor<'a> {
    pub decoder: Decoder<'a>,
    pub place: Place,
    /// What has arrived. All before `position` has been read.
    text: String,
    position: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        // It starts at the end of a line 0, so that the first line is like any other.
        Self { decoder: Decoder::new(source), place: Place::default(), text: String::from("\n"), position: 0 }
    }

    /// The quick way to a number that is written plainly, after one blank or line end. Otherwise nothing is read.
    #[inline(always)]
    pub fn plain_number<T: TryFrom<i64>>(&mut self, is_allowed: impl FnOnce(&T) -> bool) -> Option<T> {
        // With the gap before it and the one after, this leaves too few digits to overflow.
        let ahead = self.text.as_bytes().get(self.position..)?.get(..20)?;
        let is_negative = ahead[1] == b'-';
        let start = 1 + usize::from(is_negative);
        let (mut end, mut value) = (start, 0);
        while end < 19 && ahead[end].is_ascii_digit() {
            value = 10 * value + i64::from(ahead[end] - b'0');
            end += 1;
        }
        let is_gap = |byte| byte == b' ' || byte == b'\n';
        if end == start || (is_negative && value == 0) || !is_gap(ahead[0]) || !is_gap(ahead[end]) {
            return None;
        }
        let number = T::try_from(if is_negative { -value } else { value }).ok().filter(is_allowed)?;
        self.place.line += u64::from(ahead[0] == b'\n');
        self.position += end;
        Some(number)
    }

    /// The next token, which is empty at the end of the input. Past `longest` bytes it may be cut short.
    pub fn token(&mut self, longest: usize) -> Result<(Place, &str), InputError> {
        self.skip(is_space)?;
        let length = self.look(longest, |byte| !is_space(byte))?;
        Ok(self.take(length))
    }

    /// The next character that is no white space, which is empty at the end of the input.
    pub fn character(&mut self) -> Result<(Place, &str), InputError> {
        self.skip(is_space)?;
        let length = self.text[self.position..].chars().next().map_or(0, char::len_utf8);
        Ok(self.take(length))
    }

    /// The rest of this line, or the next line if only blanks are left. `None` at the end of the input.
    pub fn line(&mut self, longest: usize) -> Result<Option<(Place, &str)>, InputError> {
        self.skip(is_blank)?;
        if self.text[self.position..].starts_with('\n') {
            self.position += 1;
            self.place.line += 1;
        }
        let length = self.look(longest, |byte| byte != b'\n')?;
        if self.position == self.text.len() {
            return Ok(None);
        }
        Ok(Some(self.take(length)))
    }

    /// The first byte ahead that `is_gap` refuses. The gap stays unread, unless it is too long to keep.
    pub fn first_after(&mut self, is_gap: fn(u8) -> bool) -> Result<Option<u8>, InputError> {
        loop {
            let length = self.look(LONGEST, is_gap)?;
            if length <= LONGEST {
                return Ok(self.text.as_bytes().get(self.position + length).copied());
            }
            // One byte is left, to go on parting the tokens.
            let line_ends = self.take(length - 1).1.bytes().filter(|&byte| byte == b'\n').count();
            self.place.line += line_ends as u64;
        }
    }

    #[inline]
    fn skip(&mut self, is_gap: impl Fn(u8) -> bool) -> Result<(), InputError> {
        loop {
            match self.text.as_bytes().get(self.position).copied() {
                Some(byte) if is_gap(byte) => {
                    self.place.line += u64::from(byte == b'\n');
                    self.position += 1;
                }
                None if self.receive()? => {}
                _ => return Ok(()),
            }
        }
    }

    /// How many bytes ahead are wanted. It waits for more only while they are at most `longest`.
    #[inline]
    fn look(&mut self, longest: usize, is_wanted: impl Fn(u8) -> bool) -> Result<usize, InputError> {
        let mut length = 0;
        loop {
            length += count_leading(&self.text.as_bytes()[self.position + length..], &is_wanted);
            if self.position + length < self.text.len() || length > longest || !self.receive()? {
                return Ok(length);
            }
        }
    }

    /// Waits for more text. Returns false at the end of the input.
    #[cold]
    fn receive(&mut self) -> Result<bool, InputError> {
        // The other end may be waiting for a question.
        buffer::flush();
        self.text.drain(..self.position);
        self.position = 0;
        self.decoder.read(&mut self.text).map_err(|error| self.place.error(format_args!("cannot read: {error}")))
    }

    #[inline]
    fn take(&mut self, length: usize) -> (Place, &str) {
        let start = self.position;
        self.position += length;
        (self.place, &self.text[start..self.position])
    }
}

#[inline]
pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[inline]
pub(super) fn is_blank(byte: u8) -> bool {
    is_space(byte) && byte != b'\n'
}
