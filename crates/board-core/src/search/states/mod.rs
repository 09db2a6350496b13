//! The search over a user's own states, one state at a time.
//!
//! A `space` numbers the states, and the `cost` picks a `frontier`: `levels` or a `heap`. `next` is the search in
//! progress, `trail` remembers how it got to each state, and `search` asks the questions.

pub(crate) mod cost;
pub(crate) mod costs;
pub(crate) mod dense;
mod divisor;
pub(crate) mod error;
mod frontier;
pub(crate) mod hashed;
mod heap;
mod levels;
pub(crate) mod next;
pub(crate) mod search;
pub(crate) mod space;
mod trail;
mod whole;
