//! Bytes to plain text, from the encodings and line ends that editors and shells write.

use std::io::{self, ErrorKind, Read};

/// How many bytes are asked for at a time. More would be no quicker, as each fresh page of memory costs.
const CHUNK: usize = 1 << 14;

/// The most bytes to copy at once. For more, glibc uses an instruction that is slow on AMD unless both ends align.
const LONGEST_COPY: usize = 2048;

const CTRL_Z: char = '\x1A';
const INVALID: char = '\u{FFFD}';

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

/// Reads UTF-8, or UTF-16 after a byte-order mark. In the text that it gives:
///
/// - every line ends in `\n`, and all other white space is ASCII;
/// - there is no byte-order mark and no final Ctrl-Z;
/// - anything invalid is U+FFFD.
///
/// It hands over what has arrived and waits for no more, so it can follow a person typing.
pub(super) struct Decoder<'a> {
    /// `None` once it has ended. A terminal would wait again.
    source: Option<Box<dyn Read + 'a>>,
    bytes: Vec<u8>,
    /// How many of `bytes` are waiting for the rest of their character.
    waiting: usize,
    encoding: Encoding,
    /// The character last decoded. White space after a Ctrl-Z does not replace it.
    last: Option<char>,
}

impl<'a> Decoder<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Self { source: Some(source), bytes: vec![0; CHUNK], waiting: 0, encoding: Encoding::Unknown, last: None }
    }

    /// Ends the input after the bytes already received.
    pub fn close(&mut self) {
        self.source = None;
    }

    /// Whether the source has been read, even if it was empty.
    pub fn has_begun(&self) -> bool {
        self.encoding != Encoding::Unknown
    }

    /// Adds to `text`. Returns false, having added nothing, at the end of the input.
    pub fn read(&mut self, text: &mut String) -> io::Result<bool> {
        let length_before = text.len();
        while text.len() == length_before && self.source.is_some() {
            let received = self.receive()?;
            let decoded = self.decode(received, text);
            self.bytes.copy_within(decoded..received, 0);
            self.waiting = received - decoded;
        }
        Ok(text.len() > length_before)
    }

    /// Returns how many of `bytes` are now filled.
    fn receive(&mut self) -> io::Result<usize> {
        while let Some(source) = &mut self.source {
            match source.read(&mut self.bytes[self.waiting..]) {
                Ok(0) => self.close(),
                Ok(length) => return Ok(self.waiting + length),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.waiting)
    }

    /// Decodes the whole characters among the first `length` bytes, and returns how many bytes they took.
    fn decode(&mut self, length: usize, text: &mut String) -> usize {
        let has_ended = self.source.is_none();
        let mut done = 0;
        if self.encoding == Encoding::Unknown {
            self.encoding = match self.bytes[..length] {
                [0xFF, 0xFE, ..] => Encoding::Utf16LittleEndian,
                [0xFE, 0xFF, ..] => Encoding::Utf16BigEndian,
                [0xFF | 0xFE] if !has_ended => return 0,
                _ => Encoding::Utf8,
            };
        }
        while done < length {
            done += self.copy_plain(done, length, text);
            let Some((symbol, size)) = first_character(&self.bytes[done..length], self.encoding, has_ended) else {
                break;
            };
            self.push(symbol, text);
            done += size;
        }
        done
    }

    /// Copies some bytes from `start` that are plain text already, as nearly all input is, and returns their number.
    fn copy_plain(&mut self, start: usize, end: usize, text: &mut String) -> usize {
        if self.encoding != Encoding::Utf8 || matches!(self.last, Some('\r' | CTRL_Z)) {
            return 0;
        }
        let bytes = &self.bytes[start..end.min(start + LONGEST_COPY)];
        let plain = std::str::from_utf8(&bytes[..plain_length(bytes)]).unwrap_or_default();
        if let Some(&last) = plain.as_bytes().last() {
            text.push_str(plain);
            self.last = Some(char::from(last));
        }
        plain.len()
    }

    fn push(&mut self, symbol: char, text: &mut String) {
        // DOS ends a text file with Ctrl-Z, so one is held back. If a value follows, the two make a bad token.
        if self.last == Some(CTRL_Z) {
            if symbol.is_whitespace() {
                return;
            }
            text.push(CTRL_Z);
        }
        match (self.last, symbol) {
            (None, '\u{FEFF}') | (Some('\r'), '\n') | (_, CTRL_Z) => {}
            (_, '\r') => text.push('\n'),
            _ if symbol.is_whitespace() && !symbol.is_ascii() => text.push(' '),
            _ => text.push(symbol),
        }
        self.last = Some(symbol);
    }
}

/// How many bytes come before the first that needs decoding.
fn plain_length(bytes: &[u8]) -> usize {
    let is_plain = |byte: u8| byte.is_ascii() & (byte != b'\r') & (byte != CTRL_Z as u8);
    // With no early exit inside a block, the compiler tests all its bytes at once.
    let is_plain_block = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & is_plain(byte));
    let in_blocks = 32 * bytes.chunks_exact(32).take_while(is_plain_block).count();
    in_blocks + bytes[in_blocks..].iter().take_while(|&&byte| is_plain(byte)).count()
}

/// The first character and its number of bytes, or `None` if more bytes are needed.
fn first_character(bytes: &[u8], encoding: Encoding, has_ended: bool) -> Option<(char, usize)> {
    let unit = match (encoding, bytes) {
        (_, []) => return None,
        (Encoding::Utf16LittleEndian, &[low, high, ..]) | (Encoding::Utf16BigEndian, &[high, low, ..]) => {
            u16::from_le_bytes([low, high])
        }
        (Encoding::Utf8, _) => return first_of_utf8(bytes, has_ended),
        _ => return has_ended.then_some((INVALID, 1)),
    };
    Some((char::from_u32(unit.into()).unwrap_or(INVALID), 2))
}

fn first_of_utf8(bytes: &[u8], has_ended: bool) -> Option<(char, usize)> {
    let announced = bytes[0].leading_ones().max(1) as usize;
    let is_continuation = |byte: &&u8| **byte >> 6 == 0b10;
    let size = 1 + bytes[1..].iter().take(announced - 1).take_while(is_continuation).count();
    if size < announced && size == bytes.len() && !has_ended {
        return None;
    }
    let symbol = std::str::from_utf8(&bytes[..size]).ok().and_then(|valid| valid.chars().next());
    Some((symbol.unwrap_or(INVALID), size))
}
