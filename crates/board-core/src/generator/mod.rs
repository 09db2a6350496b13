//! Random, valid inputs for `cargo xtask stress`.
//!
//! A generator takes all its randomness from a [`Picker`], which records each choice. To shrink an input, `stress`
//! runs the generator again on fewer and smaller choices, so every input that it tries is valid.
//! `cargo xtask new` writes a generator to start from.

mod picker;

pub use picker::Picker;

use crate::io::error::{tell, Outcome};
use crate::io::output::{buffered, Writer};
use picker::Source;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::{self, ExitCode};

/// Prints one input. The program's argument is a seed, or `--replay` to take the choices from standard input.
///
/// The choices made follow on standard error, as one line of numbers. A replay that runs out of choices ends the
/// program with status 1, so a loop that draws until it is content cannot go on for ever.
pub fn run(generate: impl FnOnce(&mut Picker, &mut Writer) -> Outcome) -> ExitCode {
    print_input(generate).unwrap_or_else(|error| fail(&error));
    ExitCode::SUCCESS
}

fn fail(error: &dyn Display) -> ! {
    tell("error", error);
    process::exit(1)
}

fn print_input(generate: impl FnOnce(&mut Picker, &mut Writer) -> Outcome) -> Outcome {
    let source = match std::env::args_os().nth(1).unwrap_or_default().to_string_lossy().as_ref() {
        "--replay" => {
            let choices = io::read_to_string(io::stdin())?;
            Source::Replay(choices.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
        }
        seed => Source::Random(seed.parse().map_err(|_| "expected one argument: a seed, such as 7")?),
    };
    let mut picker = Picker { source, made: Vec::new() };
    buffered(Box::new(io::stdout()), 1 << 16, |output| generate(&mut picker, output))?;
    let choices: Vec<String> = picker.made.iter().map(u64::to_string).collect();
    writeln!(io::stderr(), "\nchoices: {}", choices.join(" "))?;
    Ok(())
}
