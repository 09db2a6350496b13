//! Bytes to characters, in the encodings that editors and shells write.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

/// Reads UTF-8, or UTF-16 after a byte-order mark. Anything invalid becomes U+FFFD.
///
/// It never waits for a byte beyond the character asked for, so it can follow a person typing.
pub(super) struct Decoder<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    /// How to join two bytes, once a UTF-16 byte-order mark has been seen.
    utf16: Option<fn([u8; 2]) -> u16>,
    started: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self { reader: BufReader::new(Box::new(source)), utf16: None, started: false }
    }

    /// Ends the input after the bytes already received.
    pub fn close(&mut self) {
        *self.reader.get_mut() = Box::new(io::empty());
    }

    /// The bytes already received, if they are UTF-8.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        self.utf16.map_or(self.reader.buffer(), |_| &[])
    }

    /// Passes over `length` of the [`buffered`](Self::buffered) bytes.
    #[inline]
    pub fn skip(&mut self, length: usize) {
        self.reader.consume(length);
    }

    /// The next character, or `None` at the end.
    pub fn read(&mut self) -> io::Result<Option<char>> {
        let Some(lead) = self.byte_if(|_| true)? else { return Ok(None) };
        let is_first = !std::mem::replace(&mut self.started, true);
        // The marks are FF FE and FE FF.
        if is_first && lead >= 0xFE && self.byte_if(|byte| byte == lead ^ 1)?.is_some() {
            self.utf16 = Some(if lead == 0xFF { u16::from_le_bytes } else { u16::from_be_bytes });
            return self.read();
        }
        let decoded = match self.utf16 {
            Some(join) => self.byte_if(|_| true)?.and_then(|byte| char::from_u32(join([lead, byte]).into())),
            None if lead.is_ascii() => Some(lead.into()),
            None => {
                let mut bytes = vec![lead];
                for _ in 1..lead.leading_ones() {
                    bytes.extend(self.byte_if(|byte| byte >> 6 == 0b10)?);
                }
                String::from_utf8_lossy(&bytes).chars().next()
            }
        };
        match decoded {
            Some('\u{FEFF}') if is_first => self.read(),
            _ => Ok(decoded.or(Some('\u{FFFD}'))),
        }
    }

    fn byte_if(&mut self, wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            match self.reader.fill_buf() {
                Ok(&[byte, ..]) => return Ok(wanted(byte).then(|| self.skip(1)).and(Some(byte))),
                Ok(_) => break self.close(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}
