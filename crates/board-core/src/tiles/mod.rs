//! Squares as bits: a tile of 64 squares is one `u64`.

pub(crate) mod set;
pub(crate) mod shape;
pub(crate) mod string;
