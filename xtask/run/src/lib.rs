//! What the commands share to run a program on cases and weigh the result.
#![allow(missing_docs, reason = "it is not published, and most names explain themselves")]

pub mod cargo;
pub mod cases;
pub mod checker;
pub mod command;
pub mod compare;
pub mod console;
pub mod files;
pub mod generator;
pub mod interrupt;
pub mod limits;
pub mod manifest;
pub mod output;
pub mod process;
pub mod referee;
pub mod rules;
pub mod runnable;
pub mod scratch;
pub mod text;
pub mod verdict;
pub mod workspace;
