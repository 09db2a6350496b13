//! 鸣人和佐助 (OpenJudge 4115): the fewest steps when at most t guarded squares may be entered, or -1.
//!
//! The input is `m n t`, then m rows of n cells: `*` is free, `#` guarded, `@` the start and `+` the goal.
//! A layer is the number of guards beaten so far.

use board_core::{answer_or, Outcome, Piece, Scanner, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let chakra = input.number("the chakra t", 0..=u32::MAX)?;
    let map = input.map(size, "*#@+")?;
    let (start, goal) = (map.only("the start @", b'@')?, map.only("the goal +", b'+')?);

    // A straight route meets fewer guards than this.
    let chakra = chakra.min(size.width + size.height);
    let chase = map.layers(&Piece::WAZIR, 0..=chakra, |beaten, cell| Some((beaten + u32::from(cell == b'#'), 1)))?;
    writeln!(output, "{}", answer_or(chase.cost(start, goal)?, -1))?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
