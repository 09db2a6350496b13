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

pub(super) struct Walker {
    /// Where the leaps from each bit of a tile land, with one entry for each tile.
    landings: Box<[Vec<Landing>; 64]>,
    /// The most entries of any bit.
    most_landings: usize,
    /// Room for what a move reaches.
    reached: Vec<Patch>,
}

impl Walker {
    pub fn new(leaps: &[Move], layout: Layout) -> Self {
        let mut landings: Box<[Vec<Landing>; 64]> = Box::new(std::array::from_fn(|_| Vec::new()));
        for leap in leaps {
            let shift = Shift::new(leap.offset, layout);
            for (bit, known) in landings.iter_mut().enumerate() {
                for landing in shift.apply(1 << bit) {
                    add_landing(known, landing);
                }
            }
        }
        let most_landings = landings.iter().map(Vec::len).max().unwrap_or(0);
        Self { landings, most_landings, reached: Vec::new() }
    }

    /// Makes one move, and replaces `frontier` with what it reaches.
    #[inline(never)]
    pub fn walk(&mut self, wave: &mut Wave, frontier: &mut Vec<Patch>) {
        let tiles = &mut wave.tiles[..];
        let mut count = 0;
        for from in frontier.iter() {
            for bit in each_bit(from.bits) {
                if self.reached.len() < count + self.most_landings {
                    self.reached.resize(2 * (count + self.most_landings), Patch::default());
                }
                let reached = &mut self.reached[..];
                for landing in &self.landings[bit as usize] {
                    let place = from.place.after(landing.step);
                    let Some(tile) = tiles.get_mut(place.index()) else { continue };
                    let bits = tile.unseen & landing.bits;
                    tile.unseen ^= bits;
                    // Always write, and count only what is new: among obstacles a branch would often be mispredicted.
                    reached[count] = Patch { place, bits };
                    count += usize::from(bits != 0);
                }
            }
        }
        frontier.clear();
        frontier.extend_from_slice(&self.reached[..count]);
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
        let (tiles, goal) = (&mut wave.tiles[..], goal.unwrap_or_default());
        loop {
            if let [only] = &mut frontier[..] {
                let mut at = *only;
                while let Some(next) = self.only_way_on(tiles, at).filter(|&next| next != goal) {
                    tiles[next.place.index()].unseen ^= next.bits;
                    visit(next, moves);
                    moves += 1;
                    at = next;
                }
                *only = at;
            }
            self.reached.clear();
            for from in frontier.iter() {
                for landing in &self.landings[from.bits.trailing_zeros() as usize % 64] {
                    let place = from.place.after(landing.step);
                    let Some(tile) = tiles.get_mut(place.index()) else { continue };
                    let bits = tile.unseen & landing.bits;
                    if bits != 0 {
                        tile.unseen ^= bits;
                        self.reached.push(Patch { place, bits });
                    }
                }
            }
            swap(frontier, &mut self.reached);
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
        for landing in &self.landings[from.bits.trailing_zeros() as usize % 64] {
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

fn add_landing(known: &mut Vec<Landing>, landing: Landing) {
    if landing.bits == 0 {
        return;
    }
    match known.iter_mut().find(|other| other.step == landing.step) {
        Some(same_tile) => same_tile.bits |= landing.bits,
        None => known.push(landing),
    }
}
