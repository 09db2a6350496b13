//! Dungeon Master (POJ and OpenJudge 2251): the fewest steps from S to E through a maze with floors.
//!
//! Each maze is `L R C`, then L floors of R rows of C cells, where `#` is rock. The input ends with `0 0 0`.

use board_core::{Floors, Outcome, Scanner, Search, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    loop {
        let count = input.any_number("the number of floors")?;
        let floors = Floors::new(count, input.rows_and_columns(0..=u32::MAX)?);
        if count == 0 {
            return Ok(());
        }
        let map = input.map(floors.size(), ".#SE")?;
        let (start, exit) = (map.only("the start S", b'S')?, map.only("the exit E", b'E')?);

        let mut walk = Search::new(floors.size(), |at, next| {
            for to in floors.beside(at).filter(|&to| map[to] != b'#') {
                next.step(to);
            }
        });
        match walk.cost_reversible(start, exit)? {
            Some(minutes) => writeln!(output, "Escaped in {minutes} minute(s).")?,
            None => writeln!(output, "Trapped!")?,
        }
    }
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
