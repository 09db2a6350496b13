//! The program around a solution: its streams, messages and exit status.

use super::error::{tell, Outcome};
use super::output::{buffered, Writer};
use super::scanner::Scanner;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

/// Runs `solve` on standard input and output.
///
/// - Output is buffered. It is sent before the program waits for input, and when it ends, exits or panics.
/// - An error is one line on standard error and exit status 1. Answers already written are still printed.
/// - Input left over gets a warning and status 0.
/// - If standard output is closed early, the program ends quietly with status 0.
/// - At a terminal, each answer appears at once and the program does not wait for the end of input.
pub fn run(solve: impl FnOnce(&mut Scanner, &mut Writer) -> Outcome) -> ExitCode {
    serve(Scanner::new(io::stdin()), Box::new(io::stdout()), io::stdin().is_terminal(), solve)
}

/// As [`run`], for a judge that names the files to read and write. The name `-` is the standard stream.
///
/// The library's [`println!`](crate::println) writes to that file too.
pub fn run_with_files(input: &str, output: &str, solve: impl FnOnce(&mut Scanner, &mut Writer) -> Outcome) -> ExitCode {
    let is_typed = input == "-" && io::stdin().is_terminal();
    match open_files(input, output) {
        Ok((input, sink)) => serve(input, sink, is_typed, solve),
        Err(error) => {
            tell("error", &error);
            ExitCode::FAILURE
        }
    }
}

fn open_files(input: &str, output: &str) -> Outcome<(Scanner<'static>, Box<dyn Write + Send>)> {
    let scanner = match input {
        "-" => Scanner::new(io::stdin()),
        _ => open_input(input.as_ref())?,
    };
    let sink: Box<dyn Write + Send> = match output {
        "-" => Box::new(io::stdout()),
        _ => Box::new(File::create(output).map_err(|error| format!("cannot write {output}: {error}"))?),
    };
    Ok((scanner, sink))
}

pub fn open_input(path: &Path) -> Outcome<Scanner<'static>> {
    let file = File::open(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(Scanner::new(file))
}

fn serve(
    mut input: Scanner,
    sink: Box<dyn Write + Send>,
    is_typed: bool,
    solve: impl FnOnce(&mut Scanner, &mut Writer) -> Outcome,
) -> ExitCode {
    let capacity = if is_typed { 0 } else { 1 << 16 };
    if let Err(error) = buffered(sink, capacity, |output| solve(&mut input, output)) {
        tell("error", &error);
        return ExitCode::FAILURE;
    }
    if is_typed {
        input.decoder.source = None;
    }
    if let Err(leftover) = input.finish() {
        tell("warning", &leftover);
    }
    ExitCode::SUCCESS
}
