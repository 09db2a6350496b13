//! All the commands behind one door.

use anyhow::Result;
use board_bundle::Bundling;
use board_practice::Practice;
use board_run::command::Commands;
use board_run::console::Console;
use xtask::Testing;

/// Every command.
#[derive(clap::Subcommand)]
#[allow(missing_docs, reason = "each command's help is on its own type")]
pub enum Board {
    #[command(flatten)]
    Testing(Testing),
    #[command(flatten)]
    Bundling(Bundling),
    #[command(flatten)]
    Practice(Practice),
}

impl Commands for Board {
    fn run(self, console: &Console) -> Result<()> {
        match self {
            Self::Testing(command) => command.run(console),
            Self::Bundling(command) => command.run(console),
            Self::Practice(command) => command.run(console),
        }
    }
}
