//! Accepts any route of the blank that sorts the tiles and is as short as the answer's.

use board_core::{checker, Grid, InputError, Offset, Outcome, Scanner, Size};

const UNSOLVABLE: &str = "unsolvable";

fn check(input: &mut Scanner, output: &mut Scanner, answer: &mut Scanner) -> Outcome {
    let size = Size::new(3, 3);
    let mut tiles = Grid::try_from_fn(size, |_| -> Outcome<char> { Ok(input.token("a tile", |t| t.parse().ok())?) })?;
    let mut blank = tiles.find_all('x').next().ok_or_else(|| input.error("expected a blank x"))?;
    let (shortest, route) = (stated_route(answer)?, stated_route(output)?);
    match (route == UNSOLVABLE, shortest == UNSOLVABLE) {
        (true, true) => return Ok(()),
        (true, false) => return Err("there is a route".into()),
        (false, true) => return Err("there is no route".into()),
        (false, false) => {}
    }
    for (number, letter) in (1..).zip(route.chars()) {
        let side = "ulrd".find(letter).ok_or_else(|| output.error("a step is u, d, l or r"))?;
        let to = size.step(blank, Offset::SIDES[side]).ok_or_else(|| format!("step {number} leaves the frame"))?;
        (tiles[blank], tiles[to]) = (tiles[to], 'x');
        blank = to;
    }
    if String::from_iter(tiles.cells()) != "12345678x" {
        return Err("the route does not sort the tiles".into());
    }
    if route.len() != shortest.len() {
        return Err(format!("the fewest steps are {}, not {}", shortest.len(), route.len()).into());
    }
    Ok(())
}

/// Tiles that are already sorted have an empty route.
fn stated_route(text: &mut Scanner) -> Result<String, InputError> {
    if text.is_at_end()? {
        return Ok(String::new());
    }
    text.token("a route", |route| Some(route.to_owned()))
}

fn main() -> std::process::ExitCode {
    checker::run(check)
}
