//! The move that suits every piece: one offset at a time, repeated as far as its range allows.
//!
//! A ray ends at a square seen earlier, which has sent its own ray on. So a whole search is O(area).

use super::layout::{Layout, Patch};
use super::shift::{Shift, Shifter, BATCH};
use super::wave::{Gait, Wave};
use crate::moves::Move;
use crate::tiles::set::SquareSet;
use crate::tiles::shape::Tile;
use std::mem::swap;

/// A piece's moves, sorted by how they are made.
pub struct Rider {
    leaps: Shifter,
    slides: Vec<Slide>,
    /// The moves with a leg or a limited range, which go step by step.
    others: Vec<(Move, Vec<Shift>)>,
    /// What hobbles. It is left empty if no move has a leg.
    blocked: SquareSet,
    rays: Rays,
}

impl Rider {
    pub fn new(moves: &[Move], blocked: &SquareSet, layout: Layout) -> Self {
        let (mut slides, mut others) = (Vec::new(), Vec::new());
        for &way in moves {
            let shifts = Shift::all(way.offset, layout);
            if way.range == u32::MAX && !way.has_legs() {
                slides.push(Slide::new(shifts));
            } else if !way.is_plain_leap() {
                others.push((way, shifts));
            }
        }
        let blocked = if moves.iter().any(Move::has_legs) { blocked.clone() } else { SquareSet::empty(blocked.size()) };
        Self { leaps: Shifter::new(moves, layout), slides, others, blocked, rays: Rays::default() }
    }
}

impl Gait for Rider {
    fn make_move(&mut self, wave: &mut Wave, frontier: &mut Vec<Patch>) {
        for batch in frontier.chunks(BATCH) {
            self.leaps.reach(wave, batch);
            for slide in &self.slides {
                self.rays.follow(batch, u32::MAX, |rays, onward| slide.cross_tiles(wave, rays, onward));
            }
            let blocked = &self.blocked;
            for (way, shifts) in &self.others {
                self.rays.follow(batch, way.range, |rays, onward| step(wave, rays, way, shifts, blocked, onward));
            }
        }
        wave.advance(frontier);
    }
}

/// Room for the squares in the middle of a ride.
#[derive(Default)]
struct Rays {
    current: Vec<Patch>,
    onward: Vec<Patch>,
}

impl Rays {
    /// Calls `go_on` with `starts`, and then with the rays that it last listed, up to `most_times` in all.
    fn follow(&mut self, starts: &[Patch], most_times: u32, mut go_on: impl FnMut(&[Patch], &mut Vec<Patch>)) {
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
        let mut slide = Self { inner: 0, rotation: 0, doublings: 0, exits: Vec::new(), corner: None };
        for shift in shifts {
            if shift.stays {
                (slide.inner, slide.rotation) = (shift.squares.rotate_left(shift.rotation), shift.rotation);
            } else if shift.squares.is_power_of_two() && slide.corner.is_none() {
                slide.corner = Some(shift);
            } else {
                slide.exits.push(shift);
            }
        }
        let mut through = slide.inner;
        while through != 0 {
            through &= through.rotate_left(slide.rotation << slide.doublings);
            slide.doublings += 1;
        }
        slide
    }

    /// Takes each ray to the end of its tile, and lists in `onward` where they enter the next tiles.
    /// Naming the rook's and the bishop's numbers lets the compiler unroll their loops.
    #[inline(never)]
    fn cross_tiles(&self, wave: &mut Wave, rays: &[Patch], onward: &mut Vec<Patch>) {
        match (self.doublings, &self.exits[..]) {
            (3, &[a]) => self.cross(3, &[a], wave, rays, onward),
            (3, &[a, b]) => self.cross(3, &[a, b], wave, rays, onward),
            (doublings, exits) => self.cross(doublings, exits, wave, rays, onward),
        }
    }

    #[inline(always)]
    fn cross(&self, doublings: u32, exits: &[Shift], wave: &mut Wave, rays: &[Patch], onward: &mut Vec<Patch>) {
        for &Patch { place, mut tile } in rays {
            // The squares at the end of a stride whose every step is clear.
            let mut through = wave.unseen(Patch { place, tile: self.inner }).tile;
            let mut stride = self.rotation;
            for _ in 0..doublings {
                tile |= tile.rotate_left(stride) & through;
                through &= through.rotate_left(stride);
                stride *= 2;
            }
            let crossed = Patch { place, tile };
            wave.reach(crossed);
            let mut leave = |exit: &Shift| wave.unseen(exit.apply(crossed)).add_to(onward);
            exits.iter().for_each(&mut leave);
            if let Some(corner) = self.corner.as_ref().filter(|corner| tile & corner.squares != 0) {
                leave(corner);
            }
        }
    }
}

/// Takes each ray one step, and lists in `onward` where they land.
fn step(wave: &mut Wave, rays: &[Patch], way: &Move, shifts: &[Shift], blocked: &SquareSet, onward: &mut Vec<Patch>) {
    for &ray in rays {
        let moving = if way.has_legs() { unhobbled(ray, way, wave.layout, blocked) } else { ray };
        for shift in shifts {
            let landing = shift.apply(moving);
            Patch { tile: wave.reach(landing), ..landing }.add_to(onward);
        }
    }
}

/// The squares of `from` whose legs are free.
fn unhobbled(from: Patch, way: &Move, layout: Layout, blocked: &SquareSet) -> Patch {
    let free = layout.squares(from).filter(|&square| !blocked.hobbles(square, way));
    Patch { tile: free.fold(0, |tile, square| tile | layout.patch(square).tile), ..from }
}
