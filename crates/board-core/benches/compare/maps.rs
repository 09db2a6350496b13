//! The boards that are measured, in a form that favours no contestant.

use board_core::{Board, BoardError, Size, Square};

/// A square board as a textbook stores it, with a question about it.
pub struct Map {
    pub side: i32,
    /// Row by row.
    pub blocked: Vec<bool>,
    pub start: (i32, i32),
    pub goal: (i32, i32),
}

impl Map {
    /// A fifth of the squares blocked at random, to be crossed from corner to corner.
    pub fn random(side: i32) -> Self {
        let mut random = fastrand::Rng::with_seed(2007);
        // The two corners are kept clear, or a few obstacles could end the search at once.
        let near_an_end = |index: i32| !(16..2 * side - 17).contains(&(index / side + index % side));
        let blocked = (0..side * side).map(|index| random.u8(..5) == 0 && !near_an_end(index)).collect();
        Self { side, blocked, start: (0, 0), goal: (side - 1, side - 1) }
    }

    /// Rows joined at alternate ends, with walls between them: one square wide for a piece that takes single steps.
    pub fn corridor(side: i32) -> Self {
        let rows = (0..side).step_by(2).flat_map(|y| {
            let along = move |x: i32| if y % 4 == 0 { x } else { side - 1 - x };
            (0..side).map(move |x| (along(x), y)).chain([(along(side - 1), y + 1)])
        });
        Self::of_path(side, rows)
    }

    /// Zigzags of (2, 1) leaps joined at alternate ends, so that a knight has one way forward from each square.
    pub fn knight_corridor(side: i32) -> Self {
        let leaps = (side - 2) / 4 * 2;
        let rows = (0..side - 1).step_by(4).flat_map(|y| {
            let along = move |leap: i32| 1 + 2 * if y % 8 == 0 { leap } else { leaps - leap };
            let turn = (along(leaps) + if y % 8 == 0 { 1 } else { -1 }, y + 2);
            (0..=leaps).map(move |leap| (along(leap), y + leap % 2)).chain([turn])
        });
        Self::of_path(side, rows)
    }

    fn of_path(side: i32, path: impl Iterator<Item = (i32, i32)>) -> Self {
        let path: Vec<_> = path.filter(|&(x, y)| x < side && y < side).collect();
        let mut blocked = vec![true; (side * side) as usize];
        for &(x, y) in &path {
            blocked[(y * side + x) as usize] = false;
        }
        Self { side, blocked, start: path[0], goal: path[path.len() - 1] }
    }

    pub fn is_open(&self, (x, y): (i32, i32)) -> bool {
        x >= 0 && y >= 0 && x < self.side && y < self.side && !self.blocked[(y * self.side + x) as usize]
    }

    /// The same board and squares in board-core's types.
    pub fn question(&self) -> (Board, Square, Square) {
        let size = Size::new(self.side as u32, self.side as u32);
        let board = Board::try_from_fn(size, |at| Ok::<_, BoardError>(self.is_open((at.x as i32, at.y as i32))));
        let square = |(x, y): (i32, i32)| Square::new(x as u32, y as u32);
        (board.expect("a measured board is small enough to store"), square(self.start), square(self.goal))
    }
}
