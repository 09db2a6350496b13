//! `cargo xtask`. It holds only `test`, and builds each other command when that is first asked for.

mod forward;

use forward::Arguments;
use std::process::ExitCode;

#[derive(clap::Subcommand)]
enum Command {
    Test(xtask::Test),
    #[command(hide = true)]
    Harness(xtask::Harness),
    /// Write a program as one checked Rust or C file for a judge
    Bundle(Arguments),
    /// Run a program on every input that has an answer, and give each a verdict
    Judge(Arguments),
    /// Find and shrink an input on which two programs disagree
    Stress(Arguments),
    /// Create a problem and its case folder
    New(Arguments),
    /// Draw a distance table and a route
    Show(Arguments),
}

fn main() -> ExitCode {
    board_run::command::main_with(forward::command_line(), |command| match command {
        Command::Test(test) => test.run(),
        Command::Harness(harness) => harness.run(),
        Command::Bundle(_) => forward::to("board-bundle"),
        Command::Judge(_) | Command::Stress(_) => forward::to("board-judge"),
        Command::New(_) => forward::to("board-new"),
        Command::Show(_) => forward::to("board-show"),
    })
}
