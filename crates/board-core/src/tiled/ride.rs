//! The move that suits every piece: one offset at a time, repeated as far as its range allows.

use super::layout::{Layout, Patch};
use super::shift::{Shift, Shifter, BATCH};
use super::slide::Slider;
use super::wave::{Gait, Wave};
use crate::moves::Move;
use crate::tiles::set::SquareSet;

/// A piece's moves, sorted by how they are made.
pub struct Rider {
    leaps: Shifter,
    slides: Slider,
    /// The moves with a leg or a limited range, which go step by step.
    others: Vec<(Move, Vec<Shift>)>,
    /// What hobbles. It is left empty if no move has a leg.
    blocked: SquareSet,
}

impl Rider {
    pub fn new(moves: &[Move], blocked: &SquareSet, layout: Layout) -> Self {
        let (slides, mut others): (Vec<_>, Vec<Move>) =
            moves.iter().partition(|way| way.range == u32::MAX && !way.has_legs());
        others.retain(|way| !way.is_plain_leap());
        let others = others.into_iter().map(|way| (way, Shift::all(way.offset, layout))).collect();
        let blocked = if moves.iter().any(Move::has_legs) { blocked.clone() } else { SquareSet::empty(blocked.size()) };
        Self { leaps: Shifter::new(moves, layout), slides: Slider::new(&slides, layout), others, blocked }
    }
}

impl Gait for Rider {
    fn make_move(&mut self, wave: &mut Wave, frontier: &mut Vec<Patch>) {
        let Self { leaps, slides, others, blocked } = self;
        for batch in frontier.chunks(BATCH) {
            leaps.reach(wave, batch);
            slides.reach(wave, batch);
            for (way, shifts) in others.iter() {
                slides.rays.follow(batch, way.range, |rays, onward| step(wave, rays, way, shifts, blocked, onward));
            }
        }
        wave.advance(frontier);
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
