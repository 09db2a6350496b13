//! A program and the library code that it reaches, as one Rust file.

pub mod assemble;
pub mod check;
pub mod crates;
mod flatten;
mod imports;
mod layout;
pub mod link;
pub mod prune;
pub mod rustc;
mod source;
