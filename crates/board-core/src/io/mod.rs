//! A judge's input and output: bytes, then characters, then values, and the program around them.

pub(crate) mod buffer;
mod cursor;
mod decoder;
pub(crate) mod error;
pub(crate) mod floors;
pub(crate) mod map;
pub(crate) mod output;
pub(crate) mod program;
pub(crate) mod readable;
mod rows;
pub(crate) mod scanner;
