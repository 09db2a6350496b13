//! The public API against the obvious search and the documented input rules.

mod costs;
mod formulas;
mod geometry;
mod graph;
mod maps;
#[path = "../../../../tests/oracle.rs"]
mod oracle;
mod plane;
mod puzzle;
mod queues;
mod refusals;
mod regions;
mod scanner;
mod search;
mod states;
mod twists;

use board_core::Square;
use proptest::test_runner::{Config, RngSeed};

fn point(square: Square) -> oracle::Point {
    (square.x.into(), square.y.into())
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1657), failure_persistence: None, ..Config::default() }
}
