//! Squares as bits, 64 to a tile.

pub(crate) mod block;
mod nearby;
pub(crate) mod set;
pub(crate) mod shape;
pub(crate) mod spread;
pub(crate) mod string;
pub(crate) mod tile;
