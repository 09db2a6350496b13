//! A piece's search on a board.

use crate::maps::Map;
use crate::race::{row, times_as_fast};
use crate::strong::{Padded, Step, SIDES};
use board_core::Piece;
use std::hint::black_box;

const KING: [Step; 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
const BISHOP: [Step; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const HORSE: [Step; 12] =
    [(1, 2), (1, -2), (-1, 2), (-1, -2), (2, 1), (2, -1), (-2, 1), (-2, -1), (2, 2), (2, -2), (-2, 2), (-2, -2)];

const fn leaper(a: i32, b: i32) -> [Step; 8] {
    [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)]
}

const SMALL_AND_LARGE: [u32; 2] = [300, 2000];

pub fn run() {
    println!("| Times as fast | side 300 | side 2000 |\n|---|--:|--:|");
    let random = |side| Map::random(side, 20);
    leaps("Knight", random, &Piece::KNIGHT, &leaper(1, 2));
    leaps("Wazir", random, &Piece::WAZIR, &SIDES);
    leaps("King", random, &Piece::KING, &KING);
    leaps("Horse", random, &Piece::HORSE, &HORSE);
    for (a, b) in [(2, 3), (4, 11), (9, 40)] {
        let (a, b) = black_box((a, b));
        leaps(&format!("({a}, {b}) leaper"), random, &Piece::leaper(a, b), &leaper(a as i32, b as i32));
    }
    rides("Bishop", random, &Piece::BISHOP, &BISHOP);
    rides("Rook", random, &Piece::ROOK, &SIDES);
    rides("Queen", random, &Piece::QUEEN, &KING);
    row("Knight's table", SMALL_AND_LARGE, |side| table(&random(side)));
    leaps("Corridor, wazir", Map::corridor, &Piece::WAZIR, &SIDES);
    leaps("Corridor, king", Map::corridor, &Piece::KING, &KING);
    leaps("Corridor, knight", Map::knight_corridor, &Piece::KNIGHT, &leaper(1, 2));
    rides("Corridor, rook", Map::corridor, &Piece::ROOK, &SIDES);
}

fn leaps<const N: usize>(work: &str, map: impl Fn(u32) -> Map, piece: &Piece, steps: &[Step; N]) {
    let longest = steps.iter().map(|&(dx, _)| dx.unsigned_abs() as usize).max().unwrap();
    row(work, SMALL_AND_LARGE, |side| {
        let map = map(side);
        let (board, padded) = (map.board(), Padded::new(&map, longest));
        times_as_fast(&|| board.search(piece, map.start, map.goal).unwrap(), &|| padded.distance(steps))
    });
}

fn rides<const N: usize>(work: &str, map: impl Fn(u32) -> Map, piece: &Piece, steps: &[Step; N]) {
    row(work, SMALL_AND_LARGE, |side| {
        let map = map(side);
        let (board, padded) = (map.board(), Padded::new(&map, 1));
        times_as_fast(&|| board.search(piece, map.start, map.goal).unwrap(), &|| padded.rider_distance(steps))
    });
}

fn table(map: &Map) -> f64 {
    let (board, padded) = (map.board(), Padded::new(map, 2));
    let ours = || black_box(board.distances(&Piece::KNIGHT, map.start).unwrap()).get(map.goal);
    let strong = || u32::try_from(black_box(padded.table(&leaper(1, 2)))[padded.index(map.goal)]).ok();
    times_as_fast(&ours, &strong)
}
