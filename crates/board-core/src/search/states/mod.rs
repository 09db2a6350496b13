//! The search over a user's own states, one state at a time.
//!
//! A `space`, which is `dense` or `hashed`, numbers the states. The `cost` picks a `fringe`: `levels`, or `dijkstra`
//! with a `measure`. `search` asks the questions of a `progress`, which hears of each step through `next`. Routes are
//! kept in a `trail`, and their number comes from the `ties`. `both_ends` and `guided` have loops of their own.

mod both_ends;
mod by_cost;
pub(crate) mod cost;
pub(crate) mod costs;
pub(crate) mod dense;
mod dijkstra;
mod divisor;
pub(crate) mod error;
mod fringe;
mod guided;
pub(crate) mod hashed;
mod hasher;
mod levels;
mod measure;
pub(crate) mod next;
mod progress;
pub(crate) mod search;
pub(crate) mod space;
mod storage;
mod ties;
mod trail;
mod whole;
