//! stored-rooms: the mean size of a map's rooms, then any shortest route from A to B, or NO.

use board_core::{Outcome, Piece, Scanner, Steps, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=1000)?;
    let map = input.map(size, ".#AB")?;
    let (start, goal) = (map.only("the start", b'A')?, map.only("the goal", b'B')?);
    let board = map.board(|cell| cell != b'#');
    let rooms = board.regions(&Piece::WAZIR)?;
    let floor: u32 = rooms.sizes().iter().sum();
    writeln!(output, "{:.4}", f64::from(floor) / rooms.count() as f64)?;
    match board.first_route(Steps::LRUD.moves(), start, goal)? {
        Some(route) => writeln!(output, "{}", Steps::LRUD.spell(&route, "")?)?,
        None => writeln!(output, "NO")?,
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run_with_files("rooms.in", "rooms.out", solve)
}
