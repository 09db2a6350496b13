//! A program that judges an output, for a problem with many right answers.
//!
//! As an example named `NAME-checker`, it is used by `cargo xtask test`, `judge` and `stress`.
//! The example `cses-1193-checker` is one to start from.

use crate::error::BoardError;
use crate::io::error::{tell, InputError, Outcome};
use crate::io::program::open_input;
use crate::io::scanner::Scanner;
use crate::search::error::SearchError;
use std::error::Error;
use std::ffi::OsString;
use std::io;
use std::num::{ParseFloatError, ParseIntError};
use std::process::ExitCode;

/// The exit statuses of testlib.
#[derive(Debug, PartialEq)]
enum Rejection {
    WrongAnswer = 1,
    WrongFormat = 2,
    CheckerFailed = 3,
}

/// Runs `check` on the files `INPUT OUTPUT ANSWER` that the program's arguments name, as testlib does.
///
/// | Status | Means | When `check` |
/// |--:|---|---|
/// | 0 | accepted | returns `Ok`, having read the whole output |
/// | 1 | wrong answer | returns a message, as with `Err("…".into())`, or an error that the output may have caused |
/// | 2 | wrong format | cannot read the output, or leaves some of it unread |
/// | 3 | the checker failed | returns an error of its own making |
///
/// The reason is one line on standard error. These errors are of the checker's own making:
///
/// - any error before it has looked at the output;
/// - failing to read the input or the answer, any other error of this library, and any error of the operating system;
/// - failing to `parse` a number, if it has read no word, line or map from the output. After that either text may be
///   the cause, so parse the answer inside [`Scanner::token`], which knows whose it is.
pub fn run(check: impl FnOnce(&mut Scanner, &mut Scanner, &mut Scanner) -> Outcome) -> ExitCode {
    let verdict = match open_arguments() {
        Ok(scanners) => judge(check, scanners),
        Err(error) => Err((Rejection::CheckerFailed, error)),
    };
    let Err((rejection, reason)) = verdict else { return ExitCode::SUCCESS };
    let heading = match rejection {
        Rejection::WrongAnswer => "wrong answer",
        Rejection::WrongFormat => "wrong format",
        Rejection::CheckerFailed => "the checker failed",
    };
    tell(heading, &reason);
    ExitCode::from(rejection as u8)
}

fn judge(
    check: impl FnOnce(&mut Scanner, &mut Scanner, &mut Scanner) -> Outcome,
    [mut input, mut output, mut answer]: [Scanner; 3],
) -> Result<(), (Rejection, Box<dyn Error + Send + Sync>)> {
    output.place.is_judged = true;
    if let Err(error) = check(&mut input, &mut output, &mut answer) {
        return Err((blame(&*error, &output), error));
    }
    output.finish().map_err(|leftover| (Rejection::WrongFormat, leftover.into()))
}

fn open_arguments() -> Outcome<[Scanner<'static>; 3]> {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let [input, output, answer] = &arguments[..] else {
        return Err("expected three files: INPUT OUTPUT ANSWER".into());
    };
    Ok([open_input(input.as_ref())?, open_input(output.as_ref())?, open_input(answer.as_ref())?])
}

fn blame(error: &(dyn Error + 'static), output: &Scanner) -> Rejection {
    match error.downcast_ref::<InputError>().map(|error| error.place.is_judged) {
        Some(true) => Rejection::WrongFormat,
        None if may_have_caused(output, error) => Rejection::WrongAnswer,
        _ => Rejection::CheckerFailed,
    }
}

fn may_have_caused(output: &Scanner, error: &(dyn Error + 'static)) -> bool {
    let is_from_the_system = error.downcast_ref().and_then(io::Error::raw_os_error).is_some();
    if is_from_the_system || error.is::<BoardError>() || error.is::<SearchError>() {
        return false;
    }
    if error.is::<ParseIntError>() || error.is::<ParseFloatError>() {
        return output.has_given_text;
    }
    output.decoder.has_begun()
}

#[cfg(test)]
mod tests;
