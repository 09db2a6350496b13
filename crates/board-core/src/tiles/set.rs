//! A set of squares.

use super::shape::{Shape, TileAt};
use crate::error::{check_storable, BoardError};
use crate::geometry::{Size, Square};

/// Some of the squares of a rectangle. It takes no storage until it has held one.
#[derive(Clone, Debug)]
pub(crate) struct SquareSet {
    size: Size,
    /// The rest is settled with the storage.
    shape: Shape,
    tiles_in_a_row: usize,
    tiles: Vec<u64>,
    count: usize,
}

impl SquareSet {
    pub const fn empty(size: Size) -> Self {
        Self { size, shape: Shape::EIGHT_BY_EIGHT, tiles_in_a_row: 0, tiles: Vec::new(), count: 0 }
    }

    /// An empty set with its storage.
    pub fn stored(size: Size) -> Result<Self, BoardError> {
        check_storable(size)?;
        let shape = Shape::fitting(size);
        let in_tiles = shape.covering(size);
        let tiles = vec![0; in_tiles.area() as usize];
        Ok(Self { size, shape, tiles_in_a_row: in_tiles.width as usize, tiles, count: 0 })
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// `square` must be inside the rectangle, here and below.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        if self.tiles.is_empty() {
            return false;
        }
        let (tile, bit) = self.shape.locate(square);
        self.tiles[self.index(tile)] & (1 << bit) != 0
    }

    pub fn insert(&mut self, square: Square) -> Result<(), BoardError> {
        if self.tiles.is_empty() {
            *self = Self::stored(self.size)?;
        }
        if !self.contains(square) {
            self.insert_new(square, 1);
        }
        Ok(())
    }

    /// Adds the squares that `bits` picks from `first` rightwards. They are in one tile, which is stored, and all are new.
    #[inline]
    pub fn insert_new(&mut self, first: Square, bits: u64) {
        let (tile, bit) = self.shape.locate(first);
        let index = self.index(tile);
        self.tiles[index] |= bits << bit;
        self.count += bits.count_ones() as usize;
    }

    /// One row of tiles, in the shape that [fits](Shape::fitting) the size. A set without storage has no tiles.
    pub fn row_of_tiles(&self, row: u32) -> &[u64] {
        &self.tiles[row as usize * self.tiles_in_a_row..][..self.tiles_in_a_row]
    }

    #[inline]
    fn index(&self, tile: TileAt) -> usize {
        tile.row as usize * self.tiles_in_a_row + tile.column as usize
    }
}
