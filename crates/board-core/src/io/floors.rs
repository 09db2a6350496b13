//! Mazes with floors.

use super::error::{InputError, Outcome};
use super::map::Map;
use super::scanner::Scanner;
use crate::geometry::{Offset, Size, Square};
use crate::grid::Grid;
use crate::piece::Piece;
use std::ops::Index;

/// A floor, counted from 0, and a square on it.
type OnFloor = (u32, Square);

/// A 3D maze, from [`Scanner::floors`]. It is indexed by `(floor, square)`, which is a state of `(0..count, size)`.
///
/// ```
/// # use board_core::*;
/// let maze = Scanner::new("ab\ncd\n\nef\ngh".as_bytes()).floors(2, Size::rows_columns(2, 2), "a-h")?;
/// let [c] = maze.marks(b"c")?;
/// let beside_c: Vec<u8> = maze.beside(c).map(|to| maze[to]).collect();
/// assert_eq!(beside_c, b"adg");
/// # Outcome::Ok(())
/// ```
#[derive(Clone, Debug)]
pub struct Floors {
    /// The floors one below another. It is private, since a piece on it would walk from one floor's edge to the next.
    stacked: Map<u8>,
    count: u32,
    size: Size,
}

impl Scanner<'_> {
    /// Reads `count` floors of this size, each as a [`map`](Self::map) of these symbols.
    pub fn floors(&mut self, count: u32, size: Size, symbols: &str) -> Outcome<Floors> {
        let stacked = self.map(Size::rows_columns(count.saturating_mul(size.height), size.width), symbols)?;
        Ok(Floors { stacked, count, size })
    }
}

impl Floors {
    /// The one place that holds each of `cells`, as for [`Map::marks`].
    pub fn marks<const N: usize>(&self, cells: &[u8; N]) -> Result<[OnFloor; N], InputError> {
        Ok(self.stacked.marks(cells)?.map(|square| self.unstack(square)))
    }

    /// The places that hold `cell`, floor by floor.
    pub fn find_all(&self, cell: u8) -> impl Iterator<Item = OnFloor> + '_ {
        self.stacked.find_all(cell).map(move |square| self.unstack(square))
    }

    /// The fewest steps from `start` to `goal`, each to a place [`beside`](Self::beside) the last that is no `wall`.
    /// It is quicker than a [`Search`](crate::Search), which any other rule needs. O(volume).
    pub fn search(&self, wall: u8, start: OnFloor, goal: OnFloor) -> Outcome<Option<u32>> {
        if !self.has(start) || !self.has(goal) {
            return Err("a start or a goal is outside the floors".into());
        }
        // With a row of walls after each floor, the maze is a board, and a step to another floor is a long leap.
        let (width, rows) = (self.size.width as usize, self.size.height + 1);
        let mut cells = Vec::new();
        for floor in self.stacked.cells().chunks(self.size.area() as usize) {
            cells.extend_from_slice(floor);
            cells.resize(cells.len() + width, wall);
        }
        let grid = Grid::from_cells(Size::rows_columns(self.count * rows, self.size.width), cells);
        let (lines, symbols) = (self.stacked.lines.clone(), self.stacked.symbols.clone());
        let board = Map { grid, lines, symbols, cell_of: Some }.without(&[wall])?;

        let climber = Piece::WAZIR.union(&Piece::leaps([(0, rows.into()), (0, -i64::from(rows))]));
        let on_board = |(floor, at): OnFloor| Square::row_column(floor * rows + at.y, at.x);
        Ok(board.search(&climber, on_board(start), on_board(goal))?)
    }

    /// The places that share a face with this one: up to four on its floor, and one on each floor next to it.
    #[inline]
    pub fn beside(&self, (floor, at): OnFloor) -> impl Iterator<Item = OnFloor> {
        let (count, size) = (self.count, self.size);
        let [up, left, right, down] = Offset::SIDES.map(|side| (floor, at.nudged(side)));
        let around = [(floor.wrapping_sub(1), at), up, left, right, down, (floor.wrapping_add(1), at)];
        IntoIterator::into_iter(around).filter(move |&(floor, to)| floor < count && size.contains(to))
    }

    #[inline]
    fn has(&self, (floor, at): OnFloor) -> bool {
        floor < self.count && self.size.contains(at)
    }

    fn unstack(&self, square: Square) -> OnFloor {
        (square.y / self.size.height, Square::row_column(square.y % self.size.height, square.x))
    }
}

impl Index<OnFloor> for Floors {
    type Output = u8;

    #[inline]
    #[track_caller]
    fn index(&self, (floor, at): OnFloor) -> &u8 {
        assert!(self.has((floor, at)), "the place should be inside the floors");
        &self.stacked[Square::row_column(floor * self.size.height + at.y, at.x)]
    }
}
