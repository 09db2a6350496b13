//! A program that decides whether an output is right.
//!
//! A named style is trusted. With none named, it is called in testlib's, and a verdict stands only if a checker in
//! another style could not have meant the opposite.

pub mod style;

use crate::verdict::Fault;
use anyhow::{bail, Context, Result};
use board_run::process::{Input, Launch};
use board_run::runnable::compiler::CompilerFlags;
use board_run::runnable::{self, is_a_program};
use board_run::text::{excerpt, lines, visible, words};
use itertools::Itertools;
use std::fmt::{self, Display};
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use style::{Reply, Ruling, Style};

/// Wrong for any problem. Junk is made of numbers, because a careless checker loops or crashes on anything else.
const JUNK: Range<i32> = -999_999_999..-900_000_000;

pub struct Checker {
    /// Safe to print.
    pub name: String,
    launch: Launch,
    /// What goes after the paths.
    flags: Vec<String>,
    named_style: Option<Style>,
    has_rejected_junk: AtomicBool,
}

/// Why the checker's style must be named before any verdict can be given.
#[derive(Debug)]
pub struct StyleNeeded(String);

impl Checker {
    /// `command`'s paths start at `here`.
    pub fn new(command: &str, here: &Path, named_style: Option<Style>) -> Result<Self> {
        let (program, flags) =
            if named_style == Some(Style::Kattis) { split_flags(command, here) } else { (command, "") };
        let launch = runnable::prepare(program, here, &CompilerFlags::default())?;
        let flags = flags.split_whitespace().map(String::from).collect();
        Ok(Self { name: visible(command), launch, flags, named_style, has_rejected_junk: false.into() })
    }

    pub fn built(name: &str, launch: Launch, style: Style) -> Self {
        Self {
            name: visible(name),
            launch,
            flags: Vec::new(),
            named_style: Some(style),
            has_rejected_junk: false.into(),
        }
    }

    /// `None` if the output is right. The checker's own failure is an error.
    pub fn fault(&self, input: Input, output: &[u8], answer: &[u8]) -> Result<Option<Fault>> {
        let reply = self.ask(input, output, answer)?;
        // Full marks are what the answer scores.
        let on_the_answer = match reply.ruling {
            Ruling::Points(_) | Ruling::Percent(_) => self.ask(input, answer, answer)?.ruling,
            plain => plain,
        };
        let Some(share) = reply.ruling.share(on_the_answer) else {
            let failure = format!("there is no verdict\n{}", reply.run.describe_ending());
            let Some(style) = self.named_style else { bail!(StyleNeeded(failure)) };
            bail!("the checker failed: {failure}\nIn this style it takes {}.", style.convention());
        };
        let is_accepted = share == 1.0;
        let is_the_answer = !answer.trim_ascii().is_empty() && words(output).eq(words(answer));
        if self.named_style.is_none() && !(is_accepted && is_the_answer) {
            if let Some(doubt) = self.doubt(input, output, answer, &reply)? {
                bail!(StyleNeeded(doubt));
            }
        }
        if is_accepted {
            return Ok(None);
        }
        let summary = match reply.ruling {
            Ruling::Points(score) | Ruling::Percent(score) => format!("the checker gives it a score of {score}"),
            Ruling::WrongFormat => "the checker finds the format wrong".into(),
            _ => "the checker rejects the output".into(),
        };
        let reason = format!("    {summary}{}", after_a_colon(&reply));
        Ok(Some(Fault { share, ..Fault::wrong_answer(reason) }))
    }

    /// Another way to read `reply`, if there is one.
    fn doubt(&self, input: Input, output: &[u8], answer: &[u8], reply: &Reply) -> Result<Option<String>> {
        let on_the_answer = self.ask(input, answer, answer)?;
        let accepts = |reply: &Reply| reply.ruling.share(on_the_answer.ruling) == Some(1.0);
        if accepts(reply) && !self.has_rejected_junk.load(Ordering::Relaxed) {
            if accepts(&self.ask(input, &junk_like(answer), answer)?) {
                return Ok(Some("it accepts junk".into()));
            }
            self.has_rejected_junk.store(true, Ordering::Relaxed);
        }
        // Only if it treats them alike may it have examined the answer in place of the output.
        if accepts(reply) != accepts(&on_the_answer) {
            return Ok(None);
        }
        let exchanged = self.ask(input, answer, output)?;
        let says_the_same = [&on_the_answer, &exchanged].iter().all(|other| first_words(other) == first_words(reply));
        Ok(if accepts(reply) != accepts(&exchanged) {
            Some("its verdict depends on whether OUTPUT or ANSWER comes first".into())
        } else if accepts(reply) && !(says_the_same && reply.run.new_files.is_empty()) {
            Some("it seems to print or save its verdict".into())
        } else if is_a_complaint(reply) && gist(reply) == gist(&on_the_answer) {
            // An interpreter ends with the status of a rejection when the checker itself is broken.
            Some(format!("it says this of the answer file too{}", after_a_colon(reply)))
        } else {
            None
        })
    }

    fn ask(&self, input: Input, output: &[u8], answer: &[u8]) -> Result<Reply> {
        let style = self.named_style.unwrap_or_default();
        style.ask(&self.launch, &self.flags, input, output, answer).context("the checker failed")
    }
}

/// The command up to its last source file or executable, and the rest.
fn split_flags<'a>(command: &'a str, here: &Path) -> (&'a str, &'a str) {
    let names_a_program = |text: &str| is_a_program(&here.join(text.trim_matches(['"', '\''])));
    let ends = command.match_indices(' ').map(|(end, _)| end).chain([command.len()]);
    let mut splits = ends.map(|end| command.split_at(end));
    let split = splits.rfind(|(start, _)| names_a_program(start) || start.rsplit(' ').take(1).any(names_a_program));
    split.unwrap_or((command, ""))
}

/// A number for each word of `answer`, on the same lines, so that a checker gets as far as weighing them.
fn junk_like(answer: &[u8]) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(1);
    let model = if answer.trim_ascii().is_empty() { b"word" } else { answer.trim_ascii_end() };
    let mut junk = String::new();
    for line in lines(model) {
        junk += &words(line).map(|_| random.i32(JUNK)).join(" ");
        junk.push('\n');
    }
    junk.into_bytes()
}

fn first_words(reply: &Reply) -> [Option<&[u8]>; 2] {
    [words(&reply.run.stdout).next(), words(&reply.run.stderr).next()]
}

fn is_a_complaint(reply: &Reply) -> bool {
    matches!(reply.ruling, Ruling::Wrong | Ruling::WrongFormat) && !reply.message.is_empty()
}

/// Its message, without the numbers that it may have read.
fn gist(reply: &Reply) -> String {
    reply.message.replace(|symbol: char| symbol.is_ascii_digit(), "")
}

fn after_a_colon(reply: &Reply) -> String {
    if reply.message.is_empty() {
        return String::new();
    }
    format!(":\n{}", excerpt(reply.message.as_bytes(), 5))
}

impl Display for StyleNeeded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the checker failed: {}", self.0)?;
        write!(f, "\nName its style with --checker-style, or checker-style in the manifest:")?;
        for style in <Style as clap::ValueEnum>::value_variants() {
            write!(f, "\n    {:7}  {}", format!("{style:?}").to_lowercase(), style.convention())?;
        }
        Ok(())
    }
}
