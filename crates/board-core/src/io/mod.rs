//! A judge's input and output: bytes, then characters, then values, and the program around them.

mod character_rows;
mod cursor;
mod decoder;
mod digits;
pub(crate) mod error;
pub(crate) mod map;
pub(crate) mod output;
pub(crate) mod program;
mod quote;
pub(crate) mod scanner;
mod token_rows;
