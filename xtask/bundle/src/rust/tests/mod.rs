//! The stages as text in and text out. None of these tests runs Cargo.

mod conditions;
mod editions;
mod flatten;
mod kit;
mod link;
mod merge;
mod ordinary_rust;
mod pruning;
