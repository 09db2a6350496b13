//! Accepts any route from A to B that is as short as the answer's.

use board_core::{checker, InputError, Outcome, Scanner, Steps};

fn check(input: &mut Scanner, output: &mut Scanner, answer: &mut Scanner) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let map = input.map(size, ".#AB")?;
    let (mut at, goal) = (map.only("the start A", b'A')?, map.only("the goal B", b'B')?);
    let length = match (stated_length(output)?, stated_length(answer)?) {
        (None, None) => return Ok(()),
        (None, Some(_)) => return Err("there is a route".into()),
        (Some(_), None) => return Err("there is no route".into()),
        (Some(length), Some(least)) if length == least => length,
        (Some(length), Some(least)) => return Err(format!("the fewest steps are {least}, not {length}").into()),
    };
    let route = output.token(format!("{length} letters"), |route| (route.len() == length).then(|| route.to_owned()))?;
    for (number, letter) in (1..).zip(route.chars()) {
        let step = Steps::LRUD.offset(&letter.to_string()).ok_or_else(|| output.error("a step is L, R, U or D"))?;
        at = size.step(at, step).filter(|&to| map[to] != b'#').ok_or_else(|| format!("step {number} is blocked"))?;
    }
    if at != goal {
        return Err("the route does not end at B".into());
    }
    Ok(())
}

fn stated_length(text: &mut Scanner) -> Result<Option<usize>, InputError> {
    let has_route = text.token("YES or NO", |word| matches!(word, "YES" | "NO").then_some(word == "YES"))?;
    if !has_route {
        return Ok(None);
    }
    text.number("the number of steps", 0..=usize::MAX).map(Some)
}

fn main() -> std::process::ExitCode {
    checker::run(check)
}
