//! Plain text to tokens and lines, in bounded memory.

use super::decoder::Decoder;
use std::io::{self, Read};

/// A token or line of more bytes than this is refused, so one that never ends cannot fill memory.
pub(super) const LONGEST_TOKEN: usize = 1 << 20;

/// A place in the input. It rests just after what was last read, before the blank or line end that follows.
pub(super) struct Cursor<'a> {
    decoder: Decoder<'a>,
    /// What has arrived. All before `position` has been read.
    text: String,
    position: usize,
    /// The line that `position` is on, from 1.
    line: u64,
}

impl<'a> Cursor<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        // It starts at the end of a line 0, so that the first line is like any other.
        Self { decoder: Decoder::new(source), text: String::from("\n"), position: 0, line: 0 }
    }

    pub fn close(&mut self) {
        self.decoder.close();
    }

    #[inline]
    pub fn line(&self) -> u64 {
        self.line.max(1)
    }

    /// The next token if it is one or two digits, as the cells of most maps are, and `accept` takes their value.
    #[inline(always)]
    pub fn small_number<T>(&mut self, accept: impl FnOnce(u8) -> Option<T>) -> Option<T> {
        let &[gap @ (b' ' | b'\n'), first @ b'0'..=b'9', second, third] = self.ahead(4)? else { return None };
        let (value, length) = match (second, third) {
            (b' ' | b'\n', _) => (first - b'0', 1),
            (b'0'..=b'9', b' ' | b'\n') => (10 * (first - b'0') + (second - b'0'), 2),
            _ => return None,
        };
        let accepted = accept(value)?;
        self.line += u64::from(gap == b'\n');
        self.position += 1 + length;
        Some(accepted)
    }

    /// The next token, which is empty at the end of the input. Past `longest` bytes it may be cut short.
    #[inline(always)]
    pub fn token(&mut self, longest: usize) -> io::Result<&str> {
        // Mostly one blank or line end comes first, and the token has arrived whole.
        if let &[gap @ (b' ' | b'\n'), ref rest @ ..] = &self.text.as_bytes()[self.position..] {
            let length = visible_length(rest);
            if length > 0 && matches!(rest.get(length), Some(b' ' | b'\n')) {
                self.line += u64::from(gap == b'\n');
                self.position += 1;
                return Ok(self.take(length));
            }
        }
        self.any_token(longest)
    }

    #[inline]
    fn ahead(&self, length: usize) -> Option<&[u8]> {
        self.text.as_bytes().get(self.position..self.position + length)
    }

    #[inline(never)]
    fn any_token(&mut self, longest: usize) -> io::Result<&str> {
        self.skip_while(is_space)?;
        let length = self.look_while(longest, |byte| !is_space(byte))?;
        Ok(self.take(length))
    }

    /// The rest of this line, or the next line if only blanks are left. `None` at the end of the input.
    pub fn rest_of_line(&mut self, longest: usize) -> io::Result<Option<&str>> {
        self.skip_while(is_blank)?;
        if self.text[self.position..].starts_with('\n') {
            self.position += 1;
            self.line += 1;
        }
        let length = self.look_while(longest, |byte| byte != b'\n')?;
        if self.position == self.text.len() {
            return Ok(None);
        }
        Ok(Some(self.take(length)))
    }

    /// Whether only blanks are left on this line.
    pub fn is_at_end_of_line(&mut self) -> io::Result<bool> {
        Ok(matches!(self.first_after(is_blank)?, None | Some(b'\n')))
    }

    /// Whether only white space is left.
    pub fn is_at_end(&mut self) -> io::Result<bool> {
        Ok(self.first_after(is_space)?.is_none())
    }

    /// The first byte ahead that `is_gap` refuses. The gap stays unread, unless it is too long to keep.
    fn first_after(&mut self, is_gap: fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            let length = self.look_while(LONGEST_TOKEN, is_gap)?;
            if length <= LONGEST_TOKEN {
                return Ok(self.text.as_bytes().get(self.position + length).copied());
            }
            // One byte is left, to go on parting the tokens.
            self.skip(length - 1);
        }
    }

    fn skip_while(&mut self, is_gap: fn(u8) -> bool) -> io::Result<()> {
        loop {
            let length = self.look_while(0, is_gap)?;
            if length == 0 {
                return Ok(());
            }
            self.skip(length);
        }
    }

    /// How many bytes ahead are `wanted`. It waits for more input only while they are at most `longest`.
    fn look_while(&mut self, longest: usize, wanted: impl Fn(u8) -> bool) -> io::Result<usize> {
        let mut length = 0;
        loop {
            let ahead = &self.text.as_bytes()[self.position + length..];
            if let Some(end) = ahead.iter().position(|&byte| !wanted(byte)) {
                return Ok(length + end);
            }
            length += ahead.len();
            if length > longest {
                return Ok(length);
            }
            self.text.drain(..self.position);
            self.position = 0;
            if !self.decoder.read(&mut self.text)? {
                return Ok(length);
            }
        }
    }

    fn skip(&mut self, length: usize) {
        let line_ends = self.take(length).bytes().filter(|&byte| byte == b'\n').count();
        self.line += line_ends as u64;
    }

    #[inline]
    fn take(&mut self, length: usize) -> &str {
        let start = self.position;
        self.position += length;
        &self.text[start..self.position]
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn is_blank(byte: u8) -> bool {
    is_space(byte) && byte != b'\n'
}

/// How many bytes come before the first blank or control character. It looks at eight at a time, and at no fewer.
#[inline]
fn visible_length(bytes: &[u8]) -> usize {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let mut length = 0;
    while let Some(Ok(eight)) = bytes.get(length..length + 8).map(<[u8; 8]>::try_from) {
        let eight = u64::from_le_bytes(eight);
        // Taking away `!` makes a smaller byte borrow, which sets its top bit.
        let smaller = eight.wrapping_sub(EACH_BYTE * u64::from(b'!')) & !eight & (EACH_BYTE << 7);
        if smaller != 0 {
            return length + smaller.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length
}
