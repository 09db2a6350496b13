//! `cargo board`, which `cargo install` makes for use outside this workspace.

use board_run::command;
use cargo_board::Board;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1).peekable();
    // Cargo passes a subcommand its own name first.
    let is_through_cargo = arguments.next_if_eq("board").is_some();
    let name = if is_through_cargo { "cargo board" } else { "cargo-board" };
    command::main::<Board>(name, arguments.collect())
}
