//! Runs two contestants by turns, checks that they agree, and prints the rows of the guide's tables.

use itertools::Itertools;
use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

pub type Contestant<'a, T> = &'a dyn Fn() -> Option<T>;

/// Whether the command line asks for this row. With no words on it, all are wanted.
fn is_wanted(work: &str) -> bool {
    let words = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect_vec();
    words.is_empty() || words.iter().any(|word| work.to_lowercase().contains(&word.to_lowercase()))
}

/// Prints a row with one figure.
pub fn race<T: PartialEq + Debug>(work: &str, &[ours, rival]: &[Contestant<T>; 2]) {
    if is_wanted(work) {
        println!("| {work} | {:.2} |", times_as_fast(ours, rival));
    }
}

/// Prints a row with a figure for each side of a board.
pub fn row(work: &str, sides: [u32; 2], figure: impl Fn(u32) -> f64) {
    if is_wanted(work) {
        println!("| {work} | {:.2} |", sides.map(figure).iter().format(" | "));
    }
}

/// They take turns, so that a busy spell on the machine slows both, and each one's best time counts.
pub fn times_as_fast<T: PartialEq + Debug>(ours: Contestant<T>, rival: Contestant<T>) -> f64 {
    const TIME_FOR_BOTH: Duration = Duration::from_secs(1);
    const FEWEST_ROUNDS: u32 = 3;
    assert_eq!(ours().expect("the question should have an answer"), rival().expect("the rival should find it"));
    let (mut our_best, mut rivals_best) = (Duration::MAX, Duration::MAX);
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < FEWEST_ROUNDS || start.elapsed() < TIME_FOR_BOTH {
        our_best = our_best.min(time(ours));
        rivals_best = rivals_best.min(time(rival));
        rounds += 1;
    }
    rivals_best.as_secs_f64() / our_best.as_secs_f64()
}

fn time<T>(contestant: Contestant<T>) -> Duration {
    let start = Instant::now();
    black_box(contestant());
    start.elapsed()
}
