//! What the commands share to run a program on cases and weigh the result.

pub mod cases;
pub mod compare;
pub mod generator;
pub mod limits;
pub mod process;
pub mod verdict;
