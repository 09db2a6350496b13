use super::Rejection::{CheckerFailed, WrongAnswer, WrongFormat};
use super::*;
use crate::geometry::Size;

/// Why `check` rejects the output, if it does.
fn rejection(output: &str, answer: &str, check: fn(&mut Scanner, &mut Scanner) -> Outcome) -> Option<Rejection> {
    let scanners = ["", output, answer].map(|text| Scanner::new(text.as_bytes()));
    judge(|_, output, answer| check(output, answer), scanners).err().map(|(rejection, _)| rejection)
}

fn same(found: u8, expected: u8) -> Outcome {
    if found != expected {
        return Err("they differ".into());
    }
    Ok(())
}

#[test]
fn a_scanner_blames_the_author_of_its_text() {
    let table = [
        ("7", "7", None),
        ("8", "7", Some(WrongAnswer)),
        ("x", "7", Some(WrongFormat)),
        ("7 7", "7", Some(WrongFormat)),
        ("7", "x", Some(CheckerFailed)),
    ];
    for (output, answer, expected) in table {
        let found = rejection(output, answer, |output, answer| same(output.any_number("n")?, answer.any_number("n")?));
        assert_eq!(found, expected, "{output} against {answer}");
    }
}

#[test]
fn an_error_that_the_output_cannot_have_caused_is_the_checkers() {
    let checks: [fn(&mut Scanner, &mut Scanner) -> Outcome; 4] = [
        |output, answer| same(answer.line("n")?.parse()?, output.line("n")?.parse()?),
        |output, answer| same(output.any_number("n")?, answer.line("n")?.parse()?),
        |output, answer| same(*answer.line("n")?.as_bytes().get(1).ok_or("too short")?, output.any_number("n")?),
        |output, _| same(output.line("n")?.parse()?, std::fs::read("no such table")?[0]),
    ];
    for (index, check) in checks.into_iter().enumerate() {
        assert_eq!(rejection("7", "x", check), Some(CheckerFailed), "check {index}");
    }
}

#[test]
fn any_error_that_the_output_may_have_caused_is_a_wrong_answer() {
    let checks: [fn(&mut Scanner, &mut Scanner) -> Outcome; 6] = [
        |output, answer| {
            let (found, expected) = (output.line("n")?, answer.line("n")?);
            same(found.parse()?, expected.parse()?)
        },
        |output, _| same(output.token("n", |token| Some(token.to_owned()))?.parse()?, 7),
        |output, _| same(output.map(Size::new(3, 1), "0-9")?.text().trim().parse()?, 7),
        |output, _| same(output.any_number::<u32>("n")?.try_into()?, 7),
        |output, _| same(u8::from(output.is_at_end()?), 1),
        |output, _| Err(io::Error::other(output.line("n")?).into()),
    ];
    for (index, check) in checks.into_iter().enumerate() {
        assert_eq!(rejection("300", "7", check), Some(WrongAnswer), "check {index}");
    }
    let is_empty = rejection("", "7", |output, _| same(u8::from(output.is_at_end()?), 0));
    assert_eq!(is_empty, Some(WrongAnswer));
}
