//! Leaps from one square at a time, where tiles lose: in a corridor, on a thin board, and with long leaps.

use super::layout::{Hop, Layout, Patch, Spot};
use super::wave::Wave;
use crate::geometry::{Offset, Square};
use crate::piece::Move;
use crate::tiles::shape::{each_bit, TileAt};

/// Hops are taken in groups of this many, so that the compiler unrolls them.
const GROUP: usize = 4;

/// The queue drops the squares that it is done with once they are this many.
const STALE_SQUARES: usize = 1024;

pub(super) struct Walker {
    /// The hops from each bit of a tile in turn. A hop that goes nowhere fills up the last group.
    hops: Vec<[Hop; GROUP]>,
    groups_per_bit: usize,
    queue: Vec<Spot>,
}

/// When a walk ends, if it does not run out of squares.
pub(super) struct Until {
    pub goal: Option<Spot>,
    /// One move reaches more squares than this.
    pub wider_than: usize,
}

impl Walker {
    pub fn new(leaps: &[Move], layout: Layout) -> Self {
        let mut hops = Vec::new();
        for bit in 0..64 {
            for leaps in leaps.chunks(GROUP) {
                let mut group = [Hop::default(); GROUP];
                for (hop, leap) in group.iter_mut().zip(leaps) {
                    *hop = hop_from(bit, leap.offset, layout);
                }
                hops.push(group);
            }
        }
        Self { hops, groups_per_bit: leaps.len().div_ceil(GROUP), queue: Vec::new() }
    }

    /// Makes moves from `frontier`, which is `moves` from the start, and shows `visit` what each reaches but the last.
    /// That replaces `frontier`, and its count is returned.
    #[inline(never)]
    pub fn walk(
        &mut self,
        wave: &mut Wave,
        frontier: &mut Vec<Patch>,
        mut moves: u32,
        until: Until,
        visit: &mut impl FnMut(Patch, u32),
    ) -> u32 {
        // As locals, these stay in registers.
        let (tiles, mut queue) = (&mut wave.tiles[..], std::mem::take(&mut self.queue));
        queue.clear();
        for patch in frontier.iter() {
            queue.extend(each_bit(patch.bits).map(|bit| Spot::new(patch.place, bit)));
        }
        let mut next = 0;
        let mut is_at_goal = false;
        loop {
            let end_of_move = queue.len();
            while next < end_of_move {
                let from = queue[next];
                next += 1;
                for group in &self.hops[from.bit() as usize * self.groups_per_bit..][..self.groups_per_bit] {
                    for &hop in group {
                        let to = from.after(hop);
                        let Patch { place, bits } = to.patch();
                        let Some(tile) = tiles.get_mut(place.index()) else { continue };
                        if tile.unseen & bits != 0 {
                            tile.unseen &= !bits;
                            queue.push(to);
                            is_at_goal |= Some(to) == until.goal;
                        }
                    }
                }
            }
            moves += 1;
            let reached = &queue[next..];
            if is_at_goal || reached.is_empty() || reached.len() > until.wider_than {
                break;
            }
            for spot in reached {
                visit(spot.patch(), moves);
            }
            if next > STALE_SQUARES {
                queue.drain(..next);
                next = 0;
            }
        }
        frontier.clear();
        frontier.extend(queue[next..].iter().map(|spot| spot.patch()));
        self.queue = queue;
        moves
    }
}

fn hop_from(bit: u32, offset: Offset, layout: Layout) -> Hop {
    let shape = layout.shape;
    let (width, height) = (shape.width() as i32, shape.height() as i32);
    let from = shape.square(TileAt { column: 0, row: 0 }, bit);
    let (x, y) = (from.x as i32 + offset.dx as i32, from.y as i32 + offset.dy as i32);
    let (_, to_bit) = shape.locate(Square::new(x.rem_euclid(width) as u32, y.rem_euclid(height) as u32));
    Hop::new(layout.step(x.div_euclid(width), y.div_euclid(height)), bit, to_bit)
}
