//! Leaps from one square at a time, where tiles lose: in a corridor, on a thin board, and with the longest leaps.

use super::frontier::Frontier;
use super::layout::{Layout, Patch, TileStep};
use super::shift::Shift;
use super::wave::Wave;
use crate::piece::Move;
use crate::tiles::tile::Tile;
use std::mem::swap;

/// Up to this many squares, each alone in its tile, make a corridor.
const NARROW: usize = 4;

pub(super) fn is_narrow(frontier: &[Patch]) -> bool {
    frontier.len() <= NARROW && frontier.iter().all(|patch| patch.tile.is_lone())
}

/// Some squares of the tile that is a `step` away.
#[derive(Clone, Copy, Default)]
struct Landing {
    step: TileStep,
    tile: Tile,
}

impl Landing {
    /// Its squares, for a leap from the tile of `from`.
    #[inline]
    fn after(self, from: Patch) -> Patch {
        Patch { place: from.place.after(self.step), tile: self.tile }
    }
}

/// For each bit of a tile, where its leaps land in one of the tiles that they reach. A bit may land nowhere.
type Landings = [Landing; 64];

pub(super) struct Walker {
    landings: Vec<Landings>,
    /// Room for what a move reaches.
    reached: Frontier,
}

impl Walker {
    pub fn new(leaps: &[Move], layout: Layout) -> Self {
        let mut walker = Self { landings: Vec::new(), reached: Frontier::default() };
        for leap in leaps {
            for shift in Shift::all(leap.offset, layout) {
                for bit in shift.squares.bits() {
                    let tile = Tile::lone(bit).rotated(shift.rotation);
                    walker.add(bit as usize, Landing { step: shift.step, tile });
                }
            }
        }
        walker
    }

    /// Leaps from one bit into one tile share an entry.
    fn add(&mut self, bit: usize, landing: Landing) {
        for landings in &mut self.landings {
            let known = &mut landings[bit];
            if known.tile.is_empty() || known.step == landing.step {
                *known = Landing { step: landing.step, tile: known.tile | landing.tile };
                return;
            }
        }
        let mut more = [Landing::default(); 64];
        more[bit] = landing;
        self.landings.push(more);
    }

    /// Makes one move, and replaces `frontier` with what it reaches.
    #[inline]
    pub fn make_move(&mut self, wave: &mut Wave, frontier: &mut Frontier) {
        // A patch for each square is quickest, but a huge frontier would then outgrow the board's own storage.
        let most_patches = (wave.layout.places() / 4).max(1 << 14);
        let mut is_merging = false;
        self.reached.clear();
        for some in frontier.chunks(256) {
            leap_from(some, &self.landings, wave, &mut self.reached);
            if self.reached.len() > most_patches {
                wave.gather(&self.reached);
                self.reached.clear();
                is_merging = true;
            }
        }
        if is_merging {
            wave.gather(&self.reached);
            wave.advance(frontier);
        } else {
            swap(frontier, &mut self.reached);
        }
    }

    /// The one unseen square that is a leap from the lone square `from`. `None` at a fork or a dead end.
    #[inline]
    pub fn only_way_on(&self, wave: &Wave, from: Patch) -> Option<Patch> {
        let mut way_on = Patch::default();
        for landings in &self.landings {
            let to = wave.unseen(landings[from.tile.first_bit()].after(from));
            if !to.tile.is_empty() {
                if !way_on.tile.is_empty() {
                    return None;
                }
                way_on = to;
            }
        }
        (!way_on.tile.is_empty() && way_on.tile.is_lone()).then_some(way_on)
    }
}

#[inline]
fn leap_from(patches: &[Patch], all_landings: &[Landings], wave: &mut Wave, reached: &mut Frontier) {
    for &from in patches {
        for bit in from.tile.bits() {
            for landings in all_landings {
                if let Some(to) = wave.claim(landings[bit as usize].after(from)) {
                    reached.push(to);
                }
            }
        }
    }
}
