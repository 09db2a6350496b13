//! The command `test`.

mod test;

use anyhow::Result;
use board_run::command::Commands;
use board_run::console::Console;

/// This crate's commands.
#[derive(clap::Subcommand)]
#[allow(missing_docs, reason = "each command's help is on its own type")]
pub enum Testing {
    Test(test::Test),
    #[command(hide = true)]
    Harness(test::harness::Harness),
}

impl Commands for Testing {
    fn run(self, console: &Console) -> Result<()> {
        match self {
            Self::Test(test) => test.run(console),
            Self::Harness(harness) => harness.run(console),
        }
    }
}
