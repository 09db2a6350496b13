//! The conventions for calling a checker and reading its reply.

use anyhow::Result;
use board_run::limits::Limits;
use board_run::process::{Ending, Input, Launch, Run};
use board_run::scratch;
use serde::Deserialize;
use std::fs;
use std::path::Path;
use std::time::Duration;

const CHECKING_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// INPUT OUTPUT ANSWER; status 0 is AC, and 1 or 2 WA
    #[default]
    Testlib,
    /// INPUT ANSWER FEEDBACK_DIR <OUTPUT; status 42 is AC, and 43 WA
    Kattis,
    /// INPUT ANSWER OUTPUT; status 0 is AC, and another WA
    Hustoj,
}

pub(super) struct Reply {
    pub ruling: Ruling,
    /// What it said, without the name of the scratch folder, so that two replies can be compared.
    pub message: String,
    pub run: Run,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ruling {
    Right,
    Wrong,
    WrongFormat,
    /// testlib's `quitp`.
    Points(f64),
    /// testlib's `_pc`.
    Percent(f64),
    Failed,
}

impl Style {
    /// What a checker must do, and what to try if it follows another convention.
    pub(super) fn expectation(self) -> String {
        let mut lines = Vec::new();
        for (style, name, convention) in [
            (Self::Testlib, "testlib", "INPUT OUTPUT ANSWER, and exits with 0 to accept, 1 or 2 to reject"),
            (Self::Kattis, "kattis", "INPUT ANSWER FEEDBACK_DIR <OUTPUT, and exits with 42 to accept, 43 to reject"),
            (Self::Hustoj, "hustoj", "INPUT ANSWER OUTPUT, and exits with 0 only to accept"),
        ] {
            if style == self {
                lines.insert(0, format!("Expected a checker in {name}'s style: it takes {convention}."));
            } else {
                lines.push(format!("Give --checker-style {name} if it takes {convention}."));
            }
        }
        lines.join("\n")
    }

    pub(super) fn ask(self, checker: &Launch, input: Input, output: &[u8], answer: &[u8]) -> Result<Reply> {
        // Copies, so that a careless checker cannot harm the data.
        let scratch = scratch::folder()?;
        let [input_file, output_file, answer_file, feedback] =
            ["input", "output", "answer", "feedback/"].map(|name| scratch.path().join(name));
        input.copy_to(input_file.clone())?;
        Input::Bytes(output).copy_to(output_file.clone())?;
        Input::Bytes(answer).copy_to(answer_file.clone())?;
        fs::create_dir(&feedback)?;

        let (arguments, stdin) = match self {
            Self::Testlib => ([&input_file, &output_file, &answer_file], &[][..]),
            Self::Kattis => ([&input_file, &answer_file, &feedback], output),
            Self::Hustoj => ([&input_file, &answer_file, &output_file], &[][..]),
        };
        let run = checker
            .with_arguments(&arguments)
            .writing_in(scratch.path())
            .feed(stdin, Limits::generous().stopped_after(CHECKING_TIME))?;
        let message = message_of(&run, &feedback).replace(&*scratch.path().join("").to_string_lossy(), "");
        Ok(Reply { ruling: self.ruling(&run), message, run })
    }

    fn ruling(self, run: &Run) -> Ruling {
        let Ending::Exited(status) = run.ending else { return Ruling::Failed };
        let Some(code) = status.code() else { return Ruling::Failed };
        if let (Self::Testlib, Some(score)) = (self, testlib_score(code, &run.stderr)) {
            return score;
        }
        match (self, code) {
            (Self::Testlib | Self::Hustoj, 0) | (Self::Kattis, 42) => Ruling::Right,
            // `return -1` gives 255 on Unix. The statuses from 126 are a shell's, for a crash.
            (Self::Testlib, 1) | (Self::Kattis, 43) | (Self::Hustoj, -1..=125 | 255) => Ruling::Wrong,
            (Self::Testlib, 2) => Ruling::WrongFormat,
            _ => Ruling::Failed,
        }
    }
}

/// `_pc(N)` exits with N, even if that is 0, so only its message tells it from a verdict.
fn testlib_score(code: i32, messages: &[u8]) -> Option<Ruling> {
    let messages = String::from_utf8_lossy(messages);
    // Later in the message, these words may be a quotation from the output.
    let message = messages.trim_start();
    if let Some(rest) = message.strip_prefix("partially correct (") {
        return rest.split_once(')')?.0.parse().ok().map(Ruling::Percent);
    }
    if code != 7 {
        return None;
    }
    let rest = message.strip_prefix("points ")?;
    rest.split_whitespace().next()?.parse().ok().map(Ruling::Points)
}

fn message_of(run: &Run, feedback: &Path) -> String {
    let saved = fs::read(feedback.join("judgemessage.txt")).ok();
    let message = saved.as_deref().or(run.message()).unwrap_or_default();
    String::from_utf8_lossy(message.trim_ascii()).into()
}
