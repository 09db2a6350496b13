//! The layered search a square at a time, for any piece and any costs: Dijkstra's method on a ring of buckets.

use super::maze::{Maze, Trip};
use super::rule::{Entries, Kind};
use crate::geometry::{Offset, Square};
use crate::piece::Move;
use crate::queue::buckets::Buckets;

pub(super) fn least_cost(maze: &Maze, trip: &Trip) -> Option<u64> {
    let (cost, _) = search(maze, &Padded::new(maze), trip, |_, _| ())?;
    Some(cost)
}

pub(crate) fn cheapest_route(maze: &Maze, trip: &Trip) -> Option<(u64, Vec<Square>)> {
    let padded = Padded::new(maze);
    // Each move, with the number of the move before it, or its own at a start.
    let mut trail = Vec::new();
    let (cost, last) = search(maze, &padded, trip, |before: Option<u32>, to| {
        let number = trail.len() as u32;
        trail.push((before.unwrap_or(number), to));
        number
    })?;
    let before = |&number: &u32| Some(trail[number as usize].0).filter(|&before| before != number);
    let numbers = std::iter::successors(Some(last), before);
    let mut route: Vec<Square> = numbers.map(|number| padded.square(trail[number as usize].1)).collect();
    route.reverse();
    Some((cost, route))
}

/// A state, and the caller's note of how it was reached.
#[derive(Clone, Copy)]
struct Visit<N> {
    at: Spot,
    layer: u32,
    note: N,
}

/// The least cost, and the goal's note. `extend` makes a move's note from that of the state which it leaves.
fn search<N: Copy>(
    maze: &Maze,
    padded: &Padded,
    trip: &Trip,
    mut extend: impl FnMut(Option<N>, Spot) -> N,
) -> Option<(u64, N)> {
    let (leaps, others): (Vec<Move>, Vec<Move>) = maze.moves.iter().partition(|way| way.is_plain_leap());
    // How far each move from the current state leads. Those of the plain leaps come first, and never change.
    let mut distances: Vec<i32> = leaps.iter().map(|leap| padded.distance(leap.offset)).collect();
    let goal = padded.spot(trip.goal);
    // For each layer, a bit for each spot that a move from it has entered.
    let words = padded.kinds.len().div_ceil(64);
    let mut entered = vec![0u64; words * maze.rule.layers() as usize];

    let mut queue = Buckets::new();
    for at in trip.starts.iter().map(|&start| padded.spot(start)) {
        queue.push(Visit { at, layer: trip.layer, note: extend(None, at) }, 0);
    }
    loop {
        let (Visit { at, layer, note }, cost) = queue.pop()?;
        #[cfg(test)]
        crate::work::count_step();
        if at == goal && trip.is_ending[layer as usize] {
            return Some((cost, note));
        }
        let entries = maze.rule.leaving(layer);
        let entered = &mut entered[layer as usize * words..][..words];
        distances.truncate(leaps.len());
        for way in &others {
            padded.ride(maze, at, way, entries, &mut distances);
        }
        for to in distances.iter().map(|&distance| at.after(distance)) {
            let (word, bit) = (to.index() / 64, 1 << (to.index() % 64));
            let Some(marks) = entered.get_mut(word).filter(|marks| **marks & bit == 0) else { continue };
            *marks |= bit;
            if let Some(entry) = entries.onto(padded.kind(to)) {
                let price = maze.costs.as_ref().map_or(entry.cost, |costs| costs[padded.square(to)]);
                queue.push(Visit { at: to, layer: entry.layer, note: extend(Some(note), to) }, cost + u64::from(price));
            }
        }
    }
}

/// A square's place in a [`Padded`] map.
#[derive(Clone, Copy, PartialEq)]
struct Spot(u32);

impl Spot {
    /// Above or below the map, it is past the end of the storage.
    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    fn after(self, distance: i32) -> Self {
        Self(self.0.wrapping_add_signed(distance))
    }
}

/// The kinds of a map's cells, row by row. Each row ends in a margin, where a step off either side lands.
struct Padded {
    kinds: Vec<Kind>,
    stride: u32,
}

impl Padded {
    fn new(Maze { map, moves, rule, .. }: &Maze) -> Self {
        let margin = moves.iter().map(|way| way.offset.dx.unsigned_abs() as u32).max().unwrap_or(0);
        let stride = map.size().width + margin;
        let mut kinds = Vec::with_capacity((stride * map.size().height) as usize);
        for row in map.rows() {
            kinds.extend(row.iter().map(|&cell| rule.kind(cell)));
            kinds.resize(kinds.len() + margin as usize, Kind::OUTSIDE);
        }
        Self { kinds, stride }
    }

    fn spot(&self, square: Square) -> Spot {
        Spot(square.y * self.stride + square.x)
    }

    fn square(&self, spot: Spot) -> Square {
        Square::new(spot.0 % self.stride, spot.0 / self.stride)
    }

    /// How many spots on a step leads.
    fn distance(&self, step: Offset) -> i32 {
        (step.dy * i64::from(self.stride) + step.dx) as i32
    }

    #[inline]
    fn kind(&self, spot: Spot) -> Kind {
        self.kinds.get(spot.index()).copied().unwrap_or(Kind::OUTSIDE)
    }

    /// Adds to `distances` how far a move with a range or a leg can lead.
    #[inline(never)]
    fn ride(&self, maze: &Maze, from: Spot, way: &Move, entries: Entries, distances: &mut Vec<i32>) {
        let is_closed = |spot| entries.onto(self.kind(spot)).is_none();
        let mut distance = 0;
        for _ in 0..way.range {
            let leg = way.leg.and_then(|leg| maze.map.size().step(self.square(from.after(distance)), leg));
            distance += self.distance(way.offset);
            if is_closed(from.after(distance)) || leg.is_some_and(|leg| is_closed(self.spot(leg))) {
                return;
            }
            distances.push(distance);
        }
    }
}
