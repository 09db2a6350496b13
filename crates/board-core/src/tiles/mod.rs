//! Squares as bits, 64 to a tile.

pub mod nearby;
pub mod set;
pub mod shape;
pub mod string;
