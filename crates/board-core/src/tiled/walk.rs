//! Leaps from one square at a time, where tiles lose: in a corridor, on a thin board, and with the longest leaps.

use super::layout::{Layout, Patch, TileStep};
use super::wave::{Gait, Wave};
use crate::geometry::Square;
use crate::moves::Move;
use crate::tiles::shape::{each_bit, Tile};
use std::mem::swap;

/// Whether `frontier` is a corridor's: a few squares, each alone in its tile.
#[inline]
pub fn is_narrow(frontier: &[Patch]) -> bool {
    frontier.len() <= 4 && frontier.iter().all(|patch| patch.is_lone())
}

/// Some squares of the tile that is a `step` away.
#[derive(Clone, Copy)]
struct Landing {
    step: TileStep,
    tile: Tile,
}

impl Landing {
    fn after(self, from: Patch) -> Patch {
        Patch { place: from.place.after(self.step), tile: self.tile }
    }
}

/// For each bit of a tile, where its leaps land in one of the tiles that they reach. A bit may land nowhere, and
/// its leaps into one tile share an entry.
type LandingByBit = [Landing; 64];

pub struct Walker {
    landings: Vec<LandingByBit>,
    /// Room for what a move reaches.
    reached: Vec<Patch>,
}

impl Walker {
    pub fn new(leaps: &[Move], layout: Layout) -> Self {
        let (mut landings, shape): (Vec<LandingByBit>, _) = (Vec::new(), layout.shape);
        for bit in 0..64 {
            for leap in leaps {
                let x = (bit % shape.width()) as i32 + leap.offset.dx as i32;
                let y = (bit / shape.width()) as i32 + leap.offset.dy as i32;
                let step = layout.step(x >> shape.width().ilog2(), y >> shape.height().ilog2());
                let (_, landing) = shape.locate(Square::new(x as u32, y as u32));
                let is_taken = |known: Landing| known.tile != 0 && known.step != step;
                let entry = landings.iter().take_while(|entry| is_taken(entry[bit as usize])).count();
                if entry == landings.len() {
                    landings.push([Landing { step, tile: 0 }; 64]);
                }
                let known = &mut landings[entry][bit as usize];
                *known = Landing { step, tile: known.tile | 1 << landing };
            }
        }
        Self { landings, reached: Vec::new() }
    }

    /// Moves the lone square `end` on, as far as a fork or a dead end, and counts the `moves`. Each square is shown to
    /// `visit`. Returns whether that ended the walk.
    #[inline(never)]
    pub fn follow_corridor(
        &self,
        wave: &mut Wave,
        end: &mut Patch,
        moves: &mut u32,
        visit: &mut impl FnMut(Patch, u32) -> bool,
    ) -> bool {
        loop {
            let bit = end.tile.trailing_zeros() as usize % 64;
            let landings = self.landings.iter().map(|landings| wave.unseen(landings[bit].after(*end)));
            let mut ways_on = landings.filter(|to| to.tile != 0);
            let (Some(next), None) = (ways_on.next(), ways_on.next()) else { return false };
            if !next.is_lone() {
                return false;
            }
            wave.see(next);
            if visit(next, *moves) {
                return true;
            }
            *end = next;
            *moves += 1;
        }
    }
}

impl Gait for Walker {
    /// A patch for each square is quickest, but a huge frontier would then outgrow the board's own storage.
    fn make_move(&mut self, wave: &mut Wave, frontier: &mut Vec<Patch>) {
        if frontier.len() > (wave.layout.places / 8).max(1 << 11) {
            leap(frontier, &self.landings, |to| _ = wave.reach(to));
            return wave.advance(frontier);
        }
        let reached = &mut self.reached;
        reached.clear();
        leap(frontier, &self.landings, |to| {
            let to = wave.unseen(to);
            if to.tile != 0 {
                wave.see(to);
                reached.push(to);
            }
        });
        swap(frontier, reached);
    }
}

/// Shows `land` where each leap from `frontier` lands. That may be off the board.
fn leap(frontier: &[Patch], all_landings: &[LandingByBit], mut land: impl FnMut(Patch)) {
    for from in frontier {
        for bit in each_bit(from.tile) {
            for landings in all_landings {
                land(landings[bit as usize].after(*from));
            }
        }
    }
}
