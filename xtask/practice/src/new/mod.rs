//! `cargo xtask new`: a problem crate and its case folder, blank or from the problem's page.

mod companion;
mod create;
mod files;
mod http;
mod link;
mod listen;
mod name;
mod problem;

use anyhow::Result;
use board_run::console::Console;
use board_run::output::say;
use create::create;
use listen::listen;
use problem::Problem;

/// Create a problem crate in crates/NAME and its case folder in tests/NAME
#[derive(clap::Args)]
pub struct New {
    /// A package name, such as knight-tour [default with --listen: from the problem's link, such as cses-1193]
    #[arg(required_unless_present = "listen")]
    name: Option<String>,
    /// Take the samples and limits from the Competitive Companion browser extension
    #[arg(long)]
    listen: bool,
    /// Listen on this port, or on any free one for 0 [default: the first free one that the extension sends to]
    #[arg(long, value_name = "N", requires = "listen")]
    port: Option<u16>,
}

impl New {
    pub fn run(self, console: &Console) -> Result<()> {
        match self.name {
            Some(name) if !self.listen => say(create(&name, &Problem::default(), console)?),
            name => listen(name.as_deref(), self.port, console),
        }
    }
}
