//! Eight (POJ 1077): a shortest route of the blank that sorts the eight puzzle, as `udlr`, or `unsolvable`.
//!
//! The input is the nine tiles, row by row: 1 to 8, and `x` for the blank.

use board_core::{Hashed, Outcome, Scanner, Search, Size, Steps, Writer};

const SIZE: Size = Size::new(3, 3);
const SORTED: [char; 9] = ['1', '2', '3', '4', '5', '6', '7', '8', 'x'];

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let mut tiles = [' '; 9];
    for place in 0..tiles.len() {
        let is_unused = |tile: &char| SORTED.contains(tile) && !tiles.contains(tile);
        tiles[place] = input.token("an unused tile (1 to 8, or x)", |text| text.parse().ok().filter(is_unused))?;
    }
    let blank = SIZE.square_at(tiles.iter().position(|&tile| tile == 'x').expect("nine tiles are all of them"));

    let mut puzzle = Search::new(Hashed::new(), |(blank, tiles), next| {
        for to in SIZE.beside(blank) {
            next.step((to, SIZE.swapped(tiles, blank, to)));
        }
    });
    let Some(route) = puzzle.route_reversible((blank, tiles), (SIZE.last_square(), SORTED))? else {
        return Ok(writeln!(output, "unsolvable")?);
    };
    let blanks: Vec<_> = route.iter().map(|&(blank, _)| blank).collect();
    writeln!(output, "{}", Steps::LRUD.spell(&blanks, "")?.to_lowercase())?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
