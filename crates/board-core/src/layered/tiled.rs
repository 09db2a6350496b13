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

/// One square at a time is quicker: the piece cannot spread, the costs or the storage are too large, or most squares of
/// the frontier have been alone in their tiles.
pub struct Unsuited;

pub fn cost_on_tiles(Maze { map, moves, rule, .. }: &Maze, trip: &Trip) -> Result<Option<u64>, Unsuited> {
    let layout = Layout::new(map.size(), Shape::fitting(map.size()), moves);
    let dearest = rule.costs().max().unwrap_or(0);
    let places = layout.places.saturating_mul(rule.layers() as usize);
    if !can_spread(moves, layout.shape) || dearest > DEAREST_MOVE || places > MOST_PLACES {
        return Err(Unsuited);
    }
    let (spreader, mosaic) = (Spreader::new(moves), Mosaic::new(map, rule, layout));
    let free = rule.costs().any(|cost| cost == 0).then(|| free_squares(rule, &mosaic, layout));
    // A move may land off the map, but the mosaic has no cell there, so it goes no further.
    let mut wave = Wave::uniform(layout, rule.layers(), Tile::MAX);
    // The squares that are due, by how much more they cost than the frontier.
    let mut waiting = vec![Vec::new(); dearest as usize + 1];
    waiting[0].extend(trip.starts.iter().map(|&start| layout.in_layer(trip.layer, layout.patch(start))));
    let goal = layout.patch(trip.goal);
    let has_goal = |&patch: &Patch| {
        let (layer, patch) = layout.layer_of(patch);
        goal.meets(patch) && trip.is_ending[layer as usize]
    };

    let (mut frontier, mut sample, mut cost) = (Vec::new(), Sample::default(), 0);
    while let Some(dearer) = waiting.iter().position(|due| !due.is_empty()) {
        waiting.rotate_left(dearer);
        cost += dearer as u64;
        frontier.clear();
        swap(&mut frontier, &mut waiting[0]);
        wave.merge(&mut frontier);
        if let Some(free) = &free {
            spreader.fill(&mut wave, &mut frontier, |place| free[place.index()]);
        }
        if frontier.iter().any(has_goal) {
            return Ok(Some(cost));
        }
        sample.judge(&frontier)?;
        spreader.reach(&mut wave, &frontier);
        wave.advance(&mut frontier);
        enter(&frontier, rule, &mosaic, layout, &mut waiting);
    }
    Ok(None)
}

/// Sends the squares that a move has landed on to their next layers, to wait for their costs.
#[inline(never)]
fn enter(landings: &[Patch], rule: &Rule, mosaic: &Mosaic, layout: Layout, waiting: &mut [Vec<Patch>]) {
    for &landing in landings {
        let (layer, Patch { place, tile }) = layout.layer_of(landing);
        let entry_onto = rule.leaving(layer);
        for &(kind, squares) in mosaic.parts(place) {
            let Some(entry) = entry_onto(kind) else { continue };
            let entered = layout.in_layer(entry.layer, Patch { place, tile: tile & squares });
            entered.add_to(&mut waiting[entry.cost as usize]);
        }
    }
}

/// By place, the squares whose entry costs nothing and keeps the layer.
fn free_squares(rule: &Rule, mosaic: &Mosaic, layout: Layout) -> Vec<Tile> {
    let mut free = Vec::new();
    for layer in 0..rule.layers() {
        let entry_onto = rule.leaving(layer);
        let is_free = |kind| entry_onto(kind).is_some_and(|entry| entry.cost == 0 && entry.layer == layer);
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
    fn judge(&mut self, frontier: &[Patch]) -> Result<(), Unsuited> {
        let is_early = self.patches < SAMPLE;
        self.frontiers += 1;
        self.patches += frontier.len();
        if is_early {
            self.lone += frontier.iter().filter(|patch| patch.is_lone()).count();
        }
        // Later on, a new start pays only once a corridor has been most of the work.
        let is_scattered = if is_early { self.lone > self.patches / 4 * 3 } else { self.frontiers > self.patches / 2 };
        if self.patches >= SAMPLE && is_scattered {
            return Err(Unsuited);
        }
        Ok(())
    }
}
