//! Strings, hashing, input and output.

use crate::{digest, Random};
use std::collections::{HashMap, HashSet, VecDeque};
use std::io::{self, BufWriter, Write};

fn word(length: u32, random: &mut Random) -> String {
    (0..length).map(|_| char::from(b'a' + random.below(4) as u8)).collect()
}

pub fn word_counts(n: u32, random: &mut Random) -> u64 {
    let mut counts = HashMap::<String, u64>::new();
    for step in 0..n {
        *counts.entry(word(1 + step % 12, random)).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort();
    digest(counts.into_iter().map(|(_, count)| count))
}

pub fn suffix_array(n: u32, random: &mut Random) -> u64 {
    let text = word(n, random);
    let mut starts = Vec::from_iter(0..n);
    starts.sort_unstable_by_key(|&start| &text[start as usize..]);
    digest(starts.into_iter().map(u64::from))
}

/// The first `n` positions of the fifteen puzzle, each a vector of its own.
pub fn puzzle(n: u32) -> u64 {
    let start = Vec::from_iter(0..16_u8);
    let (mut seen, mut queue) = (HashSet::from([start.clone()]), VecDeque::from([(start, 0)]));
    digest((0..n).map(|_| {
        let (tiles, moves) = queue.pop_front().unwrap();
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        for other in (0..16).filter(|other| (gap / 4).abs_diff(other / 4) + (gap % 4).abs_diff(other % 4) == 1) {
            let mut next = tiles.clone();
            next.swap(gap, other);
            if seen.insert(next.clone()) {
                queue.push_back((next, moves + 1));
            }
        }
        moves
    }))
}

pub fn print_and_parse(n: u32, random: &mut Random) -> u64 {
    let lines: Vec<String> = (0..n).map(|step| format!("{step} {}", random.below(1 << 30))).collect();
    let mut output = BufWriter::new(io::stdout().lock());
    digest(lines.join("\n").lines().map(|line| {
        let numbers: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
        writeln!(output, "{:>20}", numbers[0] * numbers[1]).unwrap();
        numbers[1]
    }))
}
