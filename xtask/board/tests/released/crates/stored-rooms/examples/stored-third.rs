//! stored-third: a third of a number. It has no checker, so the manifest's tolerance decides.

use board_core::{Outcome, Scanner, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    writeln!(output, "{:.4}", f64::from(input.number("a number", 0..=100u32)?) / 3.0)?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run_with_files("rooms.in", "rooms.out", solve)
}
