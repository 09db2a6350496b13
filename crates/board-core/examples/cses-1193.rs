//! Labyrinth (CSES 1193): a shortest route from A to B, spelled with the letters L, R, U and D.
//!
//! The input is `n m`, then n rows of m cells from `.#AB`. Any shortest route is right, so this problem has a checker.

use board_core::{Outcome, Piece, Scanner, Steps, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let map = input.map(size, ".#AB")?;
    let (start, goal) = (map.only("the start A", b'A')?, map.only("the goal B", b'B')?);
    match map.board(|cell| cell != b'#').route(&Piece::WAZIR, start, goal)? {
        Some(route) => writeln!(output, "YES\n{}\n{}", route.len() - 1, Steps::LRUD.spell(&route, "")?)?,
        None => writeln!(output, "NO")?,
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
