//! A board without edges.

mod span;

use crate::board::Board;
use crate::error::BoardError;
use crate::geometry::{Offset, Size, Square};
use crate::moves::{longest_step, Move};
use crate::piece::Piece;
use span::{cone_of, is_in_lattice};
use std::borrow::Borrow;

/// A square of a [`Plane`]. Either coordinate can be negative. [`Scanner::read`](crate::Scanner::read) takes it as `x y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: i64,
    /// The row.
    pub y: i64,
}

impl Point {
    /// Column 0 of row 0.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point in column `x` of row `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }
}

/// A board without edges, on which all but a few squares are open.
///
/// ```
/// # use board_core::{Piece, Plane, Point};
/// let plane = Plane::without([Point::new(-1, 0)]);
/// assert_eq!(plane.search(&Piece::WAZIR, Point::ORIGIN, Point::new(-2, 0))?, Some(4));
/// assert_eq!(plane.search(&Piece::FERZ, Point::ORIGIN, Point::new(0, 1))?, None);
/// # Ok::<(), board_core::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plane {
    walls: Vec<Point>,
}

impl Plane {
    /// The plane on which only `walls` are blocked.
    pub fn without(walls: impl IntoIterator<Item = impl Borrow<Point>>) -> Self {
        Self { walls: walls.into_iter().map(|wall| *wall.borrow()).collect() }
    }

    /// The fewest moves of `piece` from `start` to `goal`, or `None` if it cannot get there or either is a wall.
    ///
    /// It searches a window around the two, and widens it until no route outside could change the answer.
    ///
    /// # Errors
    /// [`BoardError::Refused`] if that takes over 10^8 squares: where the two are thousands of squares apart, or the piece
    /// has a ride without a limit and is no rook.
    pub fn search(&self, piece: &Piece, start: Point, goal: Point) -> Result<Option<u32>, BoardError> {
        let gap = Offset::new(goal.x.saturating_sub(start.x), goal.y.saturating_sub(start.y));
        if gap.length().max(longest_step(piece.moves())) > Size::MAX_STORED_AREA {
            return Err(too_wide());
        }
        if !is_in_lattice(piece.moves(), gap) || self.walls.contains(&start) || self.walls.contains(&goal) {
            return Ok(None);
        }
        let from_start = |wall: &Point| Offset::new(wall.x.saturating_sub(start.x), wall.y.saturating_sub(start.y));
        let walls: Vec<Offset> = self.walls.iter().map(from_start).collect();
        // A rook gains nothing by going more than one line past the last wall.
        let is_rook = piece.moves().iter().all(|way| way.offset.dx.abs() + way.offset.dy.abs() == 1 && !way.has_legs());
        let past_the_walls = walls.iter().map(|wall| wall.length()).max().unwrap_or(0);

        let mut margin = 8;
        loop {
            let window = Window::new(&walls, gap, margin)?;
            let moves = window.board.search(piece, window.start, window.goal)?;
            let enough = match moves {
                _ if is_rook && margin > past_the_walls => margin,
                Some(moves) if is_rook => furthest_detour(piece, gap, moves).min(past_the_walls.saturating_add(1)),
                Some(moves) => furthest_detour(piece, gap, moves),
                None if window.has_a_way_round(piece)? => 2 * margin,
                None => margin,
            };
            if enough <= margin {
                return Ok(moves);
            }
            margin = enough;
        }
    }
}

fn too_wide() -> BoardError {
    BoardError::Refused("a sure answer on this plane takes a search of over 10^8 squares".into())
}

/// How far beyond the rectangle of its two ends a route of so many `moves` can go, or be hobbled from.
fn furthest_detour(piece: &Piece, gap: Offset, moves: u32) -> u64 {
    let speed = piece.moves().iter().map(|way| way.offset.length() * u64::from(way.range)).max().unwrap_or(0);
    let longest_leg = piece.moves().iter().flat_map(Move::legs).map(Offset::length).max().unwrap_or(0);
    let to_spare = speed.saturating_mul(moves.into()) - gap.dx.unsigned_abs().min(gap.dy.unsigned_abs());
    (to_spare / 2).saturating_add(longest_leg)
}

/// The rectangle of a start and a goal, with a margin on each side.
struct Window {
    board: Board,
    start: Square,
    goal: Square,
}

impl Window {
    /// The `walls` and the `goal` are given from the start.
    fn new(walls: &[Offset], goal: Offset, margin: u64) -> Result<Self, BoardError> {
        let margin = margin.min(Size::MAX_STORED_AREA) as u32;
        let side = |gap: i64| gap.unsigned_abs() as u32 + 1 + 2 * margin;
        let size = Size::new(side(goal.dx), side(goal.dy));
        if size.area() > Size::MAX_STORED_AREA {
            return Err(too_wide());
        }
        let start = Square::new(margin + (-goal.dx).max(0) as u32, margin + (-goal.dy).max(0) as u32);
        let mut board = Board::open(size);
        for wall in walls.iter().filter_map(|&wall| size.step(start, wall)) {
            board.block(wall)?;
        }
        Ok(Self { board, start, goal: start + goal })
    }

    /// Whether a route might leave the window after its start, and come back into it before its goal.
    fn has_a_way_round(&self, piece: &Piece) -> Result<bool, BoardError> {
        Ok(self.has_an_exit(piece, self.start, self.goal)?
            && self.has_an_exit(&piece.reversed(), self.goal, self.start)?)
    }

    /// Whether `piece` can leave by a step after which `to` is still in a direction that it can go.
    fn has_an_exit(&self, piece: &Piece, from: Square, to: Square) -> Result<bool, BoardError> {
        let can_go = cone_of(piece.moves());
        let is_exit = |at: Square, step: Offset| {
            let Offset { dx, dy } = to - at;
            self.board.size().step(at, step).is_none() && can_go(Offset::new(dx - step.dx, dy - step.dy))
        };
        Ok(self.board.nearest(piece, from, |at| piece.moves().iter().any(|way| is_exit(at, way.offset)))?.is_some())
    }
}
