//! The searches. They know nothing of `Board`.

pub(crate) mod states;
