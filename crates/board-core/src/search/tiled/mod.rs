//! Breadth-first search on 64 squares at a time, for pieces whose moves all cost the same.
//!
//! `flood` runs it, and makes each move in the quickest of three ways: `leap`, `ride` or `walk`.

pub(crate) mod flood;
pub(crate) mod layout;
mod leap;
mod ride;
mod shift;
mod walk;
mod wave;
