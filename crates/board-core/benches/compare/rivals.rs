//! What a user would write or pull in instead of board-core.

use crate::maps::Map;
use std::collections::VecDeque;
use std::io::Read;

/// Breadth-first search over a flat array, which ends as soon as it sees `goal`. -1 means not reached.
///
/// The number of leaps is a constant, so the compiler can unroll the inner loop as it would in a contest solution.
pub fn textbook<const N: usize>(map: &Map, leaps: &[(i32, i32); N], goal: Option<(i32, i32)>) -> Vec<i32> {
    let index = |(x, y): (i32, i32)| (y * map.side + x) as usize;
    let mut moves = vec![-1; map.blocked.len()];
    moves[index(map.start)] = 0;
    let mut queue = VecDeque::from([map.start]);
    while let Some((x, y)) = queue.pop_front() {
        let next_moves = moves[index((x, y))] + 1;
        for &(dx, dy) in leaps {
            let next = (x + dx, y + dy);
            if map.is_open(next) && moves[index(next)] < 0 {
                moves[index(next)] = next_moves;
                if Some(next) == goal {
                    return moves;
                }
                queue.push_back(next);
            }
        }
    }
    moves
}

pub fn textbook_distance<const N: usize>(map: &Map, leaps: &[(i32, i32); N]) -> Option<u32> {
    u32::try_from(textbook(map, leaps, Some(map.goal))[(map.goal.1 * map.side + map.goal.0) as usize]).ok()
}

/// The queen's search as it is usually written: every ray runs until it meets an obstacle.
pub fn textbook_queen(map: &Map, directions: &[(i32, i32); 8]) -> Option<u32> {
    let mut seen = vec![false; map.blocked.len()];
    let mut queue = VecDeque::from([(map.start, 0)]);
    while let Some(((x, y), moves)) = queue.pop_front() {
        for &(dx, dy) in directions {
            for next in (1..).map(|steps| (x + steps * dx, y + steps * dy)).take_while(|&next| map.is_open(next)) {
                if next == map.goal {
                    return Some(moves + 1);
                }
                if !std::mem::replace(&mut seen[(next.1 * map.side + next.0) as usize], true) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
    }
    None
}

pub fn pathfinding_distance<const N: usize>(map: &Map, leaps: &[(i32, i32); N]) -> Option<u32> {
    let successors =
        |&(x, y): &(i32, i32)| leaps.iter().map(move |&(dx, dy)| (x + dx, y + dy)).filter(|&next| map.is_open(next));
    pathfinding::prelude::bfs(&map.start, successors, |&at| at == map.goal).map(|route| route.len() as u32 - 1)
}

pub const fn leaper(a: i32, b: i32) -> [(i32, i32); 8] {
    [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)]
}

/// A whole program for a square lilypad pond, with a byte-level reader that checks nothing.
pub fn lilypad_program() {
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input).expect("the pond should be readable");
    let mut bytes = input.iter();
    let mut number = || {
        let digits = bytes.by_ref().skip_while(|byte| !byte.is_ascii_digit()).take_while(|byte| byte.is_ascii_digit());
        digits.fold(0, |number, digit| 10 * number + i32::from(digit - b'0'))
    };
    let (side, _, a, b) = (number(), number(), number(), number());
    let mut map = Map { side, blocked: Vec::with_capacity((side * side) as usize), start: (0, 0), goal: (0, 0) };
    for index in 0..side * side {
        let cell = number();
        map.blocked.push(cell == 0 || cell == 2);
        if cell >= 3 {
            *(if cell == 3 { &mut map.start } else { &mut map.goal }) = (index % side, index / side);
        }
    }
    println!("{}", textbook_distance(&map, &leaper(a, b)).map_or(-1, i64::from));
}
