//! Counting Rooms (CSES 1192): the number of connected regions of floor.
//!
//! The input is `n m`, then n rows of m cells: `.` is floor and `#` is wall.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let size = input.read()?;
        let floor = input.map(size, ".#")?.without(b"#")?;
        output.line(floor.regions(&Piece::WAZIR)?.count())
    })
}
