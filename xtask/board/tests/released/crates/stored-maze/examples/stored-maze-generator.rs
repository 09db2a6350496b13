//! Inputs for `cargo xtask stress stored-maze`, drawn with every method of `Picker`.

use board_core::generator::{self, Picker};
use board_core::{Outcome, Size, Square, Writer};

fn maze(pick: &mut Picker) -> String {
    let size = Size::new(pick.number(1..=4), pick.number(1..=30));
    let (start, goal) = pick.start_and_goal(size);
    let pillar = pick.square(size);
    let mut text = format!("{} {}\n", size.width, size.height);
    text += &format!("{} {} {} {}\n", start.x + 1, start.y + 1, goal.x + 1, goal.y + 1);
    for x in 0..size.width {
        for y in 0..size.height {
            let is_wall = pick.one_in(6) || Square::new(x, y) == pillar;
            text.push(if is_wall { '#' } else { '.' });
        }
        text.push('\n');
    }
    text
}

fn generate(pick: &mut Picker, output: &mut Writer) -> Outcome {
    let mazes = pick.list(1..=3, maze);
    write!(output, "{}\n{}", mazes.len(), mazes.concat())?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    generator::run(generate)
}
