//! Random boards and pieces, with the obvious answers to questions about them.

use crate::oracle::{self, symmetric, Point, Way, FAR};
use crate::point;
use board_core::{Board, BoardError, Move, Piece, Size, Square};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A way to move, and where its legs are.
type Hobbled = (Way, Vec<Point>);

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub size: Size,
    blocked: BTreeSet<Point>,
    ways: Vec<Hobbled>,
    /// Starts and goals. Most are open.
    pub squares: [Square; 6],
}

impl Puzzle {
    pub fn board(&self) -> Board {
        Board::try_from_fn(self.size, |at| Ok::<_, BoardError>(self.is_open(point(at)))).unwrap()
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.ways.iter().map(|&(((dx, dy), range), ref legs)| {
            let free = Move::ride(dx, dy).up_to(range);
            legs.iter().fold(free, |way, &(dx, dy)| way.hobbled_by(dx, dy))
        })
    }

    pub fn piece(&self) -> Piece {
        Piece::new(self.moves())
    }

    pub fn is_open(&self, at: Point) -> bool {
        oracle::within(self.size.width.into(), self.size.height.into())(at) && !self.blocked.contains(&at)
    }

    /// In the order of the moves, and the nearest first along each.
    pub fn moves_from(&self, from: Point) -> Vec<Point> {
        self.moves_of(self, from)
    }

    /// The moves of another puzzle's piece on this board.
    pub fn moves_of(&self, other: &Self, from: Point) -> Vec<Point> {
        self.landings(&other.ways, from, |at| self.blocked.contains(&at))
    }

    /// The moves when other squares of this board are blocked.
    pub fn moves_among(&self, from: Point, is_blocked: impl Fn(Point) -> bool) -> Vec<Point> {
        self.landings(&self.ways, from, is_blocked)
    }

    fn landings(&self, ways: &[Hobbled], from: Point, is_blocked: impl Fn(Point) -> bool) -> Vec<Point> {
        let is_inside = oracle::within(self.size.width.into(), self.size.height.into());
        let is_obstacle = |at: Point| is_inside(at) && is_blocked(at);
        let mut squares = Vec::new();
        for &(way @ ((dx, dy), _), ref legs) in ways {
            let is_hobbled = |(x, y): Point| legs.iter().any(|leg| is_obstacle((x + leg.0, y + leg.1)));
            let can_land = |(x, y): Point| is_inside((x, y)) && !is_blocked((x, y)) && !is_hobbled((x - dx, y - dy));
            squares.extend(oracle::moves_from(from, &[way], &can_land));
        }
        squares
    }

    pub fn distances(&self, starts: &[Square]) -> BTreeMap<Point, u32> {
        let open_starts = starts.iter().copied().map(point).filter(|&start| self.is_open(start));
        oracle::breadth_first(open_starts, |from| self.moves_from(from))
    }

    /// A queue of whole routes holds those of one length in the order of their moves.
    pub fn first_route(&self, start: Square, goal: Square) -> Option<Vec<Point>> {
        let mut seen = BTreeSet::from([point(start)]);
        let mut routes = VecDeque::from([vec![point(start)]]);
        routes.retain(|route| self.is_open(route[0]));
        while let Some(route) = routes.pop_front() {
            let end = route[route.len() - 1];
            if end == point(goal) {
                return Some(route);
            }
            let unseen = self.moves_from(end).into_iter().filter(|&to| seen.insert(to));
            routes.extend(unseen.map(|to| [&route[..], &[to]].concat()));
        }
        None
    }
}

pub fn puzzles() -> impl Strategy<Value = Puzzle> {
    let percent_blocked = select(vec![0, 5, 20, 40, 60, CORRIDORS]);
    (sizes(), hobbled_ways(), percent_blocked, any::<u64>()).prop_map(|(size, ways, percent_blocked, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let all = size.squares().collect_vec();
        let (blocked, open): (Vec<Square>, Vec<Square>) =
            all.iter().partition(|&&at| is_blocked(at, size, percent_blocked, &mut random));
        let squares = [(); 6].map(|()| {
            let choices = if open.is_empty() || random.u8(..10) == 0 { &all } else { &open };
            choices[random.usize(..choices.len())]
        });
        Puzzle { size, blocked: blocked.into_iter().map(point).collect(), ways, squares }
    })
}

/// In place of a percentage: a winding corridor with a few holes in its walls.
const CORRIDORS: u8 = u8::MAX;

fn is_blocked(at: Square, size: Size, percent_blocked: u8, random: &mut fastrand::Rng) -> bool {
    if percent_blocked != CORRIDORS {
        return random.u8(..100) < percent_blocked;
    }
    let door = if at.y % 4 == 1 { size.width - 1 } else { 0 };
    at.y % 2 == 1 && at.x != door && random.u8(..100) > 1
}

/// Sides around the multiples of a tile's, and thin or wide boards, which can have tiles of other shapes.
fn sizes() -> impl Strategy<Value = Size> {
    let side = || prop_oneof![1..=30u32, select(vec![5, 7, 8, 9, 15, 16, 17, 24, 25, 33])];
    let long = || select(vec![15, 16, 17, 31, 32, 33, 63, 64, 65, 130]);
    prop_oneof![4 => (side(), side()), 1 => (1..=6u32, long()), 1 => (long(), 1..=6u32), 1 => (long(), side())]
        .prop_map(|(width, height)| Size::new(width, height))
}

fn hobbled_ways() -> impl Strategy<Value = Vec<Hobbled>> {
    let free = ways().prop_map(|ways| ways.into_iter().map(|way| (way, vec![])).collect_vec());
    let with_near_leg = |way @ ((dx, dy), _): Way| (way, vec![(dx / 2, dy / 2)]);
    let xiangqi = select(vec![(1, 2), (2, 2)])
        .prop_map(move |leap| symmetric(&[leap], 1).into_iter().map(with_near_leg).collect_vec());
    let near = || (-2..=2i64, -2..=2i64);
    let any_legs = vec(((near(), range()), prop_oneof![vec(near(), 0..=1), vec(near(), 0..=4)]), 1..=10);
    prop_oneof![6 => free, 1 => xiangqi, 1 => any_legs]
}

/// One kind of piece for each path through the search.
fn ways() -> impl Strategy<Value = Vec<Way>> {
    let named = select(vec![vec![(1, 2)], vec![(1, 2), (2, 2)], vec![(0, 1)], vec![(0, 1), (1, 1)]]);
    let steps = |reach: i64| vec((0..=reach, 0..=reach), 1..=2);
    let mirrored = |(a, b): Point| [(a, b), (-a, b), (a, -b), (-a, -b)].map(|step| (step, 1));
    prop_oneof![
        3 => named.prop_map(|steps| symmetric(&steps, 1)),
        1 => steps(8).prop_map(|steps| symmetric(&steps, 1)),
        2 => steps(23).prop_map(|steps| symmetric(&steps, 1)),
        1 => steps(7).prop_map(move |steps| steps.into_iter().flat_map(mirrored).collect()),
        2 => (steps(2), range(), steps(3)).prop_map(|(a, range, b)| [symmetric(&a, range), symmetric(&b, 1)].concat()),
        1 => vec(((-3..=3i64, -3..=3i64), Just(1)), 0..=6),
        1 => vec(((-10..=10i64, -10..=10i64), range()), 0..=6),
    ]
}

fn range() -> impl Strategy<Value = u32> {
    select(vec![0, 1, 1, 1, 2, 3, 5, FAR])
}
