//! The commands, run through the real binary.

mod judge;
mod portable;
mod stress;
