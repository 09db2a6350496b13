//! 走山路 (OpenJudge 20106): the least effort between squares, where a step costs the difference in height.
//!
//! The input is `m n p`, m rows of n cells, each a height or `#`, then p pairs of squares as row and column from 0.
//! Each answer is a line, which is `NO` if there is no route or either end is `#`.

use board_core::{answer_or, Origin, Outcome, Scanner, Search, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let queries = input.number("the number of queries", 0..=u64::MAX)?;
    let parse = |cell: &str| if cell == "#" { Some(None) } else { cell.parse::<i32>().ok().map(Some) };
    let heights = input.map_of(size, |input| input.token("a height or #", parse))?;

    let mut hike = Search::new(size, |at, next| {
        for to in size.beside(at) {
            if let (Some(here), Some(there)) = (heights[at], heights[to]) {
                next.pay(to, here.abs_diff(there));
            }
        }
    });
    for _ in 0..queries {
        let start = input.row_and_column("the start", size, Origin::Zero)?;
        let goal = input.row_and_column("the goal", size, Origin::Zero)?;
        let effort = if heights[goal].is_some() { hike.cost([start], |at| at == goal)? } else { None };
        writeln!(output, "{}", answer_or(effort, "NO"))?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
