//! Searches on 64 squares at a time.
//!
//! A `frontier` lists the squares that the last move reached, tile by tile, and a `wave` knows which are still unseen.
//! A `gait` makes one move from the whole frontier: by `spread`, by `shift` and `ride`, or by `walk`.
//! `flood` repeats that move breadth first, and `paid` takes turns between two gaits.

pub(crate) mod flood;
pub(crate) mod frontier;
pub(crate) mod gait;
pub(crate) mod layout;
pub(crate) mod paid;
pub(crate) mod phases;
mod ride;
mod shift;
pub(crate) mod spread;
mod walk;
pub(crate) mod wave;
