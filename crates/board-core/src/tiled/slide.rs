//! Rides that only an obstacle ends, a whole tile at a time.
//!
//! A ray ends at a square seen earlier, which has sent its own ray on. So a whole search is O(area).

use super::layout::{Layout, Patch};
use super::shift::{Shift, BATCH};
use super::wave::{Gait, Wave};
use crate::moves::Move;
use crate::tiles::shape::Tile;
use std::mem::swap;

pub struct Slider {
    slides: Vec<Slide>,
    pub rays: Rays,
}

impl Slider {
    /// For moves with no range and no leg.
    pub fn new(moves: &[Move], layout: Layout) -> Self {
        Self {
            slides: moves.iter().map(|way| Slide::new(Shift::all(way.offset, layout))).collect(),
            rays: Rays::default(),
        }
    }

    /// Reaches all that one ride leads to from `batch`.
    pub fn reach(&mut self, wave: &mut Wave, batch: &[Patch]) {
        let room = &mut self.rays;
        for slide in &self.slides {
            room.follow(batch, u32::MAX, |rays, onward| slide.cross_tiles(wave, rays, onward));
        }
    }
}

impl Gait for Slider {
    fn make_move(&mut self, wave: &mut Wave, frontier: &mut Vec<Patch>) {
        for batch in frontier.chunks(BATCH) {
            self.reach(wave, batch);
        }
        wave.advance(frontier);
    }
}

/// Room for the squares in the middle of a ride.
#[derive(Default)]
pub struct Rays {
    current: Vec<Patch>,
    onward: Vec<Patch>,
}

impl Rays {
    /// Calls `go_on` with `starts`, and then with the rays that it last listed, up to `most_times` in all.
    pub fn follow(&mut self, starts: &[Patch], most_times: u32, mut go_on: impl FnMut(&[Patch], &mut Vec<Patch>)) {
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

/// One direction of a ride.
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
