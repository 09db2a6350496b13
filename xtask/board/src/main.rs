//! `cargo board`: all the commands as one binary, which `cargo install` makes for use outside this workspace.

use board_run::command;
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
    let name = if is_through_cargo { "cargo board" } else { "cargo-board" };
    command::main_as(name, arguments.collect(), |command, console| match command {
        Command::Test(test) => test.run(console),
        Command::Bundle(bundle) => bundle.run(console),
        Command::Judge(judge) => judge.run(console),
        Command::Stress(stress) => stress.run(console),
        Command::New(new) => new.run(console),
        Command::Show(show) => show.run(console),
    })
}
