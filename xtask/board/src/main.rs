//! `cargo board`: all the commands as one binary, which `cargo install` makes for use outside this workspace.

use board_run::{command, console};
use std::process::ExitCode;

#[derive(clap::Subcommand)]
enum Command {
    Test(xtask::Test),
    Bundle(board_bundle::Bundle),
    Judge(board_judge::Judge),
    Stress(board_judge::Stress),
    New(board_new::New),
    Show(board_show::Show),
}

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1).peekable();
    // Cargo passes a subcommand its own name first.
    let is_through_cargo = arguments.next_if_eq("board").is_some();
    console::set_command(if is_through_cargo { "cargo board" } else { "cargo-board" });
    command::main_with(arguments.collect(), |command| match command {
        Command::Test(test) => test.run(),
        Command::Bundle(bundle) => bundle.run(),
        Command::Judge(judge) => judge.run(),
        Command::Stress(stress) => stress.run(),
        Command::New(new) => new.run(),
        Command::Show(show) => show.run(),
    })
}
