//! The quickest move: all the leaps of a symmetric piece at once, from an 8×8 tile into the nine around it.

use super::frontier::Frontier;
use super::layout::{Patch, Place};
use super::wave::Wave;
use crate::geometry::Offset;
use crate::piece::Move;
use crate::tiles::shape::Shape;
use crate::tiles::tile::Tile;

// Naming the common pieces lets the compiler fold their shifts into constants.
const WAZIR: &[Offset] = &[Offset::new(0, 1), Offset::new(1, 0)];
const KING: &[Offset] = &[Offset::new(0, 1), Offset::new(1, 0), Offset::new(1, 1)];
const KNIGHT: &[Offset] = &[Offset::new(1, 2), Offset::new(2, 1)];

pub(crate) struct Spreader {
    /// The leaps with no negative part. The piece has these and their mirror images.
    quadrant: Vec<Offset>,
}

impl Spreader {
    /// `None` unless `moves` are plain leaps, each with its mirror images, and none skips a tile.
    pub fn new(moves: &[Move], shape: Shape) -> Option<Self> {
        if shape != Shape::EIGHT_BY_EIGHT {
            return None;
        }
        let mut quadrant = Vec::new();
        for way in moves {
            let Offset { dx, dy } = way.offset;
            let is_mirrored = || moves.contains(&Move::leap(-dx, dy)) && moves.contains(&Move::leap(dx, -dy));
            if !way.is_plain_leap() || dx >= 8 || dy >= 8 || !is_mirrored() {
                return None;
            }
            if dx >= 0 && dy >= 0 {
                quadrant.push(way.offset);
            }
        }
        Some(Self { quadrant })
    }

    /// Makes one move, and replaces `frontier` with what it reaches.
    #[inline(never)]
    pub fn make_move(&self, wave: &mut Wave, frontier: &mut Frontier) {
        match &self.quadrant[..] {
            WAZIR => spread(wave, frontier, WAZIR),
            KING => spread(wave, frontier, KING),
            KNIGHT => spread(wave, frontier, KNIGHT),
            quadrant => spread(wave, frontier, quadrant),
        }
        wave.advance(frontier);
    }

    /// Where leaps onto the `free` squares cost nothing, makes all those that stay in a tile, and adds them to its patch.
    #[inline(never)]
    pub fn fill(&self, wave: &mut Wave, frontier: &mut Frontier, free: impl Fn(Place) -> Tile) {
        match &self.quadrant[..] {
            WAZIR => fill(wave, frontier, WAZIR, free),
            quadrant => fill(wave, frontier, quadrant, free),
        }
    }
}

#[inline(always)]
fn spread(wave: &mut Wave, frontier: &[Patch], quadrant: &[Offset]) {
    let has_corners = quadrant.iter().any(|leap| leap.dx != 0 && leap.dy != 0);
    for from in frontier {
        wave.reach_around(from.place, from.tile.spread(quadrant), has_corners);
    }
}

#[inline(always)]
fn fill(wave: &mut Wave, frontier: &mut [Patch], quadrant: &[Offset], free: impl Fn(Place) -> Tile) {
    for Patch { place, tile } in frontier {
        let room = wave.unseen(Patch { place: *place, tile: free(*place) });
        *tile = tile.filled(quadrant, room.tile);
        wave.see(Patch { tile: *tile & room.tile, ..room });
    }
}
