//! Inputs for `cargo xtask stress knight-moves`, within the statement's limits.

use board_core::generator::{self, Picker};
use board_core::{Outcome, Size, Writer};

fn generate(pick: &mut Picker, output: &mut Writer) -> Outcome {
    let side = pick.number(1..=300);
    let (start, goal) = pick.start_and_goal(Size::new(side, side));
    writeln!(output, "{side}\n{} {}\n{} {}", start.x, start.y, goal.x, goal.y)?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    generator::run(generate)
}
