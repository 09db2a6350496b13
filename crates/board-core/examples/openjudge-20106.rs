//! 走山路 (OpenJudge 20106): the least effort between squares, where a step costs the difference in height.
//!
//! The input is `m n p`, m rows of n cells, each a height or `#`, then p pairs of squares as row and column from 0.
//! Each answer is a line, which is `NO` if there is no route or either end is `#`.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let (size, queries): (Size, u64) = input.read()?;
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
            let [start, goal] = input.squares(size, Zero)?;
            let effort = if heights[goal].is_some() { hike.cost([start], |at| at == goal)? } else { None };
            output.answer(effort, "NO")?;
        }
        Ok(())
    })
}
