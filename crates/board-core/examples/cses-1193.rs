//! Labyrinth (CSES 1193): a shortest route from A to B, spelled with the letters L, R, U and D.
//!
//! The input is `n m`, then n rows of m cells from `.#AB`. Any shortest route is right, so this problem has a checker.

use board_core::{println, *};

fn main() -> ExitCode {
    run(|input, output| {
        let size = input.read()?;
        let map = input.map(size, ".#AB")?;
        let [start, goal] = map.marks(b"AB")?;
        let Some(route) = map.without(b"#")?.route(&Piece::WAZIR, start, goal)? else {
            return output.line("NO");
        };
        println!("YES\n{}", route.len() - 1);
        output.line(Steps::LRUD.spell(&route, "")?)
    })
}
