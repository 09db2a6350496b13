//! Accepts a close mean, and any route to B that is as short as the answer's.

use board_core::{checker, Outcome, Scanner, Steps};

fn check(input: &mut Scanner, output: &mut Scanner, answer: &mut Scanner) -> Outcome {
    let size = input.rows_and_columns(1..=1000)?;
    let map = input.map(size, ".#AB")?;
    let mean = |text: &mut Scanner| text.token("the mean", |mean| mean.parse::<f64>().ok());
    if (mean(output)? - mean(answer)?).abs() > 1e-3 {
        return Err("the mean is wrong".into());
    }
    let (route, shortest) = (output.line("the route")?, answer.line("the route")?);
    if route == shortest {
        return Ok(());
    }
    let mut at = map.only("the start", b'A')?;
    for letter in route.chars() {
        let offset = Steps::LRUD.offset(&letter.to_string()).ok_or_else(|| output.error("that is no step"))?;
        at = size.step(at, offset).filter(|&to| map[to] != b'#').ok_or("the route meets a wall")?;
    }
    if map[at] != b'B' || route.len() != shortest.len() {
        return Err(format!("{route} is not a shortest route").into());
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    checker::run(check)
}
