//! Regions, and searches with costs or states, each written as the guide shows.

use crate::maps::Map;
use crate::race::race;
use crate::strong::Padded;
use board_core::{Grid, Piece, Search, Square};
use itertools::Itertools;
use pathfinding::prelude::{bfs, connected_components, dijkstra};

pub fn run(side: u32) {
    regions(&Map::random(side, 40));
    zero_one(&Map::random(side, 50));
    any_costs(&Map::random(side, 10));
    states(&Map::random(side, 25));
}

fn regions(map: &Map) {
    let (size, board, padded) = (map.size(), map.board(), Padded::new(map, 1));
    let floor = map.is_open.find_all(true).collect_vec();
    let ours = || Some(board.regions(&Piece::WAZIR).unwrap().count());
    let theirs = || Some(connected_components(&floor, |&at| size.beside(at).filter(|&to| map.is_open[to])).len());
    race(&format!("regions, {}", size.width), &[&ours, &|| Some(padded.regions()), &theirs]);
}

/// 1 for floor and 2 for a wall, which leaves 0 for the border.
fn tolls(map: &Map, padded: &Padded) -> Vec<u8> {
    padded.pad(&map.is_open.map(|&is_open| if is_open { 1 } else { 2 }))
}

/// The fewest walls to break.
fn zero_one(map: &Map) {
    let (size, padded) = (map.size(), Padded::new(map, 1));
    let tolls = tolls(map, &padded);
    let ours = || {
        let mut search = Search::new(size, |at, next| {
            for to in size.beside(at) {
                next.pay(to, !map.is_open[to]);
            }
        });
        search.cost([map.start], |at| at == map.goal).unwrap()
    };
    let successors = |&at: &Square| size.beside(at).map(|to| (to, u32::from(!map.is_open[to])));
    let theirs = || Some(dijkstra(&map.start, successors, |&at| at == map.goal)?.1);
    race(&format!("0-1 costs, {}", size.width), &[&ours, &|| padded.fewest_walls(&tolls), &theirs]);
}

/// A step costs the difference in height.
fn any_costs(map: &Map) {
    let (size, board, padded) = (map.size(), map.board(), Padded::new(map, 1));
    let mut random = fastrand::Rng::with_seed(20106);
    let heights = &Grid::from_fn(size, |_| random.u32(..1000)).unwrap();
    let padded_heights = padded.pad(heights);
    let ours = || {
        let mut search = Search::new(size, |at, next| {
            for to in board.destinations(&Piece::WAZIR, at) {
                next.pay(to, heights[at].abs_diff(heights[to]));
            }
        });
        search.cost([map.start], |at| at == map.goal).unwrap()
    };
    let successors = |&at: &Square| {
        size.beside(at).filter(|&to| map.is_open[to]).map(move |to| (to, u64::from(heights[at].abs_diff(heights[to]))))
    };
    let theirs = || Some(dijkstra(&map.start, successors, |&at| at == map.goal)?.1);
    race(&format!("Dijkstra, {}", size.width), &[&ours, &|| padded.least_climb(&padded_heights), &theirs]);
}

/// The fewest steps that enter only a few walls.
fn states(map: &Map) {
    const MOST: u32 = 7;
    let (size, padded) = (map.size(), Padded::new(map, 1));
    let tolls = tolls(map, &padded);
    let ours = || {
        let mut search = Search::new((size, 0..=MOST), |(at, broken), next| {
            for to in size.beside(at) {
                let broken = broken + u32::from(!map.is_open[to]);
                if broken <= MOST {
                    next.step((to, broken));
                }
            }
        });
        search.cost([(map.start, 0)], |(at, _)| at == map.goal).unwrap()
    };
    let successors = |&(at, broken): &(Square, u32)| {
        size.beside(at).map(move |to| (to, broken + u32::from(!map.is_open[to]))).filter(|&(_, broken)| broken <= MOST)
    };
    let theirs = || Some(bfs(&(map.start, 0), successors, |&(at, _)| at == map.goal)?.len() as u32 - 1);
    race(&format!("states, {}", size.width), &[&ours, &|| padded.steps_through_walls(&tolls, MOST), &theirs]);
}
