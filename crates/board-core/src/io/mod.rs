//! A judge's input and output: bytes, then characters, then values, and the program around them.

mod decoder;
pub(crate) mod program;
mod scanner;

pub use program::{run, Outcome, Writer};
pub use scanner::{InputError, Scanner};
