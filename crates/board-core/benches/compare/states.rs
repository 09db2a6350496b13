//! Regions, and searches with costs or states, each written as the guide shows.

use crate::maps::Map;
use crate::race::{row, times_as_fast};
use crate::strong::Padded;
use board_core::{Grid, Piece, Search};

const SMALL_AND_LARGE: [u32; 2] = [300, 1000];

pub fn run() {
    println!("\n| Times as fast | side 300 | side 1000 |\n|---|--:|--:|");
    row("Regions", SMALL_AND_LARGE, |side| regions(&Map::random(side, 40)));
    row("0-1 costs", SMALL_AND_LARGE, |side| zero_one(&Map::random(side, 50)));
    row("Seven walls", SMALL_AND_LARGE, |side| through_walls(&Map::random(side, 25), 7));
    row("Corridor, layers", SMALL_AND_LARGE, |side| through_walls(&Map::corridor(side), 0));
    row("Dijkstra", SMALL_AND_LARGE, |side| any_costs(&Map::random(side, 10)));
}

fn regions(map: &Map) -> f64 {
    let (board, padded) = (map.board(), Padded::new(map, 1));
    let ours = || Some(board.regions(&Piece::WAZIR).unwrap().count());
    times_as_fast(&ours, &|| Some(padded.regions()))
}

/// 1 for floor and 2 for a wall, which leaves 0 for the border.
fn tolls(map: &Map, padded: &Padded) -> Vec<u8> {
    padded.pad(&map.is_open.map(|&is_open| if is_open { 1 } else { 2 }))
}

/// The fewest walls to break. Here and below, the time to prepare the layers counts.
fn zero_one(map: &Map) -> f64 {
    let (walls, padded) = (map.walls(), Padded::new(map, 1));
    let tolls = tolls(map, &padded);
    let ours = || {
        let search = walls.layers(&Piece::WAZIR, 0..1, |layer, wall| Some((layer, wall.into()))).unwrap();
        search.cost(map.start, map.goal).unwrap()
    };
    times_as_fast(&ours, &|| padded.fewest_walls(&tolls).map(u64::from))
}

/// A step costs the difference in height.
fn any_costs(map: &Map) -> f64 {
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
    times_as_fast(&ours, &|| padded.least_climb(&padded_heights))
}

/// The fewest steps that enter at most so many walls.
fn through_walls(map: &Map, most: u32) -> f64 {
    let (walls, padded) = (map.walls(), Padded::new(map, 1));
    let tolls = tolls(map, &padded);
    let ours = || {
        let search = walls.layers(&Piece::WAZIR, 0..=most, |broken, wall| Some((broken + u32::from(wall), 1))).unwrap();
        search.cost(map.start, map.goal).unwrap()
    };
    times_as_fast(&ours, &|| padded.steps_through_walls(&tolls, most).map(u64::from))
}
