//! Small labyrinths for `cargo xtask stress cses-1193`.

use board_core::generator::{self, Picker};
use board_core::{Outcome, Size, Writer};

fn generate(pick: &mut Picker, output: &mut Writer) -> Outcome {
    let rows = pick.number(1..=20);
    // A and B need two squares.
    let fewest_columns = if rows == 1 { 2 } else { 1 };
    let size = Size::rows_columns(rows, pick.number(fewest_columns..=20));
    write!(output, "{}\n{}", size.rows_first(" "), pick.map(size, ".#", "AB")?.text())?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    generator::run(generate)
}
