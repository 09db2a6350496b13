//! Inputs for `cargo xtask stress chessboard-distance`, within the statement's limits.

use board_core::generator::{self, Picker};
use board_core::{Outcome, Size, Square, Writer};

fn generate(pick: &mut Picker, output: &mut Writer) -> Outcome {
    let name = |square: Square| format!("{}{}", char::from(b'a' + square.x as u8), square.y + 1);
    let pairs = pick.list(0..=20, |pick| pick.start_and_goal(Size::new(8, 8)));
    writeln!(output, "{}", pairs.len())?;
    for (from, to) in pairs {
        writeln!(output, "{} {}", name(from), name(to))?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    generator::run(generate)
}
