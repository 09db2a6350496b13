//! A judge's input and output: bytes, then characters, then values, and the program around them.

mod decoder;
pub mod error;
pub mod floors;
pub mod formats;
pub mod map;
mod named;
pub mod output;
pub mod program;
pub mod readable;
mod rows;
pub mod scanner;
