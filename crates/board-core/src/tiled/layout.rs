//! Where a search keeps each tile. Closed padding surrounds the board, so a step off an edge needs no test.

use crate::geometry::{Size, Square};
use crate::moves::Move;
use crate::tiles::shape::{each_bit, Shape, Tile, TileAt};

/// A tile's place in the padded storage.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TilePlace(u32);

/// The way from one place to another.
#[derive(Clone, Copy, PartialEq)]
pub struct TileStep(i32);

impl TilePlace {
    /// Far above or below the board, it is past the end of the storage.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn after(self, step: TileStep) -> Self {
        Self(self.0.wrapping_add_signed(step.0))
    }
}

/// Some of the squares of one tile.
#[derive(Clone, Copy)]
pub struct Patch {
    pub place: TilePlace,
    pub tile: Tile,
}

impl Patch {
    /// Whether the two share a square.
    pub fn meets(self, other: Self) -> bool {
        self.place == other.place && self.tile & other.tile != 0
    }

    /// Whether it holds one square. It holds at least one.
    pub fn is_lone(self) -> bool {
        self.tile & (self.tile - 1) == 0
    }

    /// Adds it to `patches` unless it is empty. It writes it and takes it back: a branch is often mispredicted.
    #[inline]
    pub fn add_to(self, patches: &mut Vec<Self>) {
        let length = patches.len() + usize::from(self.tile != 0);
        patches.push(self);
        patches.truncate(length);
    }
}

/// Tiles row by row. Each row ends in a margin, where a step off either side lands.
#[derive(Clone, Copy)]
pub struct Layout {
    pub shape: Shape,
    /// The tiles in a row, the margin included.
    stride: u32,
    /// All the tiles, the padding included.
    pub places: usize,
    /// The tiles before the first row, and also after the last. Only 8×8 tiles leap into all those around them, and
    /// a thin board would be mostly padding, so other shapes have none.
    padding: u32,
}

impl Layout {
    /// For a board that can be stored, and `moves` that fit on it.
    pub fn new(size: Size, shape: Shape, moves: &[Move]) -> Self {
        let margin = moves.iter().map(|way| way.offset.dx.unsigned_abs() as u32).max().unwrap_or(0);
        let Size { width: stride, height: rows } = shape.covering(Size::new(size.width + margin, size.height));
        let padding = if shape == Shape::EIGHT_BY_EIGHT { stride + 1 } else { 0 };
        Self { shape, stride, places: (stride * rows + 2 * padding) as usize, padding }
    }

    pub fn place(self, tile: TileAt) -> TilePlace {
        TilePlace(self.padding + tile.row * self.stride + tile.column)
    }

    pub fn all_places(self) -> impl Iterator<Item = TilePlace> {
        (0..self.places as u32).map(TilePlace)
    }

    /// Where `patch` is in a later copy of the board. The padding keeps the copies apart.
    pub fn in_layer(self, layer: u32, patch: Patch) -> Patch {
        Patch { place: TilePlace(layer * self.places as u32 + patch.place.0), ..patch }
    }

    /// Undoes [`in_layer`](Self::in_layer).
    #[inline]
    pub fn layer_of(self, patch: Patch) -> (u32, Patch) {
        let places = self.places as u32;
        (patch.place.0 / places, Patch { place: TilePlace(patch.place.0 % places), ..patch })
    }

    pub fn step(self, columns: i32, rows: i32) -> TileStep {
        TileStep(rows * self.stride as i32 + columns)
    }

    /// `square` alone.
    pub fn patch(self, square: Square) -> Patch {
        let (tile, bit) = self.shape.locate(square);
        Patch { place: self.place(tile), tile: 1 << bit }
    }

    /// The squares of a patch that is on the board.
    #[inline]
    pub fn squares(self, patch: Patch) -> impl Iterator<Item = Square> {
        let from_first = patch.place.0 - self.padding;
        let tile = TileAt { column: from_first % self.stride, row: from_first / self.stride };
        each_bit(patch.tile).map(move |bit| self.shape.square(tile, bit))
    }
}
