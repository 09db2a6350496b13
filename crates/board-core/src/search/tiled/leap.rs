//! The quickest move: all the leaps of a symmetric piece at once, from an 8×8 tile into the nine around it.

use super::layout::{Patch, Place};
use super::wave::{Tile, Wave};
use crate::geometry::Offset;
use crate::piece::Move;
use crate::tiles::shape::Shape;

const WAZIR: &[Offset] = &[Offset::new(0, 1), Offset::new(1, 0)];
const KING: &[Offset] = &[Offset::new(0, 1), Offset::new(1, 0), Offset::new(1, 1)];
const KNIGHT: &[Offset] = &[Offset::new(1, 2), Offset::new(2, 1)];

pub(super) struct Leaper {
    /// The leaps with no negative part. The piece has these and their mirror images.
    quadrant: Vec<Offset>,
    /// Room for the tiles that a move reaches, with repeats, and for what it reaches in each.
    touched: Vec<Place>,
    reached: Vec<Patch>,
}

impl Leaper {
    /// `None` unless `moves` are leaps, each with its mirror images, and none skips a tile.
    pub fn new(moves: &[Move], shape: Shape) -> Option<Self> {
        if shape != Shape::EIGHT_BY_EIGHT {
            return None;
        }
        let mut quadrant = Vec::new();
        for way in moves {
            let Offset { dx, dy } = way.offset;
            if dx >= 8 || dy >= 8 || !moves.contains(&Move::leap(-dx, dy)) || !moves.contains(&Move::leap(dx, -dy)) {
                return None;
            }
            if dx >= 0 && dy >= 0 {
                quadrant.push(way.offset);
            }
        }
        Some(Self { quadrant, touched: Vec::new(), reached: Vec::new() })
    }

    /// Makes one move, and replaces `frontier` with what it reaches.
    #[inline(never)]
    pub fn leap(&mut self, wave: &mut Wave, frontier: &mut Vec<Patch>) {
        if self.touched.len() < 9 * frontier.len() {
            self.touched.resize(9 * frontier.len(), Place::default());
            // Each tile is counted once, and one more entry may be written.
            self.reached.resize(self.touched.len().min(wave.tiles.len() + 1), Patch::default());
        }
        let touched = &mut self.touched[..];
        // Naming the common pieces lets the compiler fold their shifts into constants.
        let count = match &self.quadrant[..] {
            WAZIR => reach_around(wave, frontier, WAZIR, touched),
            KING => reach_around(wave, frontier, KING, touched),
            KNIGHT => reach_around(wave, frontier, KNIGHT, touched),
            quadrant => reach_around(wave, frontier, quadrant, touched),
        };
        let count = settle(&mut wave.tiles, &touched[..count], &mut self.reached);
        frontier.clear();
        frontier.extend_from_slice(&self.reached[..count]);
    }
}

/// Lists what was reached in the `touched` tiles at the start of `reached`, and returns how many patches that is.
fn settle(tiles: &mut [Tile], touched: &[Place], reached: &mut [Patch]) -> usize {
    let mut count = 0;
    for &place in touched {
        let bits = tiles[place.index()].settle();
        // A repeat finds nothing left.
        reached[count] = Patch { place, bits };
        count += usize::from(bits != 0);
    }
    count
}

/// Lists the tiles that are reached at the start of `touched`, with repeats, and returns the length of that list.
#[inline(always)]
fn reach_around(wave: &mut Wave, frontier: &[Patch], quadrant: &[Offset], touched: &mut [Place]) -> usize {
    let (layout, tiles) = (wave.layout, &mut wave.tiles[..]);
    let mut count = 0;
    for from in frontier {
        let room = &mut touched[count..][..9];
        let mut added = 0;
        for (row, landing) in spread(from.bits, quadrant).iter().enumerate() {
            let first = from.place.after(layout.step(-1, row as i32 - 1));
            let three = &mut tiles[first.index()..first.index() + 3];
            for column in 0..3 {
                let tile = &mut three[column];
                let fresh = tile.unseen & landing[column];
                // Always write, and count only what is new: among obstacles a branch would often be mispredicted.
                room[added] = first.after(layout.step(column as i32, 0));
                added += usize::from(fresh != 0);
                tile.reached |= fresh;
            }
        }
        count += added;
    }
    count
}

/// Where `bits` land after each of the leaps (±dx, ±dy), in the 3×3 tiles around, row by row.
#[inline(always)]
fn spread(bits: u64, quadrant: &[Offset]) -> [[u64; 3]; 3] {
    let first_columns = |count: i64| Shape::EIGHT_BY_EIGHT.first_columns(count as u32);
    let mut around = [[0; 3]; 3];
    for &Offset { dx, dy } in quadrant {
        let leaving_left = bits & first_columns(dx);
        let leaving_right = bits & !first_columns(8 - dx);
        let staying = (bits ^ leaving_left) >> dx | (bits ^ leaving_right) << dx;
        let sideways = [leaving_left << (8 - dx), staying, leaving_right >> (8 - dx)];
        for (column, &bits) in sideways.iter().enumerate() {
            // A row is 8 bits. Leaving the tile takes two shifts, as one of 64 would overflow.
            around[0][column] |= bits << 8 << (56 - 8 * dy);
            around[1][column] |= bits << (8 * dy) | bits >> (8 * dy);
            around[2][column] |= bits >> 8 >> (56 - 8 * dy);
        }
    }
    around
}
