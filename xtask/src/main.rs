//! `cargo xtask`. It holds only `test`, and builds each other command when that is first asked for.

mod forward;

use anyhow::Result;
use board_run::command::{self, Commands};
use board_run::console::Console;
use forward::{Arguments, BUNDLE, PRACTICE};
use std::process::ExitCode;
use xtask::Testing;

#[derive(clap::Subcommand)]
enum Task {
    #[command(flatten)]
    Testing(Testing),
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

impl Commands for Task {
    fn run(self, console: &Console) -> Result<()> {
        match self {
            Self::Testing(testing) => testing.run(console),
            Self::Bundle(_) => BUNDLE.take_over(console),
            Self::Judge(_) | Self::Stress(_) | Self::New(_) | Self::Show(_) => PRACTICE.take_over(console),
        }
    }
}

fn main() -> ExitCode {
    command::main::<Task>("cargo xtask", forward::command_line())
}
