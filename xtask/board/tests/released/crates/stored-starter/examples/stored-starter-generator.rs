//! Random inputs for `cargo-board stress stored-starter`. The docs of `Picker` list what `pick` can make.

use board_core::generator::{self, Picker};
use board_core::{Outcome, Size, Writer};

fn generate(pick: &mut Picker, output: &mut Writer) -> Outcome {
    // This makes a plain maze. Make it your problem's input. Take all randomness from `pick`, so that it can shrink.
    let size = Size::rows_columns(pick.number(1..=12), pick.number(2..=12));
    let map = pick.map(size, ".#", "AB")?;
    writeln!(output, "{}", size.rows_first(" "))?;
    write!(output, "{}", map.text())?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    generator::run(generate)
}
