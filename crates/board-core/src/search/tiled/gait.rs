//! The choice of how a piece moves from a wide frontier.

use super::frontier::Frontier;
use super::layout::Layout;
use super::ride::Rider;
use super::spread::Spreader;
use super::walk::Walker;
use super::wave::Wave;
use crate::geometry::Size;
use crate::piece::Move;
use crate::tiles::set::SquareSet;
use crate::tiles::shape::Shape;

/// After longer leaps, the squares of a frontier are mostly alone in their tiles.
const LONGEST_SHARED_LEAP: u64 = 20;

pub(super) enum Gait {
    Spread(Spreader),
    Ride(Rider),
    Walk(Walker),
}

impl Gait {
    /// The tiles on which `moves` alone are quickest.
    pub fn best_shape(moves: &[Move], size: Size) -> Shape {
        // A leap that skips a tile lands in four square tiles, but in only two rows.
        let skips_a_tile = (8..=LONGEST_SHARED_LEAP).contains(&longest_step(moves));
        let fills_rows = size.width >= Shape::ROW.width() && !Shape::is_thin(size);
        if skips_a_tile && fills_rows && moves.iter().all(Move::is_plain_leap) {
            return Shape::ROW;
        }
        Shape::fitting(size)
    }

    /// The quickest gait that can make `moves`.
    pub fn choose(moves: &[Move], size: Size, layout: Layout) -> Self {
        // One pass makes all the leaps, but only short and symmetric ones.
        if let Some(spreader) = Spreader::new(moves, layout.shape) {
            return Self::Spread(spreader);
        }
        // A tile with one square in it only adds work. Long leaps and thin boards have many such.
        let is_scattered = longest_step(moves) > LONGEST_SHARED_LEAP || Shape::is_thin(size);
        if is_scattered && moves.iter().all(Move::is_plain_leap) {
            return Self::Walk(Walker::new(moves, layout));
        }
        // A pass for each offset makes any move.
        Self::Ride(Rider::new(moves, layout))
    }

    /// Makes one move, and replaces `frontier` with what it reaches.
    #[inline]
    pub fn make_move(&mut self, wave: &mut Wave, frontier: &mut Frontier, blocked: &SquareSet) {
        match self {
            Self::Spread(spreader) => spreader.make_move(wave, frontier),
            Self::Ride(rider) => rider.make_move(wave, frontier, blocked),
            Self::Walk(walker) => walker.make_move(wave, frontier),
        }
    }
}

fn longest_step(moves: &[Move]) -> u64 {
    moves.iter().map(|way| way.offset.dx.unsigned_abs().max(way.offset.dy.unsigned_abs())).max().unwrap_or(0)
}
