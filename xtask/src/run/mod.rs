//! What the commands share to run a program on cases and weigh the result.

pub mod cases;
pub mod checker;
pub mod compare;
pub mod files;
pub mod generator;
pub mod interrupt;
pub mod limits;
pub mod manifest;
pub mod process;
pub mod referee;
pub mod rules;
pub mod runnable;
pub mod scratch;
pub mod verdict;
