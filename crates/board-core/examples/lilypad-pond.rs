//! Lilypad Pond (USACO February 2007 Bronze, Luogu P2385): the fewest (a, b) leaps across a pond.
//!
//! The input is `M N a b`, then M rows of N cells: 1 is a pad, 3 the start and 4 the goal. Water (0) and rock (2)
//! cannot be landed on. The statement promises a route; without one this prints -1.
//!
//! The cells may break into lines anywhere, so they are read one by one and not with `map_of`.

use board_core::{answer_or, Board, Outcome, Piece, Scanner, Writer};

const PAD: u8 = 1;
const START: u8 = 3;
const GOAL: u8 = 4;

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let cow = Piece::leaper(input.number("the leap's a", 0..=u32::MAX)?, input.number("the leap's b", 0..=u32::MAX)?);

    let (mut start, mut goal) = (None, None);
    let pond = Board::try_from_fn(size, |square| -> Outcome<bool> {
        let cell = input.number("a cell", 0..=GOAL)?;
        match cell {
            START if start.is_none() => start = Some(square),
            GOAL if goal.is_none() => goal = Some(square),
            START | GOAL => return Err(input.error(format!("expected only one {cell}, found another")).into()),
            _ => {}
        }
        Ok(matches!(cell, PAD | START | GOAL))
    })?;
    let (start, goal) = start.zip(goal).ok_or_else(|| input.error("the pond needs a start (3) and a goal (4)"))?;

    writeln!(output, "{}", answer_or(pond.search(&cow, start, goal)?, -1))?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
