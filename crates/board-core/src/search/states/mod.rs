//! The search over a user's own states, one state at a time.
//!
//! A `space` numbers the states, and the `cost` picks one of the `queues`. `next` is the search in progress, `trail`
//! remembers how it got to each state, and `search` asks it the questions.

pub(crate) mod cost;
pub(crate) mod costs;
mod dense;
pub(crate) mod error;
pub(crate) mod hashed;
pub(crate) mod next;
mod queues;
pub(crate) mod search;
pub(crate) mod space;
mod trail;
mod whole;
