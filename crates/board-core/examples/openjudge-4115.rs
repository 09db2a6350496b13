//! 鸣人和佐助 (OpenJudge 4115): the fewest steps when at most t guarded squares may be entered, or -1.
//!
//! The input is `m n t`, then m rows of n cells: `*` is free, `#` guarded, `@` the start and `+` the goal.
//! A state is a square and the number of guards beaten so far.

use board_core::{answer_or, Outcome, Scanner, Search, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let chakra = input.number("the chakra t", 0..=u32::MAX)?;
    let map = input.map(size, "*#@+")?;
    let (start, goal) = (map.only("the start @", b'@')?, map.only("the goal +", b'+')?);

    // A straight route meets fewer guards than this.
    let chakra = chakra.min(size.width + size.height);
    let mut chase = Search::new((size, 0..=chakra), |(at, beaten), next| {
        for to in size.beside(at) {
            let beaten = beaten + u32::from(map[to] == b'#');
            if beaten <= chakra {
                next.step((to, beaten));
            }
        }
    });
    writeln!(output, "{}", answer_or(chase.cost([(start, 0)], |(at, _)| at == goal)?, -1))?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
