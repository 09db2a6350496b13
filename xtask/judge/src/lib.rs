//! The commands `judge` and `stress`.

mod judge;
mod progress;
mod stress;

pub use judge::Judge;
pub use stress::Stress;
