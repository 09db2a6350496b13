//! The state of a search: which squares are still unseen, and which the current move has reached.

use super::shift::{shift, spread};
use crate::tiles::{rectangle, Patch};
use crate::{Board, Move, Offset};

/// Both sets are tiles, row by row. Each row ends in a margin that is never unseen, so a step off one edge dies there.
pub(super) struct Wave {
    /// The tiles in a row, the margin included.
    pub stride: usize,
    /// The open squares that no earlier move has reached.
    unseen: Vec<u64>,
    reached: Vec<u64>,
    /// The tiles where `reached` is not empty.
    touched: Vec<u32>,
}

impl Wave {
    pub fn new(board: &Board, margin: usize) -> Self {
        let (width, height) = (board.size().width as usize, board.size().height as usize);
        let ((columns, rows), stride) = (board.size().in_tiles(), (width + margin).div_ceil(8));
        let mut unseen = vec![0; stride * rows];
        for row in 0..rows {
            for column in 0..columns {
                let blocked = board.blocked.get(row * columns + column).unwrap_or(&0);
                unseen[row * stride + column] = rectangle(width - 8 * column, height - 8 * row) & !blocked;
            }
        }
        Self { stride, reached: vec![0; unseen.len()], unseen, touched: Vec::new() }
    }

    /// Ends a move: what it reached becomes seen, and replaces `frontier`.
    #[inline(always)]
    pub fn advance(&mut self, frontier: &mut Vec<Patch>) {
        frontier.clear();
        for &tile in &self.touched {
            let tile = tile as usize;
            let bits = std::mem::take(&mut self.reached[tile]);
            self.unseen[tile] ^= bits;
            frontier.push(Patch { tile, bits });
        }
        self.touched.clear();
    }

    /// Reaches the unseen squares of a patch, and returns them.
    #[inline(always)]
    pub fn reach(&mut self, Patch { tile, bits }: Patch) -> Patch {
        let bits = self.unseen.get(tile).map_or(0, |unseen| unseen & bits);
        if bits != 0 {
            if self.reached[tile] == 0 {
                self.touched.push(tile as u32);
            }
            self.reached[tile] |= bits;
        }
        Patch { tile, bits }
    }

    /// The tile at `by` tiles from `tile`. Above or below the board, it is past the end of the storage.
    #[inline(always)]
    pub fn beside(&self, tile: usize, by: Offset) -> usize {
        tile.wrapping_add((by.dy * self.stride as i64 + by.dx) as usize)
    }

    /// Takes `leaps` and their mirror images, as [`spread`] does.
    #[inline(always)]
    pub fn leap(&mut self, frontier: &[Patch], leaps: &[Offset]) {
        for from in frontier {
            let around = spread(from.bits, leaps);
            for row in 0..3 {
                for column in 0..3 {
                    let tile = self.beside(from.tile, Offset::new(column as i64 - 1, row as i64 - 1));
                    self.reach(Patch { tile, bits: around[row][column] });
                }
            }
        }
    }

    /// Takes any one move. A ray ends at a square seen earlier, which sends its own ray on, so riders cost O(area).
    pub fn ride(&mut self, frontier: &[Patch], way: Move, rays: &mut Vec<(Patch, u32)>) {
        for &start in frontier {
            let mut next = Some((start, way.range));
            while let Some((from, range)) = next {
                for (by, bits) in shift(from.bits, way.offset) {
                    let landed = self.reach(Patch { tile: self.beside(from.tile, by), bits });
                    if range > 1 && landed.bits != 0 {
                        rays.push((landed, range - 1));
                    }
                }
                next = rays.pop();
            }
        }
    }
}
