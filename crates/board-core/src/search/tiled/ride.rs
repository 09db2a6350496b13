//! The move that suits every piece: one offset at a time, repeated as far as its range allows.
//!
//! A ray ends at a square seen earlier, which has sent its own ray on. So a whole search is O(area).

use super::frontier::Frontier;
use super::layout::{Layout, Patch};
use super::shift::Shift;
use super::wave::Wave;
use crate::geometry::Offset;
use crate::piece::Move;
use crate::tiles::set::SquareSet;
use crate::tiles::tile::Tile;
use std::mem::swap;

/// A piece's moves, sorted by how they are made.
#[derive(Default)]
pub(crate) struct Rider {
    /// The shifts of all the plain leaps.
    leaps: Vec<Shift>,
    slides: Vec<Slide>,
    /// The moves with a leg or a limited range, which go step by step.
    others: Vec<(Move, Vec<Shift>)>,
    rays: Rays,
}

impl Rider {
    pub fn new(moves: &[Move], layout: Layout) -> Self {
        let mut rider = Self::default();
        for &way in moves {
            let shifts = Shift::all(way.offset, layout);
            if way.is_plain_leap() {
                rider.leaps.extend(shifts);
            } else if way == Move::ride(way.offset.dx, way.offset.dy) {
                rider.slides.push(Slide::new(shifts));
            } else {
                rider.others.push((way, shifts));
            }
        }
        rider
    }

    /// Makes one move, and replaces `frontier` with what it reaches.
    #[inline(never)]
    pub fn make_move(&mut self, wave: &mut Wave, frontier: &mut Frontier, blocked: &SquareSet) {
        // A batch stays in the cache from one offset to the next, and bounds the number of rays.
        for batch in frontier.chunks(256) {
            for shift in &self.leaps {
                leap(wave, batch, *shift);
            }
            for slide in &self.slides {
                self.rays.follow(batch, u32::MAX, |rays, onward| slide.cross_tiles(wave, rays, onward));
            }
            for (way, shifts) in &self.others {
                self.rays.follow(batch, way.range, |rays, onward| step(wave, rays, way.leg, shifts, blocked, onward));
            }
        }
        wave.advance(frontier);
    }
}

#[inline(never)]
fn leap(wave: &mut Wave, patches: &[Patch], shift: Shift) {
    for &from in patches {
        wave.reach(shift.apply(from));
    }
}

/// Room for the squares in the middle of a ride.
#[derive(Default)]
struct Rays {
    current: Frontier,
    onward: Frontier,
}

impl Rays {
    /// Calls `go_on` with `starts`, and then with the rays that it last listed, up to `most_times` in all.
    #[inline]
    fn follow(&mut self, starts: &[Patch], most_times: u32, mut go_on: impl FnMut(&[Patch], &mut Frontier)) {
        self.onward.clear();
        go_on(starts, &mut self.onward);
        for _ in 1..most_times {
            if self.onward.is_empty() {
                return;
            }
            swap(&mut self.current, &mut self.onward);
            self.onward.clear();
            go_on(&self.current, &mut self.onward);
        }
    }
}

/// A ride that only an obstacle ends. It crosses a whole tile at once.
struct Slide {
    /// The squares on which a step from the same tile can land, and that step's rotation.
    inner: Tile,
    rotation: u32,
    /// How many strides of 1, 2, 4, … steps it takes to cross a tile.
    doublings: u32,
    /// The steps into other tiles.
    exits: Vec<Shift>,
    /// One more, that a single square takes: so seldom that a test for it pays.
    corner: Option<Shift>,
}

impl Slide {
    fn new(shifts: Vec<Shift>) -> Self {
        let mut slide = Self { inner: Tile::EMPTY, rotation: 0, doublings: 0, exits: Vec::new(), corner: None };
        for shift in shifts {
            if shift.stays {
                (slide.inner, slide.rotation) = (shift.squares.rotated(shift.rotation), shift.rotation);
            } else if shift.squares.is_lone() && slide.corner.is_none() {
                slide.corner = Some(shift);
            } else {
                slide.exits.push(shift);
            }
        }
        let mut through = slide.inner;
        while !through.is_empty() {
            through &= through.rotated(slide.rotation << slide.doublings);
            slide.doublings += 1;
        }
        slide
    }

    /// Takes each ray to the end of its tile, and lists in `onward` where they enter the next tiles.
    #[inline(never)]
    fn cross_tiles(&self, wave: &mut Wave, rays: &[Patch], onward: &mut Frontier) {
        // Naming the rook's and the bishop's numbers lets the compiler unroll their loops.
        match (self.doublings, &self.exits[..]) {
            (3, &[a]) => self.cross(3, &[a], wave, rays, onward),
            (3, &[a, b]) => self.cross(3, &[a, b], wave, rays, onward),
            (doublings, exits) => self.cross(doublings, exits, wave, rays, onward),
        }
    }

    #[inline(always)]
    fn cross(&self, doublings: u32, exits: &[Shift], wave: &mut Wave, rays: &[Patch], onward: &mut Frontier) {
        for &Patch { place, mut tile } in rays {
            // The squares at the end of a stride whose every step is clear.
            let mut through = wave.unseen(Patch { place, tile: self.inner }).tile;
            let mut stride = self.rotation;
            for _ in 0..doublings {
                tile |= tile.rotated(stride) & through;
                through &= through.rotated(stride);
                stride *= 2;
            }
            let crossed = Patch { place, tile };
            wave.reach(crossed);
            let mut leave = |exit: &Shift| onward.add(wave.unseen(exit.apply(crossed)));
            exits.iter().for_each(&mut leave);
            if let Some(corner) = self.corner.as_ref().filter(|corner| tile.meets(corner.squares)) {
                leave(corner);
            }
        }
    }
}

/// Takes each ray one step, and lists in `onward` where they land.
fn step(
    wave: &mut Wave,
    rays: &[Patch],
    leg: Option<Offset>,
    shifts: &[Shift],
    blocked: &SquareSet,
    onward: &mut Frontier,
) {
    for &ray in rays {
        let moving = leg.map_or(ray, |leg| unhobbled(ray, leg, wave.layout, blocked));
        for shift in shifts {
            let landing = shift.apply(moving);
            onward.add(Patch { tile: wave.reach(landing), ..landing });
        }
    }
}

/// The squares of `from` whose leg is free.
fn unhobbled(from: Patch, leg: Offset, layout: Layout, blocked: &SquareSet) -> Patch {
    let free = layout.squares(from).filter(|&square| !blocked.contains_at(square, leg));
    Patch { tile: free.fold(Tile::EMPTY, |tile, square| tile | layout.patch(square).tile), ..from }
}
