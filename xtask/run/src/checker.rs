//! A program that decides whether an output is right, with testlib's arguments and statuses.

use crate::limits::Limits;
use crate::process::{Ending, Input, Run};
use crate::runnable::{as_text, Runnable};
use crate::scratch;
use crate::text::{excerpt, visible};
use anyhow::{bail, Context, Result};
use std::time::Duration;

const CHECKING_TIME: Duration = Duration::from_secs(10);

/// How an interpreter starts a line when the checker itself is broken. It then exits with a status of a rejection.
const SIGNS_OF_A_CRASH: [&str; 9] = [
    "Traceback (most recent call last)",
    "SyntaxError:",
    "IndentationError:",
    "TabError:",
    "Exception in thread",
    "Error: Could not find or load main class",
    "Error: Unable to access jarfile",
    "Node.js v",
    "sh: ",
];

/// The same for lines that start with the name of the script or of the interpreter: dash's, bash's and Python's.
const SIGNS_AFTER_A_NAME: [&str; 4] =
    [": Syntax error: ", ": syntax error near ", ": syntax error: unexpected end of file", ": can't open file '"];

pub struct Checker {
    /// Safe to print.
    pub name: String,
    runnable: Runnable,
}

impl Checker {
    pub fn new(name: &str, runnable: Runnable) -> Self {
        Self { name: visible(name), runnable }
    }

    /// Why the output is wrong, if it is. The checker's own failure is an error.
    pub fn objection(&self, input: Input, output: &[u8], answer: &[u8]) -> Result<Option<String>> {
        // Copies, so that a careless checker cannot harm the data.
        let scratch = scratch::folder()?;
        let files = ["input", "output", "answer"].map(|name| scratch.path().join(name));
        let mut launch = self.runnable.launch.clone();
        for (contents, file) in [input, Input::Bytes(output), Input::Bytes(answer)].into_iter().zip(&files) {
            contents.copy_to(file)?;
            launch = launch.with_arguments(&[as_text(file)?]);
        }
        let run = launch.feed(b"", Limits::generous().stopped_after(CHECKING_TIME)).context("the checker failed")?;

        let code = match run.ending {
            Ending::Exited(status) => status.code(),
            _ => None,
        };
        match code {
            Some(0) => Ok(None),
            Some(1) if !has_crashed(&run) => Ok(Some(reason("the checker rejects the output", &run))),
            Some(2) if !has_crashed(&run) => Ok(Some(reason("the checker finds the format wrong", &run))),
            _ => bail!("the checker failed, so there is no verdict\n{}", run.describe_ending()),
        }
    }
}

fn has_crashed(checker: &Run) -> bool {
    let messages = String::from_utf8_lossy(&checker.stderr);
    let starts_with_a_sign = |line: &str| SIGNS_OF_A_CRASH.iter().any(|sign| line.starts_with(sign));
    messages.lines().any(starts_with_a_sign) || SIGNS_AFTER_A_NAME.iter().any(|sign| messages.contains(sign))
}

fn reason(summary: &str, checker: &Run) -> String {
    // testlib writes to standard error, and many home-made checkers to standard output.
    let streams = [checker.stderr.trim_ascii(), checker.stdout.trim_ascii()];
    match streams.into_iter().find(|message| !message.is_empty()) {
        Some(message) => format!("    {summary}:\n{}", excerpt(message, 5)),
        None => format!("    {summary}"),
    }
}
