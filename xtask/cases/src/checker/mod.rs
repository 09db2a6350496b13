//! A program that decides whether an output is right. Its word counts only as far as it has been seen to work.

pub mod style;

use anyhow::{anyhow, Context, Error, Result};
use board_run::process::{Ending, Input};
use board_run::runnable::Runnable;
use board_run::text::{excerpt, lines, visible};
use itertools::Itertools;
use std::cell::Cell;
use std::ops::Range;
use style::{Reply, Ruling, Style};

/// Wrong for any problem. Junk is made of numbers, because a careless checker loops or crashes on anything else.
const JUNK: Range<i32> = -999_999_999..-900_000_000;
const IN_ANOTHER_ORDER: &str = "it examines the answer in place of the output";
const FULL_POINTS: f64 = 1.0;
const FULL_PERCENT: f64 = 100.0;

pub struct Checker {
    /// Safe to print.
    pub name: String,
    runnable: Runnable,
    style: Style,
    has_rejected_junk: Cell<bool>,
    /// Whether an answer file is a valid output. It is known once the checker has accepted something.
    are_answers_valid: Cell<Option<bool>>,
}

/// The jury's side of a case.
#[derive(Clone, Copy)]
struct Jury<'a> {
    input: Input<'a>,
    answer: &'a [u8],
}

impl Checker {
    pub fn new(name: &str, runnable: Runnable, style: Style) -> Self {
        Self {
            name: visible(name),
            runnable,
            style,
            has_rejected_junk: Cell::new(false),
            are_answers_valid: Cell::new(None),
        }
    }

    /// Whether it has been seen to say no, on this case or before. A sound one may take any junk for an answer of `NO`.
    pub fn try_out(&self, input: Input, answer: &[u8]) -> Result<bool> {
        let jury = Jury { input, answer };
        if !self.has_rejected_junk.get() && self.rejects_junk(jury)? {
            self.try_the_order(jury)?;
            self.has_rejected_junk.set(true);
        }
        Ok(self.has_rejected_junk.get())
    }

    /// The error for one that has not been seen to say no.
    pub fn distrust(&self) -> Error {
        self.misfit("it accepts junk".into())
    }

    /// Why the output is wrong, if it is. The checker's own failure is an error.
    pub fn objection(&self, input: Input, output: &[u8], answer: &[u8]) -> Result<Option<String>> {
        let is_trusted = self.try_out(input, answer)?;
        // The answer itself is right without its word.
        if !is_trusted && !words(output).eq(words(answer)) {
            return Err(self.distrust());
        }
        let jury = Jury { input, answer };
        let reply = self.ask(jury, output)?;
        if self.accepts(jury, &reply)? {
            // It may treat each kind of answer in another way, so one case says nothing of the next.
            if output != answer {
                self.try_the_order(jury)?;
            }
            self.check_for_a_printed_verdict(jury, &reply)?;
            self.note_accepted(jury)?;
            return Ok(None);
        }
        let summary = match reply.ruling {
            Ruling::Failed => return Err(self.failure(&reply)),
            Ruling::Points(score) | Ruling::Percent(score) => format!("the checker gives it a score of {score}"),
            Ruling::WrongFormat => "the checker finds the format wrong".into(),
            Ruling::Wrong | Ruling::Right => "the checker rejects the output".into(),
        };
        let mut reason = format!("    {summary}{}", after_a_colon(&reply));
        if matches!(reply.ruling, Ruling::Wrong | Ruling::WrongFormat) && !self.accepts_the_answer(jury, &reply)? {
            let exchanged = self.ask(Jury { input, answer: output }, answer)?;
            if exchanged.ruling == Ruling::Right {
                return Err(self.misfit(IN_ANOTHER_ORDER.into()));
            }
            reason += "\n    It does not accept the answer file as an output either.";
        }
        Ok(Some(reason))
    }

    fn ask(&self, jury: Jury, output: &[u8]) -> Result<Reply> {
        self.style.ask(&self.runnable.launch, jury.input, output, jury.answer).context("the checker failed")
    }

    /// Full marks are what the answer scores. If it is no valid output, they are 1 point or 100 per cent.
    fn accepts(&self, jury: Jury, reply: &Reply) -> Result<bool> {
        if !matches!(reply.ruling, Ruling::Points(_) | Ruling::Percent(_)) {
            return Ok(reply.ruling == Ruling::Right);
        }
        Ok(match (reply.ruling, self.ask(jury, jury.answer)?.ruling) {
            (Ruling::Points(points), Ruling::Points(best)) if best >= FULL_POINTS => points >= best,
            (Ruling::Percent(percent), Ruling::Percent(best)) if best >= FULL_PERCENT => percent >= best,
            // It has another way to say that an output is right, and 1 point may be 1 of 100.
            (Ruling::Points(_), Ruling::Right) => false,
            (ruling, _) => ruling == Ruling::Points(FULL_POINTS) || ruling == Ruling::Percent(FULL_PERCENT),
        })
    }

