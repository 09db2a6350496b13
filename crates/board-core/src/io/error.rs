//! What is wrong with an input, and where.

use std::error::Error;
use std::fmt::{self, Display};
use std::io;

/// Bad input. It displays as one line: where, what was expected and what was found.
#[derive(Debug)]
pub struct InputError(String);

impl InputError {
    pub(super) fn new(line: u64, problem: &dyn Display) -> Self {
        Self(format!("line {line}: {problem}"))
    }

    #[cold]
    pub(super) fn unexpected(line: u64, expected: &dyn Display, found: &dyn Display) -> Self {
        Self::new(line, &format_args!("expected {expected}, found {found}"))
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for InputError {}

/// What a read gave, as an error shows it: shortened, and with control characters escaped.
#[cold]
pub(super) fn describe(read: io::Result<&str>) -> String {
    let text = match read {
        Err(error) => return format!("a read error: {error}"),
        Ok("") => return String::from("the end of the input"),
        Ok(text) => text,
    };
    match text.char_indices().nth(24) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
