//! The conventions for calling a checker and reading its reply.

use anyhow::Result;
use board_run::limits::Limits;
use board_run::process::{Ending, Input, Launch, Run};
use board_run::scratch;
use clap::ValueEnum;
use serde::Deserialize;
use std::fs;
use std::path::Path;
use std::time::Duration;

const CHECKING_TIME: Duration = Duration::from_secs(10);
/// Kattis's names for what a checker leaves in its folder.
const SCORE_FILE: &str = "score.txt";
const MESSAGE_FILE: &str = "judgemessage.txt";

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// INPUT OUTPUT ANSWER; status 0 is AC, and 1 or 2 WA
    #[default]
    Testlib,
    /// INPUT ANSWER FEEDBACK_DIR FLAGS <OUTPUT; status 42 is AC, and 43 WA
    Kattis,
    /// INPUT ANSWER OUTPUT; status 0 is AC, and another WA
    Hustoj,
    /// INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE; it writes the last two
    Lemon,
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
    /// testlib's `quitp`, or Kattis's `score.txt`.
    Points(f64),
    /// testlib's `_pc`, or Lemon's score.
    Percent(f64),
    Failed,
}

impl Style {
    pub(super) fn convention(self) -> String {
        self.to_possible_value().and_then(|value| value.get_help().map(ToString::to_string)).unwrap_or_default()
    }

    pub(super) fn ask(
        self,
        checker: &Launch,
        flags: &[String],
        input: Input,
        output: &[u8],
        answer: &[u8],
    ) -> Result<Reply> {
        // Copies, so that a careless checker cannot harm the data.
        let scratch = scratch::folder()?;
        let input_file = input.copy_to(scratch.path().join("input"))?;
        let output_file = Input::Bytes(output).copy_to(scratch.path().join("output"))?;
        let answer_file = Input::Bytes(answer).copy_to(scratch.path().join("answer"))?;
        let feedback = scratch.path().join("feedback/");
        fs::create_dir(&feedback)?;
        let [score_file, message_file] = [SCORE_FILE, MESSAGE_FILE].map(|name| feedback.join(name));

        let arguments = match self {
            Self::Testlib => vec![input_file, output_file, answer_file],
            Self::Kattis => vec![input_file, answer_file, feedback.clone()],
            Self::Hustoj => vec![input_file, answer_file, output_file],
            Self::Lemon => vec![input_file, output_file, answer_file, "100".into(), score_file, message_file],
        };
        let stdin = if self == Self::Kattis { output } else { b"" };
        let checker = checker.with_arguments(&arguments).with_arguments(flags).writing_in(scratch.path());
        let run = checker.feed(stdin, Limits::generous().stopped_after(CHECKING_TIME))?;
        let message = message_of(&run, &feedback).replace(&*scratch.path().join("").to_string_lossy(), "");
        let saved_score = fs::read_to_string(feedback.join(SCORE_FILE)).ok();
        Ok(Reply { ruling: self.ruling(&run, saved_score.as_deref()), message, run })
    }

    fn ruling(self, run: &Run, saved_score: Option<&str>) -> Ruling {
        let Ending::Exited(code) = run.ending else { return Ruling::Failed };
        if let (Self::Testlib, Some(score)) = (self, testlib_score(code, &run.stderr)) {
            return score;
        }
        match (self, code, saved_score.map(|score| score.trim().parse())) {
            (Self::Kattis, 42, Some(Ok(score))) => Ruling::Points(score),
            (Self::Lemon, 0, Some(Ok(score))) => Ruling::Percent(score),
            (Self::Testlib | Self::Hustoj, 0, _) | (Self::Kattis, 42, None) => Ruling::Right,
            // `return -1` gives 255 on Unix. The statuses from 126 are a shell's, for a crash.
            (Self::Testlib, 1, _) | (Self::Kattis, 43, _) | (Self::Hustoj, -1..=125 | 255, _) => Ruling::Wrong,
            (Self::Testlib, 2, _) => Ruling::WrongFormat,
            _ => Ruling::Failed,
        }
    }
}

impl Ruling {
    /// Its part of full marks, from 0 to 1. Those are what the answer scores, unless that is only a hint for the checker.
    pub fn share(self, on_the_answer: Self) -> Option<f64> {
        let share = match (self, on_the_answer) {
            (Self::Failed, _) => return None,
            (Self::Right, _) => 1.0,
            (Self::Wrong | Self::WrongFormat, _) => 0.0,
            (Self::Points(points), Self::Points(best)) if best >= 1.0 => (points / best).clamp(0.0, 1.0),
            (Self::Percent(percent), Self::Percent(best)) if best >= 100.0 => (percent / best).clamp(0.0, 1.0),
            // It has another way to say that an output is right, so this is 1 of 100.
            (Self::Points(1.0), Self::Right) => 0.01,
            (Self::Points(points), _) if points <= 1.0 => points,
            (Self::Points(percent) | Self::Percent(percent), _) => percent / 100.0,
        };
        (0.0..=1.0).contains(&share).then_some(share)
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
    let saved = fs::read(feedback.join(MESSAGE_FILE)).ok();
    let message = saved.as_deref().or(run.message()).unwrap_or_default();
    String::from_utf8_lossy(message.trim_ascii()).into()
}
