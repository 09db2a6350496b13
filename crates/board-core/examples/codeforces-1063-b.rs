//! Labyrinth (Codeforces 1063 B): how many squares can be reached with at most x moves left and y moves right.
//!
//! The input is `n m`, the start as row and column from 1, `x y`, then n rows of m cells, where `*` is a wall.
//! A square's column fixes the moves right less the moves left, so the fewest of one are the fewest of the other.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let size = input.read()?;
        let [start] = input.squares(size, One)?;
        let (lefts, rights) = input.read()?;
        let maze = input.map(size, ".*")?.without(b"*")?;
        let (left, others) = (Piece::leaps([(-1, 0)]), Piece::leaps([(1, 0), (0, -1), (0, 1)]));
        let is_allowed = |&(at, used): &(Square, u32)| used <= lefts && used + at.x - start.x <= rights;
        output.line(maze.paid_distances(&others, &left, start)?.iter().filter(is_allowed).count())
    })
}