    fn rejects_junk(&self, jury: Jury) -> Result<bool> {
        let mut reply = self.ask(jury, &junk_like(jury.answer))?;
        if reply.ruling == Ruling::Failed && matches!(reply.run.ending, Ending::Exited(_)) {
            // It may have used a number as an index.
            reply = self.ask(jury, b"")?;
        }
        if reply.ruling == Ruling::Failed {
            return Err(self.failure(&reply));
        }
        Ok(!self.accepts(jury, &reply)?)
    }

    /// One that takes the output for the answer rejects junk too, if it compares the first numbers. But it lets the
    /// output's last word be anything, and not the answer's.
    fn try_the_order(&self, jury: Jury) -> Result<()> {
        let answer = jury.answer.trim_ascii();
        let last_word = answer.iter().rposition(u8::is_ascii_whitespace).map_or(0, |blank| blank + 1);
        // Of an answer that is a route, it may take only the length.
        for junk in [junk_like(b""), vec![b'z'; answer.len() - last_word]] {
            let spoiled = [&answer[..last_word], &junk].concat();
            let takes_a_spoiled_output = self.ask(jury, &spoiled)?.ruling == Ruling::Right;
            if takes_a_spoiled_output
                && self.ask(Jury { answer: &spoiled, ..jury }, jury.answer)?.ruling != Ruling::Right
            {
                return Err(self.misfit(IN_ANOTHER_ORDER.into()));
            }
        }
        Ok(())
    }

    /// One that prints its verdict may have seemed to reject junk only because that made it crash.
    fn check_for_a_printed_verdict(&self, jury: Jury, acceptance: &Reply) -> Result<()> {
        let Some(printed) = words(&acceptance.run.stdout).next() else { return Ok(()) };
        let model = self.ask(jury, jury.answer)?;
        let expected = words(&model.run.stdout).next();
        match expected {
            Some(expected) if model.ruling == Ruling::Right && expected != printed => {
                let (printed, expected) = (visible(printed), visible(expected));
                let fault = format!("it seems to print its verdict: {printed} here, and {expected} for the answer");
                Err(self.misfit(fault))
            }
            _ => Ok(()),
        }
    }

    fn note_accepted(&self, jury: Jury) -> Result<()> {
        if self.are_answers_valid.get().is_none() {
            let model = self.ask(jury, jury.answer)?;
            self.are_answers_valid.set(Some(self.accepts(jury, &model)?));
        }
        Ok(())
    }

    /// An interpreter exits with the status of a rejection when the checker itself is broken. It then says the same of
    /// the answer, and that is an error. A sound checker may reject the answer too, if that is only a hint for it.
    fn accepts_the_answer(&self, jury: Jury, rejection: &Reply) -> Result<bool> {
        let model = self.ask(jury, jury.answer)?;
        if self.accepts(jury, &model)? {
            return Ok(true);
        }
        let answers_are_hints = self.are_answers_valid.get() == Some(false);
        if !answers_are_hints && !self.is_deliberate(rejection) && gist(rejection) == gist(&model) {
            let complaint = rejection.run.describe_ending();
            let waiver = "If the answer file is only a hint for it, start its rejections with the word \"wrong\".";
            return Err(anyhow!("the checker failed: it says this of the answer file too\n{complaint}\n{waiver}"));
        }
        Ok(false)
    }

    /// No interpreter fails in silence, with Kattis's status, or with testlib's "wrong answer".
    fn is_deliberate(&self, rejection: &Reply) -> bool {
        let message = rejection.message.to_lowercase();
        message.is_empty() || self.style == Style::Kattis || message.starts_with("wrong")
    }

    fn failure(&self, reply: &Reply) -> Error {
        self.misfit(format!("there is no verdict\n{}", reply.run.describe_ending()))
    }

    fn misfit(&self, fault: String) -> Error {
        anyhow!("the checker failed: {fault}\n{}", self.style.expectation())
    }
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

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

fn after_a_colon(reply: &Reply) -> String {
    if reply.message.is_empty() {
        return String::new();
    }
    format!(":\n{}", excerpt(reply.message.as_bytes(), 5))
}

/// The last line of its message, without the numbers that it may have read.
fn gist(reply: &Reply) -> String {
    reply.message.lines().last().unwrap_or_default().replace(|symbol: char| symbol.is_ascii_digit(), "")
}
