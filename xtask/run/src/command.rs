//! The door of each of the commands' crates: a command line in, an exit status out.

use crate::console::{Closed, Console, Streams};
use crate::process::{self, SUPERVISE};
use anyhow::Result;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

/// Some of the commands.
pub trait Commands: clap::Subcommand {
    fn run(self, console: &Console) -> Result<()>;
}

/// The whole of a binary that the user calls as `command`.
pub fn main<C: Commands>(command: &'static str, arguments: Vec<OsString>) -> ExitCode {
    let status = if arguments == [SUPERVISE] {
        process::serve().map(|()| 0)
    } else {
        Console::standard(command).map(|console| execute::<C>(&console, arguments))
    };
    match status {
        Ok(status) => status.into(),
        Err(error) => {
            // There is nowhere left to report a failure to write this.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Runs the command that `arguments` ask for, reports its failure, and returns the exit status.
pub fn execute<C: Commands>(console: &Console, arguments: Vec<OsString>) -> u8 {
    let outcome = match parse::<C>(console.command, arguments) {
        Ok(command) => command.run(console),
        Err(usage) => return explain(&usage, console),
    };
    let Err(error) = outcome else { return 0 };
    if !error.is::<Closed>() {
        let _ = console.warn(format!("error: {error:#}"));
    }
    1
}

fn parse<C: Commands>(command: &'static str, arguments: Vec<OsString>) -> Result<C, clap::Error> {
    let grammar = C::augment_subcommands(clap::Command::new(command))
        .about("Test, judge and submit solutions to \"fewest moves\" problems")
        .long_about(None)
        .bin_name(command)
        .no_binary_name(true)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .max_term_width(120);
    C::from_arg_matches(&grammar.try_get_matches_from(arguments)?)
}

/// Prints the help, or what is wrong with the command line.
fn explain(usage: &clap::Error, console: &Console) -> u8 {
    let text = usage.to_string();
    let _ = match console.streams {
        Streams::Standard => usage.print().map_err(Into::into),
        Streams::Files { .. } if usage.use_stderr() => console.warn(text.trim_end()),
        Streams::Files { .. } => console.print(&text),
    };
    usage.exit_code() as u8
}
