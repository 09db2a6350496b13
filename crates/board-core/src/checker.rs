//! A program that judges an output, for a problem with many right answers.
//!
//! As an example named `NAME-checker`, it is used by `cargo xtask test`, `judge` and `stress`. This one accepts any two
//! numbers whose sum is the input:
//!
//! ```no_run
//! use board_core::{checker, Outcome, Scanner};
//!
//! fn check(input: &mut Scanner, output: &mut Scanner, _answer: &mut Scanner) -> Outcome {
//!     let sum = input.number("the sum", 0..=100)?;
//!     let first = output.number("the first term", 0..=sum)?;
//!     let second = output.number("the second term", 0..=sum)?;
//!     if first + second != sum {
//!         return Err(format!("{first} + {second} is not {sum}").into());
//!     }
//!     Ok(())
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     checker::run(check)
//! }
//! ```

use crate::error::BoardError;
use crate::io::error::{Author, InputError};
use crate::io::program::{tell, Outcome};
use crate::io::scanner::Scanner;
use crate::search::states::error::SearchError;
use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::ExitCode;

/// The exit statuses of testlib.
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
/// | 1 | wrong answer | returns a message, as with `Err("…".into())` |
/// | 2 | wrong format | cannot read the output, or leaves some of it unread |
/// | 3 | the checker failed | cannot read the input or the answer, or returns any other error of this library |
///
/// The reason is one line on standard error.
pub fn run(check: impl FnOnce(&mut Scanner, &mut Scanner, &mut Scanner) -> Outcome) -> ExitCode {
    let [mut input, mut output, mut answer] = match open_arguments() {
        Ok(scanners) => scanners,
        Err(error) => return reject(Rejection::CheckerFailed, &*error),
    };
    output.author = Author::Contestant;
    if let Err(error) = check(&mut input, &mut output, &mut answer) {
        return reject(blame(&*error), &*error);
    }
    match output.finish() {
        Ok(()) => ExitCode::SUCCESS,
        Err(leftover) => reject(Rejection::WrongFormat, &leftover),
    }
}

fn open_arguments() -> Outcome<[Scanner<'static>; 3]> {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let [input, output, answer] = &arguments[..] else {
        return Err("expected three files: INPUT OUTPUT ANSWER".into());
    };
    Ok([open(input.as_ref())?, open(output.as_ref())?, open(answer.as_ref())?])
}

fn open(path: &Path) -> Outcome<Scanner<'static>> {
    let file = File::open(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(Scanner::new(file))
}

fn blame(error: &(dyn Error + 'static)) -> Rejection {
    match error.downcast_ref::<InputError>().map(|error| error.author) {
        Some(Author::Contestant) => Rejection::WrongFormat,
        Some(Author::Judge) => Rejection::CheckerFailed,
        None if error.is::<BoardError>() || error.is::<SearchError>() => Rejection::CheckerFailed,
        None => Rejection::WrongAnswer,
    }
}

fn reject(rejection: Rejection, reason: &dyn Error) -> ExitCode {
    let heading = match rejection {
        Rejection::WrongAnswer => "wrong answer",
        Rejection::WrongFormat => "wrong format",
        Rejection::CheckerFailed => "the checker failed",
    };
    tell(heading, &reason);
    ExitCode::from(rejection as u8)
}
