//! The commands, run through the real binary.

mod new;
mod released;
