//! Inputs for `cargo xtask stress min-steps`, within the statement's limits.

use board_core::generator::{self, Picker};
use board_core::{Outcome, Size, Writer};

fn generate(pick: &mut Picker, output: &mut Writer) -> Outcome {
    for _ in 0..2 {
        let square = pick.square(Size::new(100, 100));
        writeln!(output, "{} {}", square.x + 1, square.y + 1)?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    generator::run(generate)
}
