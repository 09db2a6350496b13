//! Runs contestants by turns, checks that they agree, and prints a row of the table.

use itertools::Itertools;
use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

pub type Contestant<'a, T> = &'a dyn Fn() -> Option<T>;

/// Whether the command line asks for this row. With no words on it, all are wanted.
fn is_wanted(work: &str) -> bool {
    let words = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect_vec();
    words.is_empty() || words.iter().any(|word| work.contains(word.as_str()))
}

/// board-core comes first, then the strong rival, then `pathfinding` if it takes part.
pub fn race<T: PartialEq + Debug>(work: &str, contestants: &[Contestant<T>]) {
    if !is_wanted(work) {
        return;
    }
    let answers = contestants.iter().map(|contestant| contestant()).collect_vec();
    assert!(answers[0].is_some() && answers.iter().all_equal(), "{work}: {answers:?}");
    let times = best_times(contestants);
    let ratio = |rival: &Duration| format!("{:.2}", rival.as_secs_f64() / times[0].as_secs_f64());
    let ratios = times[1..].iter().map(ratio).pad_using(2, |_| String::new()).join(" | ");
    println!("| {work} | {:.3} ms | {ratios} |", times[0].as_secs_f64() * 1e3);
}

/// They take turns, so that a busy spell on the machine slows them all. A slow one sits out once its time is used.
fn best_times<T>(contestants: &[Contestant<T>]) -> Vec<Duration> {
    const TIME_FOR_EACH: Duration = Duration::from_millis(600);
    const FEWEST_ROUNDS: u32 = 3;
    let mut best = vec![Duration::MAX; contestants.len()];
    let mut used = vec![Duration::ZERO; contestants.len()];
    let mut rounds = 0;
    while rounds < FEWEST_ROUNDS || used[..2].iter().all(|&used| used < TIME_FOR_EACH) {
        for (index, contestant) in contestants.iter().enumerate() {
            if rounds < FEWEST_ROUNDS || used[index] < TIME_FOR_EACH {
                let start = Instant::now();
                black_box(contestant());
                let time = start.elapsed();
                best[index] = best[index].min(time);
                used[index] += time;
            }
        }
        rounds += 1;
    }
    best
}
