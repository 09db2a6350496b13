//! A piece's search on a board.

use crate::maps::Map;
use crate::race::race;
use crate::strong::{Padded, Step, SIDES};
use board_core::{Piece, Square};
use std::hint::black_box;

const KING: [Step; 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
const BISHOP: [Step; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const HORSE: [Step; 12] =
    [(1, 2), (1, -2), (-1, 2), (-1, -2), (2, 1), (2, -1), (-2, 1), (-2, -1), (2, 2), (2, -2), (-2, 2), (-2, -2)];

const fn leaper(a: i32, b: i32) -> [Step; 8] {
    [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)]
}

pub fn run(side: u32) {
    let map = Map::random(side, 20);
    distance("knight", &map, &Piece::KNIGHT, &leaper(1, 2));
    distance("wazir", &map, &Piece::WAZIR, &SIDES);
    distance("king", &map, &Piece::KING, &KING);
    distance("horse", &map, &Piece::HORSE, &HORSE);
    for (a, b) in [(2, 3), (6, 7), (4, 11), (9, 40)] {
        let (a, b) = black_box((a, b));
        distance(&format!("({a}, {b}) leaper"), &map, &Piece::leaper(a, b), &leaper(a as i32, b as i32));
    }
    distance("corridor, wazir", &Map::corridor(side), &Piece::WAZIR, &SIDES);
    distance("corridor, king", &Map::corridor(side), &Piece::KING, &KING);
    distance("corridor, knight", &Map::knight_corridor(side), &Piece::KNIGHT, &leaper(1, 2));
    rider("bishop", &map, &Piece::BISHOP, &BISHOP);
    rider("queen", &map, &Piece::QUEEN, &KING);
    table(&map);
}

fn distance<const N: usize>(work: &str, map: &Map, piece: &Piece, steps: &[Step; N]) {
    let longest = steps.iter().map(|&(dx, _)| dx.unsigned_abs() as usize).max().unwrap();
    let (board, padded) = (map.board(), Padded::new(map, longest));
    let ours = || board.search(piece, map.start, map.goal).unwrap();
    let successors = |&at: &Square| {
        let landings =
            steps.iter().map(move |&(dx, dy)| Square::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy)));
        landings.filter(|&to| map.is_open.get(to) == Some(&true))
    };
    let theirs = || Some(pathfinding::prelude::bfs(&map.start, successors, |&at| at == map.goal)?.len() as u32 - 1);
    race(&format!("{work}, {}", map.size().width), &[&ours, &|| padded.distance(steps), &theirs]);
}

fn rider<const N: usize>(work: &str, map: &Map, piece: &Piece, steps: &[Step; N]) {
    let (board, padded) = (map.board(), Padded::new(map, 1));
    let ours = || board.search(piece, map.start, map.goal).unwrap();
    race(&format!("{work}, {}", map.size().width), &[&ours, &|| padded.rider_distance(steps)]);
}

fn table(map: &Map) {
    let (board, padded) = (map.board(), Padded::new(map, 2));
    let ours = || black_box(board.distances(&Piece::KNIGHT, &[map.start]).unwrap()).get(map.goal);
    let strong = || u32::try_from(black_box(padded.table(&leaper(1, 2)))[padded.index(map.goal)]).ok();
    race(&format!("knight's table, {}", map.size().width), &[&ours, &strong]);
}
