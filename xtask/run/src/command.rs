//! The `main` of each of the commands' binaries: a command line in, an exit status out.

use crate::console::{Closed, Console};
use crate::process::{self, SUPERVISE};
use anyhow::Result;
use clap::Subcommand;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

/// The whole of a binary that `cargo xtask` starts.
pub fn main<C: Subcommand>(run: impl FnOnce(C, &Console) -> Result<()>) -> ExitCode {
    main_as("cargo xtask", std::env::args_os().skip(1).collect(), run)
}

/// The whole of a binary that the user calls as `name`.
pub fn main_as<C: Subcommand>(
    name: &'static str,
    arguments: Vec<OsString>,
    run: impl FnOnce(C, &Console) -> Result<()>,
) -> ExitCode {
    let outcome = if arguments == [SUPERVISE] {
        process::serve()
    } else {
        Console::standard(name).and_then(|console| run(parse(name, arguments), &console))
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if !error.is::<Closed>() {
        // There is nowhere left to report a failure to write this.
        let _ = writeln!(io::stderr(), "error: {error:#}");
    }
    ExitCode::FAILURE
}

/// Exits after it prints the help, or what is wrong with the command line.
fn parse<C: Subcommand>(name: &'static str, arguments: Vec<OsString>) -> C {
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
