//! Lilypad Pond (USACO February 2007 Bronze, Luogu P2385): the fewest (a, b) leaps across a pond.
//!
//! The input is `M N a b`, then M rows of N cells: 1 is a pad, 3 the start and 4 the goal. Water (0) and rock (2)
//! cannot be landed on. The statement promises a route; without one this prints -1.

use board_core::{Board, Outcome, Piece, Scanner, Size, Writer};

const START: u8 = 3;
const GOAL: u8 = 4;

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let rows = input.number("the number of rows", 1..=u32::MAX)?;
    let columns = input.number("the number of columns", 1..=u32::MAX)?;
    let cow = Piece::leaper(input.number("the leap's a", 0..=u32::MAX)?, input.number("the leap's b", 0..=u32::MAX)?);

    let (mut start, mut goal) = (None, None);
    let pond = Board::try_from_fn(Size::new(columns, rows), |square| -> Outcome<bool> {
        let cell = input.number("a cell", 0..=GOAL)?;
        if cell >= START && (if cell == START { &mut start } else { &mut goal }).replace(square).is_some() {
            return Err(format!("row {} has a second {cell}; a pond has one start and one goal", square.y + 1).into());
        }
        Ok((cell != 0) & (cell != 2))
    })?;
    let (start, goal) = start.zip(goal).ok_or("the pond needs a start (3) and a goal (4)")?;

    writeln!(output, "{}", pond.search(&cow, start, goal)?.map_or(-1, i64::from))?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
