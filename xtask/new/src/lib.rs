//! `new`: a problem and its case folder, blank or from the problem's page.

mod companion;
mod create;
mod destination;
mod files;
mod link;
mod listen;
mod manifest;
mod name;
mod problem;
mod server;

use anyhow::Result;
use board_run::console;
use board_run::workspace::Workspace;
use problem::Problem;

/// Create a problem and its case folder, tests/NAME
///
/// The problem is the crate crates/NAME or, in a project of your own, the file src/bin/NAME.rs.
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
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        match self.name {
            Some(name) if !self.listen => {
                console::say(create::create(&name, &Problem::default(), &Workspace::load()?)?)
            }
            name => listen::listen(name.as_deref(), self.port),
        }
    }
}
