//! Programs, processes and limits.
#![allow(missing_docs, reason = "it is not published, and most names explain themselves")]

pub mod cargo;
pub mod command;
pub mod console;
pub mod files;
pub mod interrupt;
pub mod limits;
pub mod manifest;
pub mod output;
pub mod paths;
#[cfg_attr(unix, path = "platform/unix.rs")]
#[cfg_attr(windows, path = "platform/windows.rs")]
mod platform;
pub mod process;
pub mod runnable;
pub mod scratch;
pub mod text;
pub mod workspace;
