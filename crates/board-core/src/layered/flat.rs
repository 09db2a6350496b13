//! The layered search a square at a time, for any piece and any costs: Dijkstra's method on a ring of buckets.

use super::rule::Kind;
use super::{Maze, Trip};
use crate::geometry::{Offset, Square};
use crate::moves::Move;
use crate::queue::buckets::Buckets;

pub fn cheapest_cost(maze: &Maze, trip: &Trip) -> Option<u64> {
    let (cost, _) = search(maze, &Padded::new(maze), trip, |_, _| ())?;
    Some(cost)
}

pub fn cheapest_route(maze: &Maze, trip: &Trip) -> Option<(u64, Vec<Square>)> {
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
    let states = padded.kinds.len() * maze.rule.layers() as usize;
    let mut rides: Vec<Ride> = others.into_iter().map(|way| Ride::new(way, states)).collect();
    let goal = padded.spot(trip.goal);
    // For each layer, a bit for each spot that a move from it has entered.
    let words = padded.kinds.len().div_ceil(64);
    let mut entered = vec![0u64; words * maze.rule.layers() as usize];

    let mut queue = Buckets::new();
    for at in trip.starts.iter().map(|&start| padded.spot(start)) {
        queue.push(Visit { at, layer: trip.layer, note: extend(None, at) }, 0);
    }
    // The only state that is waiting, as in a corridor, passes the queue by.
    let mut only = None;
    loop {
        let (Visit { at, layer, note }, cost) = only.take().or_else(|| queue.pop())?;
        #[cfg(test)]
        crate::tests::count_step();
        if at == goal && trip.is_ending[layer as usize] {
            return Some((cost, note));
        }
        let entry_onto = maze.rule.leaving(layer);
        let entered = &mut entered[layer as usize * words..][..words];
        distances.truncate(leaps.len());
        for ride in &mut rides {
            ride.follow(maze, padded, at, layer, &mut distances);
        }
        for to in distances.iter().map(|&distance| at.after(distance)) {
            let (word, bit) = (to.index() / 64, 1 << (to.index() % 64));
            let Some(marks) = entered.get_mut(word).filter(|marks| **marks & bit == 0) else { continue };
            *marks |= bit;
            let Some(entry) = entry_onto(padded.kind(to)) else { continue };
            let visit = Visit { at: to, layer: entry.layer, note: extend(Some(note), to) };
            let cost = cost + u64::from(maze.costs.as_ref().map_or(entry.cost, |costs| costs[padded.square(to)]));
            if let Some((earlier, its_cost)) = only.take() {
                queue.push(earlier, its_cost);
            }
            if queue.is_empty() {
                only = Some((visit, cost));
            } else {
                queue.push(visit, cost);
            }
        }
    }
}

/// A square's place in a [`Padded`] map.
#[derive(Clone, Copy, PartialEq)]
struct Spot(u32);

impl Spot {
    /// Above or below the map, it is past the end of the storage.
    fn index(self) -> usize {
        self.0 as usize
    }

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

    fn kind(&self, spot: Spot) -> Kind {
        self.kinds.get(spot.index()).copied().unwrap_or(Kind::OUTSIDE)
    }
}

/// Up to this range, a ride is walked whole from every square.
const SHORT_RIDE: u32 = 3;

/// A move with a range or a leg.
struct Ride {
    way: Move,
    /// By layer and then by spot, how many steps from there have been taken before. Empty for a short ride.
    skips: Vec<u16>,
    /// The entries of `skips` that the current ride has passed, each with the steps before it.
    passed: Vec<(usize, u32)>,
}

impl Ride {
    fn new(way: Move, states: usize) -> Self {
        Self { way, skips: vec![0; if way.range > SHORT_RIDE { states } else { 0 }], passed: Vec::new() }
    }

    /// Adds to `distances` how far it can lead. It skips what it has passed before, which keeps a whole search linear.
    #[inline(never)]
    fn follow(&mut self, maze: &Maze, padded: &Padded, from: Spot, layer: u32, distances: &mut Vec<i32>) {
        let (entry_onto, step) = (maze.rule.leaving(layer), padded.distance(self.way.offset));
        let is_closed = |spot| entry_onto(padded.kind(spot)).is_none();
        let way = self.way;
        let is_hobbled = |at| {
            let mut legs = way.legs().filter_map(|leg| maze.map.size().step(padded.square(at), leg));
            legs.any(|leg| is_closed(padded.spot(leg)))
        };
        let mut steps = 0;
        while steps < self.way.range {
            #[cfg(test)]
            crate::tests::count_step();
            let distance = steps as i32 * step;
            let at = from.after(distance);
            let state = layer as usize * padded.kinds.len() + at.index();
            let skip = self.skips.get(state).map_or(0, |&skip| u32::from(skip));
            if skip == 0 {
                if is_closed(at.after(step)) || is_hobbled(at) {
                    break;
                }
                distances.push(distance + step);
            }
            self.passed.push((state, steps));
            steps += skip.max(1);
        }
        for (state, before) in self.passed.drain(..) {
            if let Some(skip) = self.skips.get_mut(state) {
                *skip = u16::try_from(steps - before).unwrap_or(u16::MAX);
            }
        }
    }
}
