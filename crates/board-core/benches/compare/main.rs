//! Times board-core beside a textbook search and the `pathfinding` crate, and checks that the answers agree.

mod maps;
mod rivals;

use board_core::{Board, Piece, Size, Square};
use itertools::Itertools;
use maps::Map;
use rivals::{leaper, pathfinding_distance, textbook, textbook_distance, textbook_queen};
use std::fmt::Debug;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const KNIGHT: [(i32, i32); 8] = leaper(1, 2);
const HORSE: [(i32, i32); 12] =
    [(1, 2), (1, -2), (-1, 2), (-1, -2), (2, 1), (2, -1), (-2, 1), (-2, -1), (2, 2), (2, -2), (-2, 2), (-2, -2)];
const KING: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
const WAZIR: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The argument that turns this executable into the textbook lilypad program.
const AS_LILYPAD_RIVAL: &str = "--lilypad-rival";

fn main() {
    if std::env::args().any(|argument| argument == AS_LILYPAD_RIVAL) {
        return rivals::lilypad_program();
    }
    println!("| Work | Side | board-core | × textbook | × pathfinding |\n|---|--:|--:|--:|--:|");
    for side in [300, 3000] {
        let map = Map::random(side);
        one_distance("knight", &map, &Piece::KNIGHT, &KNIGHT);
        one_distance("horse", &map, &Piece::HORSE, &HORSE);
        one_distance("(2, 3) leaper", &map, &Piece::leaper(black_box(2), 3), &black_box(leaper(2, 3)));
        one_distance("(4, 11) leaper", &map, &Piece::leaper(black_box(4), 11), &black_box(leaper(4, 11)));
        whole_table(&map);
        one_distance("corridor, knight", &Map::knight_corridor(side), &Piece::KNIGHT, &KNIGHT);
        one_distance("corridor, king", &Map::corridor(side), &Piece::KING, &KING);
        one_distance("corridor, wazir", &Map::corridor(side), &Piece::WAZIR, &WAZIR);
        let (board, start, goal) = map.question();
        race("queen", side, &[&|| board.search(&Piece::QUEEN, start, goal).unwrap(), &|| textbook_queen(&map, &KING)]);
    }
    lilypad_pond(2000);

    println!("\n| Side | Queen's table on an open board, per square |\n|--:|--:|");
    for side in [300, 1000, 3000] {
        queen_scaling(side);
    }
}

/// Each contestant's best time. They take turns, so that a busy spell on the machine slows them all.
fn best_times<T>(contestants: &[&dyn Fn() -> T]) -> Vec<Duration> {
    let mut best = vec![Duration::MAX; contestants.len()];
    let (began, mut rounds) = (Instant::now(), 0);
    while rounds < 5 || began.elapsed() < Duration::from_secs(1) {
        for (contestant, best) in contestants.iter().zip(&mut best) {
            let start = Instant::now();
            black_box(contestant());
            *best = start.elapsed().min(*best);
        }
        rounds += 1;
    }
    best
}

/// Prints a row for board-core, which comes first, and its rivals.
fn print_row(work: &str, side: i32, times: &[Duration]) {
    let ratio = |rival: &Duration| format!("{:.1}", rival.as_secs_f64() / times[0].as_secs_f64());
    let ratios = times[1..].iter().map(ratio).pad_using(2, |_| String::new()).join(" | ");
    println!("| {work} | {side} | {:.2} ms | {ratios} |", times[0].as_secs_f64() * 1e3);
}

fn race<T: PartialEq + Debug>(work: &str, side: i32, contestants: &[&dyn Fn() -> Option<T>]) {
    let answers = contestants.iter().map(|contestant| contestant()).collect_vec();
    assert!(answers[0].is_some() && answers.iter().all_equal(), "{work} at {side}: {answers:?}");
    print_row(work, side, &best_times(contestants));
}

fn one_distance<const N: usize>(work: &str, map: &Map, piece: &Piece, leaps: &[(i32, i32); N]) {
    let (board, start, goal) = map.question();
    let ours = || board.fewest_moves(piece, start, goal).unwrap();
    race(work, map.side, &[&ours, &|| textbook_distance(map, leaps), &|| pathfinding_distance(map, leaps)]);
}

fn whole_table(map: &Map) {
    let (board, start, _) = map.question();
    let ours = || board.distances(&Piece::KNIGHT, &[start]).unwrap();
    let theirs = || textbook(map, &KNIGHT, None);
    let table = ours();
    itertools::assert_equal(board.size().squares().map(|at| table.get(at).map_or(-1, |moves| moves as i32)), theirs());
    print_row("knight's table", map.side, &best_times(&[&|| drop(black_box(ours())), &|| drop(black_box(theirs()))]));
}

fn lilypad_pond(side: i32) {
    let mut cells = Map::random(side).blocked.iter().map(|&blocked| u8::from(!blocked)).collect_vec();
    cells[0] = 3;
    cells[(side * side - 1) as usize] = 4;
    let rows = cells.chunks(side as usize).map(|row| row.iter().join(" ")).join("\n");
    let pond = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pond.in");
    fs::write(&pond, format!("{side} {side} 1 2\n{rows}\n")).unwrap();

    let build = ["build", "--quiet", "--release", "--package", "board-core", "--example", "lilypad-pond"];
    assert!(Command::new(env!("CARGO")).args(build).status().unwrap().success());
    let this = std::env::current_exe().unwrap();
    let example = this.parent().unwrap().with_file_name("examples").join("lilypad-pond");
    let answer = |command: &mut Command| {
        let output = command.stdin(File::open(&pond).unwrap()).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().parse::<u32>().ok()
    };
    let ours = || answer(&mut Command::new(&example));
    race("`lilypad-pond`, whole process", side, &[&ours, &|| answer(Command::new(&this).arg(AS_LILYPAD_RIVAL))]);
}

/// An open board has the longest rays, so it is where a careless queen takes more than linear time.
fn queen_scaling(side: u32) {
    let open = Board::open(Size::new(side, side));
    let time = best_times(&[&|| open.distances(&Piece::QUEEN, &[Square::new(0, 0)])])[0];
    println!("| {side} | {:.1} ns |", time.as_secs_f64() * 1e9 / open.size().area() as f64);
}
