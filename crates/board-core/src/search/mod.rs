//! The search over a user's own states, one state at a time.
//!
//! A `space`, which is `flat` or `hashed`, numbers the states. The `cost` of a step picks a `fringe`, which
//! keeps the states that wait. `next` takes the steps from one state to it, and `questions` has the loop.
//!
//! `count`, `guided`, `between` and `forward` are questions with loops of their own. Nothing else needs them.

mod between;
pub(crate) mod cost;
mod count;
pub(crate) mod error;
pub(crate) mod flat;
pub mod forward;
mod fringe;
mod guided;
pub(crate) mod hashed;
pub(crate) mod next;
pub(crate) mod questions;
pub(crate) mod space;
mod sweep;
pub(crate) mod table;
