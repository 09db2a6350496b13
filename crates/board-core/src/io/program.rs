//! The program around a solution: the standard streams, messages and the exit status.

use super::error::IS_WORDLESS;
use super::scanner::Scanner;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::{error::Error, fmt::Display, process::ExitCode};

/// Where a solution writes its answers, with `writeln!`. It is buffered, so a `println!` would overtake them.
pub type Writer<'a> = dyn Write + 'a;

/// What a solution returns, so that `?` takes input, board and write errors alike.
pub type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// Runs `solve` on standard input and output.
///
/// - An error is one line on standard error and exit status 1. Answers already written are still printed.
/// - Input left over gets a warning and status 0.
/// - If standard output is closed early, the program ends quietly with status 0.
/// - At a terminal, each answer appears at once and the program does not wait for the end of input.
///
/// ```no_run
/// use board_core::{Outcome, Scanner, Writer};
///
/// fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
///     let side: u64 = input.number("the side", 1..=300)?;
///     writeln!(output, "{}", side * side)?;
///     Ok(())
/// }
///
/// fn main() -> std::process::ExitCode {
///     board_core::run(solve)
/// }
/// ```
pub fn run(solve: impl FnOnce(&mut Scanner, &mut Writer) -> Outcome) -> ExitCode {
    serve(Scanner::new(io::stdin()), io::stdout().lock(), io::stdin().is_terminal(), solve)
}

/// As [`run`], for a judge that names the files to read and write. The name `-` is the standard stream.
///
/// ```no_run
/// # fn solve(_: &mut board_core::Scanner, _: &mut board_core::Writer) -> board_core::Outcome { Ok(()) }
/// fn main() -> std::process::ExitCode {
///     board_core::run_with_files("horse.in", "horse.out", solve)
/// }
/// ```
pub fn run_with_files(input: &str, output: &str, solve: impl FnOnce(&mut Scanner, &mut Writer) -> Outcome) -> ExitCode {
    let is_typed = input == "-" && io::stdin().is_terminal();
    match open_files(input, output) {
        Ok((source, sink)) => serve(Scanner::new(source), sink, is_typed, solve),
        Err(error) => report(&error, None),
    }
}

fn open_files(input: &str, output: &str) -> Outcome<(Box<dyn Read>, Box<dyn Write>)> {
    let source: Box<dyn Read> = match input {
        "-" => Box::new(io::stdin()),
        _ => Box::new(File::open(input).map_err(|error| format!("cannot read {input}: {error}"))?),
    };
    let sink: Box<dyn Write> = match output {
        "-" => Box::new(io::stdout().lock()),
        _ => Box::new(File::create(output).map_err(|error| format!("cannot write {output}: {error}"))?),
    };
    Ok((source, sink))
}

fn serve(
    mut input: Scanner,
    sink: impl Write,
    is_typed: bool,
    solve: impl FnOnce(&mut Scanner, &mut Writer) -> Outcome,
) -> ExitCode {
    let sink = Watched { sink, failure: None };
    let mut output = BufWriter::with_capacity(if is_typed { 0 } else { 1 << 16 }, sink);
    let solved = solve(&mut input, &mut output);
    if is_typed {
        input.cursor.close();
    }
    if let Err(error) = output.flush() {
        return report(&error, Some(error.kind()));
    }
    if let Err(error) = solved {
        return report(&error, output.get_ref().failure);
    }
    if let Err(leftover) = input.finish() {
        tell("warning", &leftover);
    }
    ExitCode::SUCCESS
}

fn report(error: &dyn Display, write_failure: Option<ErrorKind>) -> ExitCode {
    match write_failure {
        Some(ErrorKind::BrokenPipe) => return ExitCode::SUCCESS,
        Some(_) => tell("error: cannot write the answers", error),
        None => tell("error", error),
    }
    ExitCode::FAILURE
}

/// Writes one line to standard error. `eprintln!` would panic if that is closed.
pub(crate) fn tell(heading: &str, message: &dyn Display) {
    if IS_WORDLESS {
        return;
    }
    let _ = writeln!(io::stderr(), "{heading}: {message}");
}

/// Remembers how the last write failed, since a solution may return an `io::Error` from anywhere.
struct Watched<W> {
    sink: W,
    failure: Option<ErrorKind>,
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.sink.write_all(bytes);
        self.note(written)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.sink.flush();
        self.note(flushed)
    }
}

impl<W> Watched<W> {
    fn note(&mut self, result: io::Result<()>) -> io::Result<()> {
        if let Err(error) = &result {
            self.failure = Some(error.kind());
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solutions_own_io_error_is_not_taken_for_a_closed_output() {
        let solve = |_: &mut Scanner, _: &mut Writer| Err(io::Error::from(ErrorKind::BrokenPipe).into());
        assert_eq!(serve(Scanner::new(io::empty()), io::sink(), false, solve), ExitCode::FAILURE);
    }
}
