//! The searches. They know nothing of `Board`.

pub(crate) mod layered;
pub(crate) mod regions;
pub(crate) mod states;
pub(crate) mod tiled;
