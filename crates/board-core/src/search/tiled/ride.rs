//! The move that suits every piece: one offset at a time, repeated as far as its range allows.

use super::layout::{Layout, Patch};
use super::shift::{Landing, Shift};
use super::wave::Wave;
use crate::geometry::Offset;
use crate::piece::Move;
use crate::tiles::set::SquareSet;

/// Squares in the middle of a ride.
struct Ray {
    from: Patch,
    steps_left: u32,
}

pub(super) struct Rider {
    ways: Vec<(Move, Shift)>,
    rays: Vec<Ray>,
}

impl Rider {
    pub fn new(moves: &[Move], layout: Layout) -> Self {
        Self { ways: moves.iter().map(|&way| (way, Shift::new(way.offset, layout))).collect(), rays: Vec::new() }
    }

    /// Makes one move, and replaces `frontier` with what it reaches.
    ///
    /// A ray ends at a square seen earlier, which has sent its own ray on. So a whole search is O(area).
    #[inline(never)]
    pub fn ride(&mut self, wave: &mut Wave, frontier: &mut Vec<Patch>, blocked: &SquareSet) {
        for (way, shift) in &self.ways {
            for &from in frontier.iter() {
                let mut ray = Some(Ray { from, steps_left: way.range });
                while let Some(Ray { from, steps_left }) = ray {
                    let moving = match way.leg {
                        Some(leg) => unhobbled(from, leg, wave.layout, blocked),
                        None => from.bits,
                    };
                    for Landing { step, bits } in shift.apply(moving) {
                        let place = from.place.after(step);
                        let bits = wave.reach(Patch { place, bits });
                        if steps_left > 1 && bits != 0 {
                            self.rays.push(Ray { from: Patch { place, bits }, steps_left: steps_left - 1 });
                        }
                    }
                    ray = self.rays.pop();
                }
            }
        }
        wave.advance(frontier);
    }
}

/// The squares of `from` whose leg is free.
fn unhobbled(from: Patch, leg: Offset, layout: Layout, blocked: &SquareSet) -> u64 {
    let free = layout.squares(from).filter(|&square| !blocked.contains_at(square, leg));
    free.fold(0, |bits, square| bits | layout.patch(square).bits)
}
