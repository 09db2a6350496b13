//! Eight (POJ 1077): a shortest route of the blank that sorts the eight puzzle, as `udlr`, or `unsolvable`.
//!
//! The input is the nine tiles, row by row: 1 to 8, and `x` for the blank.

use board_core::*;

const SIZE: Size = Size::new(3, 3);
const SORTED: [char; 9] = ['1', '2', '3', '4', '5', '6', '7', '8', 'x'];

fn main() -> ExitCode {
    run(|input, output| {
        let tiles: [char; 9] = input.read()?;
        if let Some(missing) = SORTED.iter().find(|tile| !tiles.contains(tile)) {
            return Err(input.error(format!("the tile {missing} is missing")).into());
        }
        let blank = SIZE.square_at(tiles.iter().take_while(|&&tile| tile != 'x').count());

        let mut puzzle = Search::new(Hashed::new(), |(blank, tiles), next| {
            next.steps(SIZE.beside(blank).map(|to| (to, SIZE.swapped(tiles, blank, to))));
        });
        let Some(route) = puzzle.route_reversible((blank, tiles), (SIZE.last_square(), SORTED))? else {
            return output.line("unsolvable");
        };
        let blanks: Vec<_> = route.iter().map(|&(blank, _)| blank).collect();
        output.line(Steps::LRUD.spell(&blanks, "")?.to_lowercase())
    })
}
