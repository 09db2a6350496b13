//! `test`, run through the real binary, and the same cases under plain `cargo test`.

mod cases;
mod problem;
mod programs;
mod recording;
