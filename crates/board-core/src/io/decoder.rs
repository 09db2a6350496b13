//! Bytes to plain text, from the encodings and line ends that editors and shells write.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

/// How many bytes are asked for at a time. More would be no quicker, as each fresh page of memory costs.
const CHUNK: usize = 1 << 14;

const CTRL_Z: char = '\x1A';

/// Reads UTF-8, or UTF-16 after a byte-order mark. In the text that it gives:
///
/// - every line ends in `\n`, and all other white space is ASCII;
/// - there is no byte-order mark and no final Ctrl-Z;
/// - anything invalid is U+FFFD.
///
/// It hands over what has arrived and waits for no more, so it can follow a person typing.
pub(crate) struct Decoder<'a> {
    /// `None` once it has ended. A terminal would wait again.
    pub source: Option<Box<dyn Read + 'a>>,
    /// Those that wait for the rest of their character.
    bytes: Vec<u8>,
    /// The first two bytes, which tell the encoding.
    mark: Vec<u8>,
    /// The character last pushed. White space after a Ctrl-Z does not replace it.
    last: Option<char>,
}

impl<'a> Decoder<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Self { source: Some(source), bytes: Vec::new(), mark: Vec::new(), last: None }
    }

    /// Whether the source has been read, even if it was empty.
    pub fn has_begun(&self) -> bool {
        self.source.is_none() || !self.mark.is_empty()
    }

    /// Reads once, and adds any whole characters to `text`. Returns false if the input had already ended.
    pub fn read(&mut self, text: &mut String) -> io::Result<bool> {
        let Some(source) = &mut self.source else { return Ok(false) };
        let mut bytes = std::mem::take(&mut self.bytes);
        let waiting = bytes.len();
        bytes.resize(waiting + CHUNK, 0);
        let count = loop {
            match source.read(&mut bytes[waiting..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                count => break count?,
            }
        };
        bytes.truncate(waiting + count);
        if count == 0 {
            self.source = None;
            if waiting > 0 {
                self.push(char::REPLACEMENT_CHARACTER, text);
            }
        }
        self.mark.extend_from_slice(&bytes[waiting..][..count.min(2 - self.mark.len())]);
        let (decoded, length) = match self.mark[..] {
            [0xFF, 0xFE] => from_utf16(&bytes, u16::from_le_bytes),
            [0xFE, 0xFF] => from_utf16(&bytes, u16::from_be_bytes),
            _ => from_utf8(&bytes),
        };
        self.push_all(&decoded, text);
        bytes.drain(..length);
        self.bytes = bytes;
        Ok(true)
    }

    /// Nearly all input is plain already, and is copied in long runs.
    fn push_all(&mut self, mut rest: &str, text: &mut String) {
        let is_plain = |byte: u8| byte.is_ascii() & (byte != b'\r') & (byte != CTRL_Z as u8);
        while let Some(symbol) = rest.chars().next() {
            self.push(symbol, text);
            rest = &rest[symbol.len_utf8()..];
            if !matches!(self.last, Some('\r' | CTRL_Z)) {
                let (plain, others) = rest.split_at(count_leading(rest.as_bytes(), is_plain));
                text.push_str(plain);
                rest = others;
            }
        }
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

/// The whole characters, and how many bytes they took.
fn from_utf8(bytes: &[u8]) -> (Cow<'_, str>, usize) {
    let unfinished = match bytes {
        [.., 0xC0..=0xFF] => 1,
        [.., 0xE0..=0xFF, 0x80..=0xBF] => 2,
        [.., 0xF0..=0xFF, 0x80..=0xBF, 0x80..=0xBF] => 3,
        _ => 0,
    };
    let whole = &bytes[..bytes.len() - unfinished];
    // The strict check is many times as fast.
    (std::str::from_utf8(whole).map_or_else(|_| String::from_utf8_lossy(whole), Cow::from), whole.len())
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (Cow<'_, str>, usize) {
    let mut units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    // The first half of a surrogate pair waits for the second.
    if let [.., 0xD800..=0xDBFF] = units[..] {
        units.pop();
    }
    (String::from_utf16_lossy(&units).into(), 2 * units.len())
}

/// How many bytes come before the first that is not wanted.
#[inline]
pub(super) fn count_leading(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> usize {
    // With no early exit inside a block, the compiler tests all its bytes at once.
    let is_all_wanted = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & is_wanted(byte));
    let in_blocks = 32 * bytes.chunks_exact(32).take_while(is_all_wanted).count();
    in_blocks + bytes[in_blocks..].iter().take_while(|&&byte| is_wanted(byte)).count()
}
