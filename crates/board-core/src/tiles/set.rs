//! A set of squares.

use super::shape::{Shape, Tile, TileAt};
use crate::error::{check_storable, BoardError};
use crate::geometry::{Size, Square};
use crate::grid::Grid;
use crate::moves::Move;

/// Some of the squares of a rectangle. It takes no storage until it has held one.
#[derive(Clone, Debug)]
pub struct SquareSet {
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

    /// An empty set with its storage, for a size that can be stored.
    pub fn stored(size: Size) -> Self {
        let shape = Shape::fitting(size);
        let cover = shape.covering(size);
        Self { size, shape, tiles_in_a_row: cover.width as usize, tiles: vec![0; cover.area() as usize], count: 0 }
    }

    /// The squares whose cells `is_member` picks. A length that the compiler knows, 8, packs much quicker.
    pub fn of_cells<T: Copy>(grid: &Grid<T>, is_member: impl Fn(T) -> bool) -> Self {
        let mut set = Self::stored(grid.size());
        let pack = |cells: &[T]| cells.iter().rfold(0, |bits, &cell| 2 * bits + u64::from(is_member(cell)));
        for (y, row) in (0..).zip(grid.rows()) {
            let (first, bit) = set.shape.locate(Square::new(0, y));
            let first = set.index(first);
            for (tile, cells) in set.tiles[first..].iter_mut().zip(row.chunks(set.shape.width() as usize)) {
                let bits = if cells.len() == 8 { pack(&cells[..8]) } else { pack(cells) };
                *tile |= bits << bit;
            }
        }
        set.count = set.tiles.iter().map(|tile| tile.count_ones() as usize).sum();
        set
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// For a square inside the rectangle, here and below.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.bits_from(square) & 1 == 1
    }

    /// The bits of `square`'s tile from its own on. At a column that is a multiple of 8, the lowest eight are in its
    /// row, if the rectangle is that wide.
    #[inline]
    fn bits_from(&self, square: Square) -> u64 {
        let (tile, bit) = self.shape.locate(square);
        self.tile(tile) >> bit
    }

    /// Whether a leg of a step of `way` from `from` is inside the rectangle and in the set.
    #[inline]
    pub fn hobbles(&self, from: Square, way: &Move) -> bool {
        way.legs().filter_map(|leg| self.size.step(from, leg)).any(|square| self.contains(square))
    }

    #[inline]
    pub fn insert(&mut self, square: Square) -> Result<(), BoardError> {
        if self.tiles.is_empty() {
            self.take_storage()?;
        }
        self.set(square, true);
        Ok(())
    }

    #[cold]
    fn take_storage(&mut self) -> Result<(), BoardError> {
        check_storable(self.size)?;
        *self = Self::stored(self.size);
        Ok(())
    }

    /// Without storage it does nothing. It has no branch on the square, as one would often be mispredicted.
    #[inline]
    pub fn set(&mut self, square: Square, is_member: bool) {
        let (tile, bit) = self.shape.locate(square);
        let index = self.index(tile);
        let Some(tile) = self.tiles.get_mut(index) else { return };
        self.count = self.count + usize::from(is_member) - (*tile >> bit & 1) as usize;
        *tile = *tile & !(1 << bit) | u64::from(is_member) << bit;
    }

    /// A tile in the shape that [fits](Shape::fitting) the size.
    #[inline]
    pub fn tile(&self, at: TileAt) -> Tile {
        self.tiles.get(self.index(at)).copied().unwrap_or(0)
    }

    /// A tile in [`Shape::ROW`]. Past an edge it may hold anything.
    pub fn row_tile(&self, at: TileAt) -> Tile {
        self.row_from(Shape::ROW.square(at, 0), 64)
    }

    /// A bit for each of `length` squares from `first` rightwards, up to 64. Its column is a multiple of 8.
    #[inline]
    pub fn row_from(&self, first: Square, length: u32) -> u64 {
        let eight = |along: u32| self.bits_from(Square::new(first.x + along, first.y)) & 0xFF;
        (0..length).step_by(8).fold(0, |bits, along| bits | eight(along) << along)
    }

    fn index(&self, tile: TileAt) -> usize {
        tile.row as usize * self.tiles_in_a_row + tile.column as usize
    }
}
