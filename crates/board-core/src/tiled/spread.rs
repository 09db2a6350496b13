//! The quickest move: all the leaps of a symmetric piece at once, from an 8×8 tile into the nine around it.

use super::layout::{Patch, TilePlace};
use super::wave::{Gait, Wave};
use crate::moves::Move;
use crate::tiles::shape::{Shape, Tile};

/// Leaps of so many columns and rows, each from 0 to 7. They stand for their mirror images too.
type Quadrant = [(u32, u32)];

/// Naming the common pieces lets the compiler fold their shifts into constants.
const WAZIR_QUADRANT: &Quadrant = &[(0, 1), (1, 0)];
const KING_QUADRANT: &Quadrant = &[(0, 1), (1, 0), (1, 1)];
const KNIGHT_QUADRANT: &Quadrant = &[(1, 2), (2, 1)];

/// Whether the tiles are square, and `moves` are plain leaps that skip none, each with its mirror images.
pub fn can_spread(moves: &[Move], shape: Shape) -> bool {
    let has = |dx, dy| moves.contains(&Move::leap(dx, dy));
    let is_mirrored = |Move { offset, .. }: &Move| has(-offset.dx, offset.dy) && has(offset.dx, -offset.dy);
    shape == Shape::EIGHT_BY_EIGHT
        && moves.iter().all(|way| way.is_plain_leap() && way.offset.length() < 8 && is_mirrored(way))
}

pub struct Spreader(Vec<(u32, u32)>);

impl Spreader {
    /// For moves that [`can_spread`].
    pub fn new(moves: &[Move]) -> Self {
        let forward = moves.iter().map(|way| way.offset).filter(|leap| leap.dx >= 0 && leap.dy >= 0);
        let mut quadrant: Vec<_> = forward.map(|leap| (leap.dx as u32, leap.dy as u32)).collect();
        quadrant.sort_unstable();
        Self(quadrant)
    }

    /// Reaches all that one move leads to from `frontier`.
    #[inline(never)]
    pub fn reach(&self, wave: &mut Wave, frontier: &[Patch]) {
        match &self.0[..] {
            WAZIR_QUADRANT => spread(wave, frontier, WAZIR_QUADRANT),
            KING_QUADRANT => spread(wave, frontier, KING_QUADRANT),
            KNIGHT_QUADRANT => spread(wave, frontier, KNIGHT_QUADRANT),
            quadrant => spread(wave, frontier, quadrant),
        }
    }

    /// Where leaps onto the `free` squares cost nothing, makes all those that stay in a tile, and adds them to its patch.
    #[inline(never)]
    pub fn fill(&self, wave: &mut Wave, frontier: &mut [Patch], free: impl Fn(TilePlace) -> Tile) {
        match &self.0[..] {
            WAZIR_QUADRANT => fill(wave, frontier, WAZIR_QUADRANT, free),
            quadrant => fill(wave, frontier, quadrant, free),
        }
    }
}

impl Gait for Spreader {
    fn make_move(&mut self, wave: &mut Wave, frontier: &mut Vec<Patch>) {
        self.reach(wave, frontier);
        wave.advance(frontier);
    }
}

#[inline(always)]
fn spread(wave: &mut Wave, frontier: &[Patch], quadrant: &Quadrant) {
    let has_corners = quadrant.iter().any(|&(columns, rows)| columns != 0 && rows != 0);
    for from in frontier {
        wave.reach_around(from.place, landings(from.tile, quadrant), has_corners);
    }
}

#[inline(always)]
fn fill(wave: &mut Wave, frontier: &mut [Patch], quadrant: &Quadrant, free: impl Fn(TilePlace) -> Tile) {
    for Patch { place, tile } in frontier {
        let room = wave.unseen(Patch { place: *place, tile: free(*place) });
        let grow = |tile: Tile| tile | landings(tile, quadrant)[1][1] & room.tile;
        // Three leaps between tests, as the last test is nearly always mispredicted.
        while grow(*tile) != *tile {
            *tile = grow(grow(grow(*tile)));
        }
        wave.see(Patch { tile: *tile & room.tile, ..room });
    }
}

/// Where the squares of `from` land, in its own tile and the eight around it, row by row.
/// Leaving the tile takes two shifts, as one of 64 would overflow.
#[inline(always)]
fn landings(from: Tile, quadrant: &Quadrant) -> [[Tile; 3]; 3] {
    let mut around = [[0; 3]; 3];
    for &(columns, rows) in quadrant {
        for (column, bits) in sideways(from, columns).iter().enumerate() {
            let shift = 8 * rows;
            around[0][column] |= bits << 8 << (56 - shift);
            around[1][column] |= bits << shift | bits >> shift;
            around[2][column] |= bits >> 8 >> (56 - shift);
        }
    }
    around
}

/// What leaps of `columns` to either side put in the tile to the left, in this one, and in the one to the right.
#[inline(always)]
fn sideways(from: Tile, columns: u32) -> [Tile; 3] {
    let leaving_left = from & Shape::EIGHT_BY_EIGHT.first_columns(columns);
    let leaving_right = from & !Shape::EIGHT_BY_EIGHT.first_columns(8 - columns);
    let staying = (from ^ leaving_left) >> columns | (from ^ leaving_right) << columns;
    [leaving_left << (8 - columns), staying, leaving_right >> (8 - columns)]
}
