//! The commands, run through the real binary.

mod bundle;
