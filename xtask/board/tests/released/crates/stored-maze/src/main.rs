//! stored-maze: for each maze, a knight's fewest moves from its start to its goal, or -1.

use board_core::{Board, Origin, Outcome, Piece, Scanner, Size, Square, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    for _ in 0..input.number("the number of mazes", 1..=3)? {
        let rows = input.number("the number of rows", 1..=100)?;
        let columns = input.number("the number of columns", 1..=100)?;
        // The guide of that release let x be the row.
        let size = Size::new(rows, columns);
        let start = input.square("the start", size, Origin::One)?;
        let goal = input.square("the goal", size, Origin::One)?;

        let mut board = Board::open(size);
        let is_row = |row: &str| row.len() == columns as usize && row.chars().all(|cell| ".#".contains(cell));
        for x in 0..rows {
            let row = input.token("a full row of . and #", |row| is_row(row).then(|| row.to_owned()))?;
            for (y, _) in row.match_indices('#') {
                board.block(Square::new(x, y as u32))?;
            }
        }
        let moves = board.fewest_moves(&Piece::KNIGHT, start, goal)?;
        writeln!(output, "{}", moves.map_or(-1, i64::from))?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
