//! The state of a search: which squares are still unseen, and which the current move reaches.

use super::shift::{shift, spread};
use crate::board::Board;
use crate::geometry::Offset;
use crate::piece::Move;
use crate::tiles::{in_tiles, rectangle, Patch};
use std::mem::take;

#[derive(Clone, Copy)]
struct Tile {
    /// The open squares that no earlier move has reached.
    unseen: u64,
    /// Those of them that the current move reaches.
    reached: u64,
}

impl Tile {
    #[inline]
    fn reach(&mut self, bits: u64, place: usize, touched: &mut Vec<u32>) -> u64 {
        let fresh = self.unseen & bits;
        if fresh != 0 {
            if self.reached == 0 {
                touched.push(place as u32);
            }
            self.reached |= fresh;
        }
        fresh
    }
}

pub(crate) struct Wave {
    /// Row by row, between two spare tiles. A row ends in a closed margin, where a step off either side dies.
    tiles: Vec<Tile>,
    /// The tiles in a row, the margin included.
    pub stride: usize,
    /// The tiles that the current move reaches.
    touched: Vec<u32>,
    /// For each bit, its [`landings`](Self::landings) once they have been needed.
    hops: [Vec<Patch>; 64],
    /// The rides that are still under way, each with the steps it has left.
    rays: Vec<(Patch, u32)>,
}

impl Wave {
    pub fn new(board: &Board, margin: usize) -> Self {
        let (width, height) = (board.size.width as usize, board.size.height as usize);
        let ((columns, rows), stride) = (in_tiles(board.size), (width + margin).div_ceil(8));
        let mut tiles = vec![Tile { unseen: 0, reached: 0 }; stride * rows + 2];
        for row in 0..rows {
            for column in 0..columns {
                let blocked = board.blocked.get(row * columns + column).unwrap_or(&0);
                tiles[row * stride + column + 1].unseen = rectangle(width - 8 * column, height - 8 * row) & !blocked;
            }
        }
        Self { tiles, stride, touched: Vec::new(), hops: std::array::from_fn(|_| Vec::new()), rays: Vec::new() }
    }

    /// Ends a move: what it reached becomes seen, and replaces `frontier`.
    #[inline]
    pub fn advance(&mut self, frontier: &mut Vec<Patch>) {
        frontier.clear();
        let tiles = &mut self.tiles[1..];
        frontier.extend(self.touched.iter().map(|&index| {
            let tile = &mut tiles[index as usize];
            tile.unseen ^= tile.reached;
            Patch { tile: index as usize, bits: take(&mut tile.reached) }
        }));
        self.touched.clear();
    }

    /// Reaches the unseen squares of a patch, and returns them.
    pub fn reach(&mut self, patch: Patch) -> u64 {
        let Some(tile) = self.tiles.get_mut(patch.tile.wrapping_add(1)) else { return 0 };
        tile.reach(patch.bits, patch.tile, &mut self.touched)
    }

    /// The tile at `by` tiles from `tile`. Above or below the board, it is past the end of the storage.
    fn beside(&self, tile: usize, by: Offset) -> usize {
        tile.wrapping_add((by.dy * self.stride as i64 + by.dx) as usize)
    }

    /// Takes `leaps` and their mirror images, as [`spread`] does.
    #[inline(always)]
    pub fn leap(&mut self, frontier: &[Patch], leaps: &[Offset]) {
        let (tiles, stride) = (&mut self.tiles[..], self.stride);
        for from in frontier {
            let middles = [from.tile.wrapping_sub(stride), from.tile, from.tile + stride];
            for (&middle, row) in middles.iter().zip(spread(from.bits, leaps)) {
                // Thanks to the spare tiles, a row is either wholly stored or wholly off the board.
                let Some([left, centre, right, ..]) = tiles.get_mut(middle..) else { continue };
                left.reach(row[0], middle.wrapping_sub(1), &mut self.touched);
                centre.reach(row[1], middle, &mut self.touched);
                right.reach(row[2], middle + 1, &mut self.touched);
            }
        }
    }

    /// Makes a whole move by `leaps` from a few lone squares, as in a corridor, and puts what it reaches in `next`.
    #[inline(always)]
    pub fn hop(&mut self, frontier: &[Patch], leaps: &[Move], next: &mut Vec<Patch>) {
        for &from in frontier {
            let bit = from.bits.trailing_zeros() as usize;
            if self.hops[bit].is_empty() {
                self.hops[bit] = self.landings(from.bits, leaps);
            }
            for hop in &self.hops[bit] {
                let place = from.tile.wrapping_add(hop.tile);
                if let Some(tile) = self.tiles.get_mut(place.wrapping_add(1)).filter(|to| to.unseen & hop.bits != 0) {
                    let bits = tile.unseen & hop.bits;
                    tile.unseen ^= bits;
                    next.push(Patch { tile: place, bits });
                }
            }
        }
    }

    /// Where `leaps` take `bits` of tile 0, as one patch for each tile.
    fn landings(&self, bits: u64, leaps: &[Move]) -> Vec<Patch> {
        let mut patches: Vec<Patch> = Vec::new();
        for (by, bits) in leaps.iter().flat_map(|leap| shift(bits, leap.offset)).filter(|&(_, bits)| bits != 0) {
            let tile = self.beside(0, by);
            match patches.iter_mut().find(|patch| patch.tile == tile) {
                Some(patch) => patch.bits |= bits,
                None => patches.push(Patch { tile, bits }),
            }
        }
        patches
    }

    /// Takes any one move. A ray ends at a square seen earlier, which sends its own ray on, so riders cost O(area).
    pub fn ride(&mut self, frontier: &[Patch], way: Move) {
        for &start in frontier {
            let mut next = Some((start, way.range));
            while let Some((from, range)) = next {
                for (by, bits) in shift(from.bits, way.offset) {
                    let tile = self.beside(from.tile, by);
                    let bits = self.reach(Patch { tile, bits });
                    if range > 1 && bits != 0 {
                        self.rays.push((Patch { tile, bits }, range - 1));
                    }
                }
                next = self.rays.pop();
            }
        }
    }
}
