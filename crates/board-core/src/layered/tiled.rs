//! The layered search on tiles. The layers are copies of the board, one after another in the same wave.

use super::mosaic::Mosaic;
use super::rule::Rule;
use super::{Maze, Trip};
use crate::tiled::layout::{Layout, Patch};
use crate::tiled::spread::{can_spread, Spreader};
use crate::tiled::wave::Wave;
use crate::tiles::shape::{Shape, Tile};
use std::mem::swap;

/// Each cost up to the dearest has a bucket, and every bucket is passed on the way to the next.
const DEAREST_MOVE: u32 = 16;

/// Enough for the most states on a square map. A long map of a few rows is mostly padding, and would need far more.
const MOST_PLACES: usize = 1 << 22;

/// The patches after which a search judges whether tiles are paying.
const SAMPLE: usize = 2048;

/// Most squares of the frontier have been alone in their tiles, so one at a time is quicker.
pub struct Scattered;

pub struct TiledSearch<'a> {
    rule: &'a Rule,
    layout: Layout,
    spreader: Spreader,
    mosaic: Mosaic,
    /// In each layer, a square is unseen until a move from that layer has entered it. A move may land off the map,
    /// but the mosaic has no cell there, so it goes no further.
    wave: Wave,
    /// The squares that are due, by how much more they cost than the frontier.
    waiting: Vec<Vec<Patch>>,
    /// By place, the squares whose entry costs nothing and keeps the layer. Empty if no entry is free.
    free: Vec<Tile>,
}

impl<'a> TiledSearch<'a> {
    /// `None` unless the piece can spread, and the costs and the storage are small enough.
    pub fn new(Maze { map, moves, rule, .. }: &'a Maze) -> Option<Self> {
        let shape = Shape::fitting(map.size());
        let spreader = can_spread(moves, shape).then(|| Spreader::new(moves))?;
        let layout = Layout::new(map.size(), shape, moves);
        let dearest = rule.costs().max()?;
        if dearest > DEAREST_MOVE || layout.places().saturating_mul(rule.layers() as usize) > MOST_PLACES {
            return None;
        }
        let mosaic = Mosaic::new(map, rule, layout);
        let has_free_entry = rule.costs().any(|cost| cost == 0);
        Some(Self {
            wave: Wave::uniform(layout, rule.layers(), Tile::MAX),
            waiting: vec![Vec::new(); dearest as usize + 1],
            free: if has_free_entry { free_squares(rule, &mosaic, layout) } else { Vec::new() },
            rule,
            layout,
            spreader,
            mosaic,
        })
    }

    pub fn least_cost(mut self, trip: &Trip) -> Result<Option<u64>, Scattered> {
        let goal = self.layout.patch(trip.goal);
        for &start in &trip.starts {
            let Patch { place, tile } = self.layout.patch(start);
            self.waiting[0].push(Patch { place: self.layout.in_layer(trip.layer, place), tile });
        }
        let (mut frontier, mut sample, mut cost) = (Vec::new(), Sample::default(), 0);
        while let Some(dearer) = self.waiting.iter().position(|due| !due.is_empty()) {
            self.waiting.rotate_left(dearer);
            cost += dearer as u64;
            frontier.clear();
            swap(&mut frontier, &mut self.waiting[0]);
            self.wave.merge(&mut frontier);
            let free = &self.free;
            if !free.is_empty() {
                self.spreader.fill(&mut self.wave, &mut frontier, |place| free[place.index()]);
            }
            if frontier.iter().any(|&patch| self.has_goal(patch, goal, trip)) {
                return Ok(Some(cost));
            }
            sample.judge(&frontier)?;
            self.spreader.reach(&mut self.wave, &frontier);
            self.wave.advance(&mut frontier);
            self.enter(&frontier);
        }
        Ok(None)
    }

    fn has_goal(&self, patch: Patch, goal: Patch, trip: &Trip) -> bool {
        let (layer, place) = self.layout.layer_of(patch.place);
        goal.meets(Patch { place, ..patch }) && trip.is_ending[layer as usize]
    }

    /// Sends the squares that a move has landed on to their next layers, to wait for their costs.
    #[inline(never)]
    fn enter(&mut self, landings: &[Patch]) {
        for landing in landings {
            let (layer, place) = self.layout.layer_of(landing.place);
            let entries = self.rule.leaving(layer);
            for &(kind, squares) in self.mosaic.parts(place) {
                let Some(entry) = entries.onto(kind) else { continue };
                let entered = Patch { place: self.layout.in_layer(entry.layer, place), tile: landing.tile & squares };
                entered.add_to(&mut self.waiting[entry.cost as usize]);
            }
        }
    }
}

fn free_squares(rule: &Rule, mosaic: &Mosaic, layout: Layout) -> Vec<Tile> {
    let mut free = Vec::new();
    for layer in 0..rule.layers() {
        let entries = rule.leaving(layer);
        let is_free = |kind| entries.onto(kind).is_some_and(|entry| entry.cost == 0 && entry.layer == layer);
        free.extend(layout.all_places().map(|place| {
            let free_parts = mosaic.parts(place).iter().filter(|&&(kind, _)| is_free(kind));
            free_parts.fold(0, |all, &(_, squares)| all | squares)
        }));
    }
    free
}

/// What the frontiers of a search have been like.
#[derive(Default)]
struct Sample {
    frontiers: usize,
    patches: usize,
    /// Of the first patches, those with one square.
    lone: usize,
}

impl Sample {
    fn judge(&mut self, frontier: &[Patch]) -> Result<(), Scattered> {
        let is_early = self.patches < SAMPLE;
        self.frontiers += 1;
        self.patches += frontier.len();
        if is_early {
            self.lone += frontier.iter().filter(|patch| patch.is_lone()).count();
        }
        // Later on, a new start pays only once a corridor has been most of the work.
        let is_scattered = if is_early { self.lone > self.patches / 4 * 3 } else { self.frontiers > self.patches / 2 };
        if self.patches >= SAMPLE && is_scattered {
            return Err(Scattered);
        }
        Ok(())
    }
}
