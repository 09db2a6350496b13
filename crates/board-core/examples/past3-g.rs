//! Gold General (AtCoder, third PAST, G): the fewest moves from (0, 0) on a board without edges, or -1.
//!
//! The input is `n`, the goal as `x y`, then n rocks likewise. The piece steps to a side, or by (1, 1) or (-1, 1).

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let (count, goal) = input.read()?;
        let rocks = input.list::<Point>(count)?;
        let gold = Piece::WAZIR.union(&Piece::leaps([(1, 1), (-1, 1)]));
        output.answer(Plane::without(rocks).search(&gold, Point::ORIGIN, goal)?, -1)
    })
}
