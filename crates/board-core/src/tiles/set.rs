//! A set of squares.

use super::shape::{gather_bytes, Shape, TileAt};
use super::tile::Tile;
use crate::error::{check_storable, BoardError};
use crate::geometry::{Offset, Size, Square};
use crate::grid::Grid;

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

    /// An empty set with its storage, for a size that can be stored.
    pub fn stored(size: Size) -> Self {
        let shape = Shape::fitting(size);
        let in_tiles = shape.covering(size);
        Self {
            size,
            shape,
            tiles_in_a_row: in_tiles.width as usize,
            tiles: vec![0; in_tiles.area() as usize],
            count: 0,
        }
    }

    /// The squares whose cells `is_member` picks.
    pub fn of_cells<T: Copy>(grid: &Grid<T>, is_member: impl Fn(T) -> bool) -> Self {
        let mut set = Self::stored(grid.size());
        for (y, row) in (0..).zip(grid.rows()) {
            // Eight cells side by side are in one tile: a narrower tile holds the whole row.
            let eights = row.chunks_exact(8);
            let rest = eights.remainder();
            let mut x = 0;
            for cells in eights {
                set.insert_new(Square::new(x, y), pack(cells, &is_member));
                x += 8;
            }
            if !rest.is_empty() {
                set.insert_new(Square::new(x, y), pack(rest, &is_member));
            }
        }
        set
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
        self.bits_from(square) & 1 == 1
    }

    /// The bits of `square`'s tile from its own on. At a column that is a multiple of 8, the lowest eight are in its
    /// row, if the rectangle is that wide.
    #[inline]
    pub(super) fn bits_from(&self, square: Square) -> u64 {
        let (tile, bit) = self.shape.locate(square);
        self.tiles.get(self.index(tile)).map_or(0, |bits| bits >> bit)
    }

    /// The 8×8 squares whose first is `corner`, as a tile. Both sides of the rectangle must be over 4.
    #[inline]
    pub fn window(&self, corner: Square) -> u64 {
        let shape = Shape::EIGHT_BY_EIGHT;
        let (columns, rows) = (corner.x % 8, corner.y % 8);
        let Tile(from_left) = shape.first_columns(8 - columns);
        let tile = |index: usize| self.tiles.get(index).copied().unwrap_or(0);
        let side_by_side =
            |left: usize| tile(left) >> columns & from_left | tile(left + 1) << (8 - columns) & !from_left;
        let first = self.index(shape.locate(corner).0);
        let (upper, lower) = (side_by_side(first), side_by_side(first + self.tiles_in_a_row));
        // Two shifts, as one of 64 would overflow.
        upper >> (8 * rows) | lower << 8 << (56 - 8 * rows)
    }

    /// Whether the square at `offset` from `from` is inside the rectangle and in the set.
    #[inline]
    pub fn contains_at(&self, from: Square, offset: Offset) -> bool {
        self.size.step(from, offset).is_some_and(|square| self.contains(square))
    }

    #[inline]
    pub fn insert(&mut self, square: Square) -> Result<(), BoardError> {
        if self.tiles.is_empty() {
            self.take_storage()?;
        }
        if !self.contains(square) {
            self.insert_new(square, 1);
        }
        Ok(())
    }

    #[cold]
    fn take_storage(&mut self) -> Result<(), BoardError> {
        check_storable(self.size)?;
        *self = Self::stored(self.size);
        Ok(())
    }

    #[inline]
    pub fn remove(&mut self, square: Square) {
        if self.contains(square) {
            let (tile, bit) = self.shape.locate(square);
            let index = self.index(tile);
            self.tiles[index] &= !(1 << bit);
            self.count -= 1;
        }
    }

    /// Adds the squares that `bits` picks from `first` rightwards. They are in one tile, which is stored, and all are new.
    #[inline]
    pub fn insert_new(&mut self, first: Square, bits: u64) {
        let (tile, bit) = self.shape.locate(first);
        let index = self.index(tile);
        self.tiles[index] |= bits << bit;
        self.count += bits.count_ones() as usize;
    }

    /// A tile in the shape that [fits](Shape::fitting) the size, or in [`Shape::ROW`]. Past an edge it may hold anything.
    #[inline]
    pub fn tile(&self, shape: Shape, at: TileAt) -> Tile {
        if self.is_empty() {
            return Tile::EMPTY;
        }
        if shape == self.shape {
            return Tile(self.tiles[self.index(at)]);
        }
        Tile(self.row_from(shape.square(at, 0), 64))
    }

    /// A bit for each of `length` squares from `first` rightwards, up to 64. Its column is a multiple of 8.
    #[inline]
    pub fn row_from(&self, first: Square, length: u32) -> u64 {
        let eight = |along: u32| self.bits_from(Square::new(first.x + along, first.y)) & 0xFF;
        (0..length).step_by(8).fold(0, |bits, along| bits | eight(along) << along)
    }

    #[inline]
    fn index(&self, tile: TileAt) -> usize {
        tile.row as usize * self.tiles_in_a_row + tile.column as usize
    }
}

/// A bit for each of up to eight cells, from the lowest.
#[inline]
fn pack<T: Copy>(cells: &[T], is_member: impl Fn(T) -> bool) -> u64 {
    let mut bytes = [0; 8];
    for (byte, &cell) in bytes.iter_mut().zip(cells) {
        *byte = u8::from(is_member(cell));
    }
    gather_bytes(u64::from_le_bytes(bytes))
}
