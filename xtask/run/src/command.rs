//! The `main` of each of the commands' binaries: a command line in, an exit status out.

use crate::console::{self, CLOSED};
use crate::process::{self, SUPERVISE};
use anyhow::{Context, Result};
use clap::Subcommand;
use std::ffi::OsString;
use std::process::ExitCode;

/// The whole of a binary whose commands are `C`.
pub fn main<C: Subcommand>(run: impl FnOnce(C) -> Result<()>) -> ExitCode {
    main_with(std::env::args_os().skip(1).collect(), run)
}

/// The same with other arguments than the process's own.
pub fn main_with<C: Subcommand>(arguments: Vec<OsString>, run: impl FnOnce(C) -> Result<()>) -> ExitCode {
    let outcome = if arguments == [SUPERVISE] {
        process::serve()
    } else {
        std::env::current_dir().context("cannot find the current folder").and_then(|_| run(parse(arguments)))
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.downcast_ref() != Some(&CLOSED) {
        // There is nowhere left to report a failure to write this.
        let _ = console::warn(format!("error: {error:#}"));
    }
    ExitCode::FAILURE
}

/// Exits after it prints the help, or what is wrong with the command line.
fn parse<C: Subcommand>(arguments: Vec<OsString>) -> C {
    let name = console::command();
    let grammar = C::augment_subcommands(clap::Command::new(name))
        .about("Test, judge and submit solutions to \"fewest moves\" problems")
        .long_about(None)
        .bin_name(name)
        .no_binary_name(true)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .max_term_width(120);
    C::from_arg_matches(&grammar.get_matches_from(arguments)).unwrap_or_else(|usage| usage.exit())
}
