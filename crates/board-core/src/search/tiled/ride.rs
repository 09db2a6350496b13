//! The move that suits every piece: one offset at a time, repeated as far as its range allows.

use super::layout::{Layout, Patch, TileStep};
use super::wave::Wave;
use crate::geometry::Offset;
use crate::piece::Move;
use crate::tiles::set::SquareSet;

/// How one offset moves the squares of a tile. They land in a block of 2×2 tiles.
struct Shift {
    /// To the tiles of the block, row by row.
    steps: [TileStep; 4],
    /// The squares that land in the block's first column.
    staying: u64,
    /// The shifts within a tile, in bits.
    rightwards: u32,
    leftwards: u32,
    downwards: u32,
}

impl Shift {
    fn new(offset: Offset, layout: Layout) -> Self {
        let (width, height) = (layout.shape.width() as i32, layout.shape.height() as i32);
        let (dx, dy) = (offset.dx as i32, offset.dy as i32);
        let step = |right, down| layout.step(dx.div_euclid(width) + right, dy.div_euclid(height) + down);
        let (columns, rows) = (dx.rem_euclid(width), dy.rem_euclid(height));
        Self {
            steps: [step(0, 0), step(1, 0), step(0, 1), step(1, 1)],
            staying: layout.shape.first_columns((width - columns) as u32),
            rightwards: columns as u32,
            leftwards: (width - columns) as u32 % 64,
            downwards: (rows * width) as u32,
        }
    }

    /// What lands in each tile of the block.
    #[inline]
    fn apply(&self, bits: u64) -> [u64; 4] {
        let near = (bits & self.staying) << self.rightwards;
        let far = (bits & !self.staying) >> self.leftwards;
        // Two shifts, as one of 64 would overflow.
        let overflow = |bits: u64| bits >> 1 >> (63 - self.downwards);
        [near << self.downwards, far << self.downwards, overflow(near), overflow(far)]
    }
}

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
            self.rays.extend(frontier.iter().map(|&from| Ray { from, steps_left: way.range }));
            while let Some(Ray { from, steps_left }) = self.rays.pop() {
                let moving = match way.leg {
                    Some(leg) => unhobbled(from, leg, wave.layout, blocked),
                    None => from.bits,
                };
                for (&step, bits) in shift.steps.iter().zip(shift.apply(moving)) {
                    let place = from.place.after(step);
                    let bits = wave.reach(Patch { place, bits });
                    if steps_left > 1 && bits != 0 {
                        self.rays.push(Ray { from: Patch { place, bits }, steps_left: steps_left - 1 });
                    }
                }
            }
        }
        wave.advance(frontier);
    }
}

/// The squares of `from` whose leg is free.
fn unhobbled(from: Patch, leg: Offset, layout: Layout, blocked: &SquareSet) -> u64 {
    let free = layout.squares(from).filter(|&square| !blocked.contains_at(square, leg));
    free.fold(0, |bits, square| bits | layout.spot(square).patch().bits)
}
