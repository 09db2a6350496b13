//! Searches on 64 squares at a time.
//!
//! A frontier lists the squares that the last move reached, tile by tile, and a `wave` knows which are still unseen.
//! A gait makes one move from the whole frontier: by `spread`, `shift`, `slide`, `ride` or `walk`. A piece's `engine`
//! picks the gait. `flood` repeats that move breadth first, and `paid` takes turns between two gaits.

pub mod engine;
pub mod flood;
pub mod layout;
pub mod paid;
pub mod phases;
mod ride;
mod shift;
mod slide;
pub mod spread;
mod walk;
pub mod wave;
