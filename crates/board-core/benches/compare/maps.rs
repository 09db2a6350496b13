//! The boards that are measured.

use board_core::{Board, Grid, Size, Square};

/// A square board, with a question about it.
pub struct Map {
    pub is_open: Grid<bool>,
    pub start: Square,
    pub goal: Square,
}

impl Map {
    /// Squares blocked at random, to be crossed from corner to corner.
    pub fn random(side: u32, percent_blocked: u8) -> Self {
        let mut random = fastrand::Rng::with_seed(2007);
        // The two corners are kept clear, or a few obstacles could end the search at once.
        let is_near_an_end = |at: Square| !(16..2 * side - 17).contains(&(at.x + at.y));
        let is_open =
            Grid::from_fn(Size::new(side, side), |at| random.u8(..100) >= percent_blocked || is_near_an_end(at));
        Self { is_open: is_open.unwrap(), start: Square::new(0, 0), goal: Square::new(side - 1, side - 1) }
    }

    /// Rows joined at alternate ends, with walls between them: one square wide for a piece that takes single steps.
    pub fn corridor(side: u32) -> Self {
        let mut path = Vec::new();
        for y in (0..side).step_by(2) {
            let along = |x: u32| if y % 4 == 0 { x } else { side - 1 - x };
            path.extend((0..side).map(|x| Square::new(along(x), y)));
            path.push(Square::new(along(side - 1), y + 1));
        }
        Self::of_path(side, path)
    }

    /// Zigzags of (2, 1) leaps joined at alternate ends, so that a knight has one way forward from each square.
    pub fn knight_corridor(side: u32) -> Self {
        let leaps = (side - 2) / 4 * 2;
        let mut path = Vec::new();
        for y in (0..side - 1).step_by(4) {
            let goes_right = y % 8 == 0;
            let along = |leap: u32| 1 + 2 * if goes_right { leap } else { leaps - leap };
            path.extend((0..=leaps).map(|leap| Square::new(along(leap), y + leap % 2)));
            path.push(Square::new(if goes_right { along(leaps) + 1 } else { along(leaps) - 1 }, y + 2));
        }
        Self::of_path(side, path)
    }

    fn of_path(side: u32, mut path: Vec<Square>) -> Self {
        let mut is_open = Grid::filled(Size::new(side, side), false).unwrap();
        path.retain(|&square| is_open.size().contains(square));
        for &square in &path {
            is_open[square] = true;
        }
        Self { is_open, start: path[0], goal: path[path.len() - 1] }
    }

    pub fn size(&self) -> Size {
        self.is_open.size()
    }

    /// 1 for a wall, and 0 for floor.
    pub fn walls(&self) -> Grid<u8> {
        self.is_open.map(|&is_open| u8::from(!is_open))
    }

    pub fn board(&self) -> Board {
        Board::from_grid(&self.is_open, |is_open| is_open)
    }
}
