//! The commands for practice: `judge`, `stress`, `new` and `show`.

mod judge;
mod new;
mod show;
mod stress;

use anyhow::Result;
use board_run::command::Commands;
use board_run::console::Console;

/// This crate's commands.
#[derive(clap::Subcommand)]
#[allow(missing_docs, reason = "each command's help is on its own type")]
pub enum Practice {
    Judge(judge::Judge),
    Stress(stress::Stress),
    New(new::New),
    Show(show::Show),
}

impl Commands for Practice {
    fn run(self, console: &Console) -> Result<()> {
        match self {
            Self::Judge(judge) => judge.run(console),
            Self::Stress(stress) => stress.run(console),
            Self::New(new) => new.run(console),
            Self::Show(show) => show.run(console),
        }
    }
}
