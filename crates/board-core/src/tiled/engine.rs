//! How each family of pieces is searched. A bundle holds only the families that its program names.

use super::layout::Layout;
use super::ride::Rider;
use super::shift::Shifter;
use super::slide::Slider;
use super::spread::{can_spread, Spreader};
use super::walk::Walker;
use super::wave::{Gait, Wave};
use crate::moves::{longest_step, Move};
use crate::tiles::set::SquareSet;
use crate::tiles::shape::Shape;
use std::fmt::Debug;

/// After longer leaps, the squares of a frontier are mostly alone in their tiles.
const LONGEST_SHARED_LEAP: u64 = 20;

/// All the `moves` fit on the board.
pub trait Engine: Debug + Sync {
    /// A wave on the tiles that suit `moves`.
    fn wave(&self, moves: &[Move], blocked: &SquareSet) -> Wave {
        Wave::fitting(moves, blocked)
    }

    /// The quickest gait that can make `moves`.
    fn gait(&self, moves: &[Move], blocked: &SquareSet, layout: Layout) -> Box<dyn Gait>;

    /// The engine of a union: a leaper's takes any plain leaps, and a rider's any moves.
    fn widened(&self) -> &'static dyn Engine {
        &AnyLeaps
    }
}

/// For leaps under 8, each with its mirror images.
#[derive(Debug)]
pub struct ShortLeaps;

impl Engine for ShortLeaps {
    fn gait(&self, moves: &[Move], _: &SquareSet, layout: Layout) -> Box<dyn Gait> {
        if layout.shape == Shape::EIGHT_BY_EIGHT {
            return Box::new(Spreader::new(moves));
        }
        Box::new(Walker::new(moves, layout))
    }
}

/// For rides that only an obstacle ends.
#[derive(Debug)]
pub struct Slides;

impl Engine for Slides {
    fn gait(&self, moves: &[Move], _: &SquareSet, layout: Layout) -> Box<dyn Gait> {
        Box::new(Slider::new(moves, layout))
    }

    fn widened(&self) -> &'static dyn Engine {
        &Rides
    }
}

/// For any moves at all.
#[derive(Debug)]
pub struct Rides;

impl Engine for Rides {
    fn gait(&self, moves: &[Move], blocked: &SquareSet, layout: Layout) -> Box<dyn Gait> {
        Box::new(Rider::new(moves, blocked, layout))
    }

    fn widened(&self) -> &'static dyn Engine {
        &Rides
    }
}

/// For any plain leaps.
#[derive(Debug)]
pub struct AnyLeaps;

impl Engine for AnyLeaps {
    /// A leap that skips a tile lands in four square tiles, but in only two rows.
    fn wave(&self, moves: &[Move], blocked: &SquareSet) -> Wave {
        let size = blocked.size();
        let skips_a_tile = (8..=LONGEST_SHARED_LEAP).contains(&longest_step(moves));
        let fills_rows = size.width >= Shape::ROW.width() && !Shape::is_thin(size);
        if skips_a_tile && fills_rows {
            return Wave::new(Layout::new(size, Shape::ROW, moves), size, |at| blocked.row_tile(at));
        }
        Wave::fitting(moves, blocked)
    }

    /// A tile with one square in it only adds work. Long leaps and thin boards have many such.
    fn gait(&self, moves: &[Move], blocked: &SquareSet, layout: Layout) -> Box<dyn Gait> {
        if can_spread(moves, layout.shape) {
            return Box::new(Spreader::new(moves));
        }
        if longest_step(moves) > LONGEST_SHARED_LEAP || Shape::is_thin(blocked.size()) {
            return Box::new(Walker::new(moves, layout));
        }
        Box::new(Shifter::new(moves, layout))
    }
}
