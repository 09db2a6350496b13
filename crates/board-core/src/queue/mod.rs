//! Queues that hand out states from the cheapest up, each with its cost.
//!
//! [`Search`](crate::Search) runs on them, and so can a search that you write whole.
//!
//! | A step costs | Queue | Time for a state |
//! |---|---|---|
//! | 1 | [`Queue`] | O(1) |
//! | 0 or 1 | [`ZeroOne`] | O(1) |
//! | a whole number, mostly below 4,000 | [`Buckets`] | O(1) |
//! | anything that can be ordered | [`Heap`] | O(log n) |
//!
//! A queue does not know which states have been seen: one that is pushed twice is popped twice.

pub(crate) mod buckets;
pub(crate) mod fifo;
pub(crate) mod heap;
pub(crate) mod lists;

pub use buckets::Buckets;
pub use fifo::{Queue, ZeroOne};
pub use heap::Heap;
