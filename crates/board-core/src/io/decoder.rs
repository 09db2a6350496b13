//! Bytes to plain text, from the encodings and line ends that editors and shells write.

use std::io::{self, ErrorKind, Read};

/// Reads UTF-8, or UTF-16 after a byte-order mark. In the text that it gives:
///
/// - every line ends in `\n`, and all other white space is ASCII;
/// - the Ctrl-Z that ends a DOS file is a line end, and there is no byte-order mark;
/// - anything invalid is U+FFFD.
///
/// It hands over what has arrived and waits for no more, so it can follow a person typing.
pub struct Decoder<'a> {
    /// `None` once it has ended. A terminal would wait again.
    pub source: Option<Box<dyn Read + 'a>>,
    /// The mark of UTF-16, if there is one, then the bytes that wait for the rest of their character.
    bytes: Vec<u8>,
    last: Option<char>,
}

impl<'a> Decoder<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Self { source: Some(source), bytes: Vec::new(), last: None }
    }

    /// Whether the source has been read, even if it was empty.
    pub fn has_begun(&self) -> bool {
        self.source.is_none() || self.last.is_some()
    }

    /// Reads once, and adds any whole characters to `text`. Returns false if the input had already ended.
    ///
    /// A larger chunk would be no quicker, as each fresh page of memory costs.
    pub fn read(&mut self, text: &mut String) -> io::Result<bool> {
        let Some(source) = &mut self.source else { return Ok(false) };
        let waiting = self.bytes.len();
        self.bytes.resize(waiting + (1 << 14), 0);
        let received = source.read(&mut self.bytes[waiting..]);
        self.bytes.truncate(waiting + received.as_ref().unwrap_or(&0));
        let count = match received {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            count => count?,
        };
        let decoded = match self.bytes[..] {
            [0xFF, 0xFE, ..] => self.take_utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => self.take_utf16(u16::from_be_bytes),
            _ => self.take_utf8(),
        };
        self.push(&decoded, text);
        if count == 0 {
            self.source = None;
            if !matches!(self.bytes[..], [] | [0xFF, 0xFE] | [0xFE, 0xFF]) {
                text.push(char::REPLACEMENT_CHARACTER);
            }
        }
        Ok(true)
    }

    fn take_utf8(&mut self) -> String {
        let unfinished = match self.bytes[..] {
            [.., 0xC0..=0xFF] => 1,
            [.., 0xE0..=0xFF, 0x80..=0xBF] => 2,
            [.., 0xF0..=0xFF, 0x80..=0xBF, 0x80..=0xBF] => 3,
            _ => 0,
        };
        let rest = self.bytes.split_off(self.bytes.len() - unfinished);
        let whole = std::mem::replace(&mut self.bytes, rest);
        String::from_utf8(whole).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
    }

    fn take_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> String {
        let mut units: Vec<u16> = self.bytes[2..].chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        if let [.., 0xD800..=0xDBFF] = units[..] {
            units.pop();
        }
        self.bytes.drain(2..2 + 2 * units.len());
        String::from_utf16_lossy(&units)
    }

    /// Nearly all input is plain already, and is copied in runs. For over 2,048 bytes, glibc would use an
    /// instruction that is slow on AMD unless both ends align.
    fn push(&mut self, mut rest: &str, text: &mut String) {
        while let Some(symbol) = rest.chars().next() {
            match (self.last.replace(symbol), symbol) {
                (None, '\u{FEFF}') | (Some('\r'), '\n') => {}
                (_, '\r' | '\x1A') => text.push('\n'),
                (_, '\u{80}'..) if symbol.is_whitespace() => text.push(' '),
                _ => text.push(symbol),
            }
            rest = &rest[symbol.len_utf8()..];
            if symbol != '\r' {
                let run = &rest.as_bytes()[..rest.len().min(2048)];
                let length = count_leading(run, |byte| byte.is_ascii() & (byte != b'\r') & (byte != 0x1A));
                text.push_str(&rest[..length]);
                rest = &rest[length..];
            }
        }
    }
}

/// How many bytes come before the first that is not wanted.
///
/// A long run goes in blocks. With no early exit inside a block, the compiler tests all its bytes at once.
#[inline]
pub fn count_leading(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> usize {
    let is_all_wanted = |block: &&[u8]| block.iter().fold(0, |others, &byte| others | u8::from(!is_wanted(byte))) == 0;
    let in_blocks = 32 * bytes.chunks_exact(32).take_while(is_all_wanted).count();
    in_blocks + bytes[in_blocks..].iter().take_while(|&&byte| is_wanted(byte)).count()
}
