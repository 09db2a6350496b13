//! What is wrong, and where.

use crate::error::{wording, IS_WORDLESS};
use std::error::Error;
use std::fmt::{self, Display};
use std::io::{self, Write};

/// What a solution returns, so that `?` takes input, board and write errors alike.
pub type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// A line of a text, counted from 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub line: u64,
    /// Whether the text is the output that a checker judges. Only that can be blamed for a wrong answer.
    pub is_judged: bool,
}

impl Place {
    pub fn error(self, problem: fmt::Arguments) -> InputError {
        let message = wording(format_args!("line {}: {problem}", self.line.max(1)));
        InputError { message, place: self }
    }

    /// An empty `text` is the end of the input. Any other is shortened, and its control characters are escaped.
    pub fn unexpected(self, expected: &dyn Display, text: &str) -> InputError {
        if IS_WORDLESS || text.is_empty() {
            return self.error(format_args!("expected {expected}, found the end of the input"));
        }
        let shown: String = text.chars().take(24).collect();
        let more = if shown == text { "" } else { "..." };
        self.error(format_args!("expected {expected}, found {shown:?}{more}"))
    }
}

/// Bad input. It displays as one line: where, what was expected and what was found.
#[derive(Debug)]
pub struct InputError {
    message: String,
    pub(crate) place: Place,
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for InputError {}

/// Writes one line to standard error. `eprintln!` would panic if that is closed.
pub fn tell(heading: &str, message: &dyn Display) {
    if !IS_WORDLESS {
        let _ = writeln!(io::stderr(), "{heading}: {message}");
    }
}
