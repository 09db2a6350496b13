//! stored-starter: what is asked, and why the method answers it.

use board_core::{answer_or, Outcome, Piece, Scanner, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    // This solves a plain maze. Make it your problem: board-core's README has a call for each question.
    // Send every answer to `output`: a `println!` would overtake it.
    let size = input.rows_and_columns(1..=1000)?;
    let map = input.map(size, ".#AB")?;
    let start = map.only("the start", b'A')?;
    let goal = map.only("the goal", b'B')?;

    let board = map.board(|cell| cell != b'#');
    let moves = board.search(&Piece::WAZIR, start, goal)?;
    writeln!(output, "{}", answer_or(moves, -1))?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
