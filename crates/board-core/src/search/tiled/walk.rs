//! Leaps from one square at a time, where tiles lose: in a corridor, on a thin board, and with long leaps.

use super::layout::{Layout, Patch};
use super::shift::{Landing, Shift};
use super::wave::{Tile, Wave};
use crate::piece::Move;
use crate::tiles::shape::each_bit;
use std::mem::swap;

/// Up to this many squares, each alone in its tile, make a corridor.
const NARROW: usize = 4;

pub(super) fn is_narrow(frontier: &[Patch]) -> bool {
    frontier.len() <= NARROW && frontier.iter().all(Patch::is_lone)
}

/// For each bit of a tile, where its leaps land in one of the tiles that they reach. A bit may land nowhere.
type Landings = [Landing; 64];

pub(super) struct Walker {
    landings: Vec<Landings>,
    /// Room for what a move reaches.
    reached: Vec<Patch>,
}

impl Walker {
    pub fn new(leaps: &[Move], layout: Layout) -> Self {
        let mut walker = Self { landings: Vec::new(), reached: Vec::new() };
        for leap in leaps {
            let shift = Shift::new(leap.offset, layout);
            for bit in 0..64 {
                for landing in shift.apply(1 << bit) {
                    if landing.bits != 0 {
                        walker.add(bit, landing);
                    }
                }
            }
        }
        walker
    }

    /// Leaps from one bit into one tile share an entry.
    fn add(&mut self, bit: usize, landing: Landing) {
        for landings in &mut self.landings {
            let known = &mut landings[bit];
            if known.bits == 0 || known.step == landing.step {
                *known = Landing { step: landing.step, bits: known.bits | landing.bits };
                return;
            }
        }
        let mut more = [Landing::default(); 64];
        more[bit] = landing;
        self.landings.push(more);
    }

    /// Makes one move, and replaces `frontier` with what it reaches.
    #[inline]
    pub fn walk(&mut self, wave: &mut Wave, frontier: &mut Vec<Patch>) {
        // A patch for each square is quickest, but a huge frontier would then outgrow the board's own storage.
        let most_patches = (wave.tiles.len() / 4).max(1 << 14);
        let mut is_merging = false;
        self.reached.clear();
        for some in frontier.chunks(256) {
            leap_from(some, &self.landings, &mut wave.tiles, &mut self.reached);
            if self.reached.len() > most_patches {
                wave.gather(&mut self.reached);
                is_merging = true;
            }
        }
        if is_merging {
            wave.gather(&mut self.reached);
            wave.advance(frontier);
        } else {
            swap(frontier, &mut self.reached);
        }
    }

    /// Makes move number `moves` from a narrow frontier, and goes on for as long as it stays narrow and lacks the goal.
    ///
    /// `visit` is shown all but the last move's squares. They replace `frontier`, and that move's number is returned.
    #[inline(never)]
    pub fn follow_corridor(
        &mut self,
        wave: &mut Wave,
        frontier: &mut Vec<Patch>,
        mut moves: u32,
        goal: Option<Patch>,
        visit: &mut impl FnMut(Patch, u32),
    ) -> u32 {
        let goal = goal.unwrap_or_default();
        loop {
            if let [only] = &mut frontier[..] {
                let (tiles, mut at) = (&mut wave.tiles[..], *only);
                while let Some(next) = self.only_way_on(tiles, at).filter(|&next| next != goal) {
                    tiles[next.place.index()].unseen ^= next.bits;
                    visit(next, moves);
                    moves += 1;
                    at = next;
                }
                *only = at;
            }
            self.walk(wave, frontier);
            if frontier.is_empty() || !is_narrow(frontier) || frontier.contains(&goal) {
                return moves;
            }
            for &patch in frontier.iter() {
                visit(patch, moves);
            }
            moves += 1;
        }
    }

    /// The one unseen square that is a leap from the lone square `from`. `None` at a fork or a dead end.
    #[inline]
    fn only_way_on(&self, tiles: &[Tile], from: Patch) -> Option<Patch> {
        let mut way_on = Patch::default();
        for landings in &self.landings {
            let landing = landings[from.bits.trailing_zeros() as usize % 64];
            let place = from.place.after(landing.step);
            let Some(tile) = tiles.get(place.index()) else { continue };
            let bits = tile.unseen & landing.bits;
            if bits != 0 {
                if way_on.bits != 0 {
                    return None;
                }
                way_on = Patch { place, bits };
            }
        }
        (way_on.bits != 0 && way_on.is_lone()).then_some(way_on)
    }
}

#[inline]
fn leap_from(patches: &[Patch], all_landings: &[Landings], tiles: &mut [Tile], reached: &mut Vec<Patch>) {
    for from in patches {
        for bit in each_bit(from.bits) {
            for landings in all_landings {
                let landing = landings[bit as usize];
                let place = from.place.after(landing.step);
                let Some(tile) = tiles.get_mut(place.index()) else { continue };
                let bits = tile.unseen & landing.bits;
                if bits != 0 {
                    tile.unseen ^= bits;
                    reached.push(Patch { place, bits });
                }
            }
        }
    }
}
