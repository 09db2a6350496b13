//! What is wrong with an input, and where.

use super::quote::quote;
use std::error::Error;
use std::fmt::{self, Display};
use std::io;

/// The bundler sets this flag where a judge's size limit leaves no room for messages. An [`InputError`] then has no
/// text and nothing goes to standard error, so the compiler drops the wording. Exit statuses stay the same.
pub(super) const IS_WORDLESS: bool = cfg!(board_core_wordless);

/// Who wrote a text. A checker blames only the contestant's for a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Author {
    Judge,
    Contestant,
}

/// Bad input. It displays as one line: where, what was expected and what was found.
pub struct InputError {
    message: String,
    pub(crate) author: Author,
}

impl InputError {
    #[cold]
    pub(super) fn new(author: Author, line: u64, problem: &dyn Display) -> Self {
        if IS_WORDLESS {
            return Self { message: String::new(), author };
        }
        Self { message: format!("line {line}: {problem}"), author }
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// A `main` that returns the error prints this, so it shows only the message.
impl fmt::Debug for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "InputError({})", quote(&self.message))
    }
}

impl Error for InputError {}

/// What a read gave, as an error shows it: shortened, and with control characters escaped.
#[cold]
pub(super) fn describe(read: io::Result<&str>) -> String {
    if IS_WORDLESS {
        return String::new();
    }
    let text = match read {
        Err(error) => return format!("a read error: {error}"),
        Ok("") => return String::from("the end of the input"),
        Ok(text) => text,
    };
    match text.char_indices().nth(24) {
        Some((cut, _)) => quote(&text[..cut]) + "...",
        None => quote(text),
    }
}
