//! Plain text to tokens and lines, in bounded memory.

use super::decoder::Decoder;
use super::digits;
use std::io::{self, Read};
use std::str::FromStr;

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

    pub fn has_begun(&self) -> bool {
        self.decoder.has_begun()
    }

    #[inline]
    pub fn line(&self) -> u64 {
        self.line.max(1)
    }

    /// The next token if it is a plain number that has arrived whole and `is_allowed`. Otherwise nothing is read.
    #[inline(always)]
    pub fn plain_number<T: FromStr>(&mut self, is_allowed: impl FnOnce(&T) -> bool) -> Option<T> {
        let ahead = &self.text[self.position..];
        let (number, end) = digits::plain_number(ahead)?;
        if !is_common_gap(ahead.as_bytes()[end]) || !is_allowed(&number) {
            return None;
        }
        if ahead.starts_with('\n') {
            self.line += 1;
        }
        self.position += end;
        Some(number)
    }

    /// The next token, which is empty at the end of the input. Past `longest` bytes it may be cut short.
    #[inline(always)]
    pub fn token(&mut self, longest: usize) -> io::Result<&str> {
        // Mostly one blank or line end comes first, and the token is short and has arrived whole.
        if let Some(&[gap, ref rest @ ..]) = self.ahead::<17>() {
            let length = visible_length(rest);
            if is_common_gap(gap) && length > 0 && rest.get(length).is_some_and(|&end| is_common_gap(end)) {
                self.line += u64::from(gap == b'\n');
                self.position += 1;
                return Ok(self.take(length));
            }
        }
        self.any_token(longest)
    }

    /// The next bytes, if so many have arrived.
    #[inline(always)]
    fn ahead<const N: usize>(&self) -> Option<&[u8; N]> {
        self.text.as_bytes()[self.position..].get(..N)?.try_into().ok()
    }

    #[inline(never)]
    fn any_token(&mut self, longest: usize) -> io::Result<&str> {
        self.skip_while(is_space)?;
        let length = self.look(longest, token_length)?;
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

    fn look_while(&mut self, longest: usize, wanted: impl Fn(u8) -> bool) -> io::Result<usize> {
        self.look(longest, |ahead| ahead.iter().position(|&byte| !wanted(byte)))
    }

    /// How many bytes come before the end that `find_end` finds. It waits for more only while they are at most `longest`.
    fn look(&mut self, longest: usize, find_end: impl Fn(&[u8]) -> Option<usize>) -> io::Result<usize> {
        let mut length = 0;
        loop {
            let ahead = &self.text.as_bytes()[self.position + length..];
            if let Some(end) = find_end(ahead) {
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

#[inline(always)]
fn is_common_gap(byte: u8) -> bool {
    byte == b' ' || byte == b'\n'
}

fn is_blank(byte: u8) -> bool {
    is_space(byte) && byte != b'\n'
}

/// Where the first white space is.
fn token_length(bytes: &[u8]) -> Option<usize> {
    // With no early exit inside a block, the compiler tests all its bytes at once.
    let is_visible = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & (byte > b' '));
    let in_blocks = 32 * bytes.chunks_exact(32).take_while(is_visible).count();
    let after_blocks = bytes[in_blocks..].iter().position(|&byte| is_space(byte))?;
    Some(in_blocks + after_blocks)
}

/// How many bytes come before the first blank or control character. It looks at eight at a time.
#[inline]
fn visible_length(bytes: &[u8; 16]) -> usize {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let both = u128::from_le_bytes(*bytes);
    for (before, eight) in [(0, both as u64), (8, (both >> 64) as u64)] {
        // Taking away `!` makes a smaller byte borrow, which sets its top bit.
        let smaller = eight.wrapping_sub(EACH_BYTE * u64::from(b'!')) & !eight & (EACH_BYTE << 7);
        if smaller != 0 {
            return before + smaller.trailing_zeros() as usize / 8;
        }
    }
    bytes.len()
}
