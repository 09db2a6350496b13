//! Breadth-first search on 64 squares at a time, for pieces whose moves all cost the same.

pub(crate) mod flood;
mod shift;
mod wave;
