//! The commands, run through the real binary.

mod guide;
mod new;
mod released;
