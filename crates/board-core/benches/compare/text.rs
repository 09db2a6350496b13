//! Reading and writing, beside the standard library's quickest plain ways.

use crate::race::race;
use board_core::{write_row, Scanner, Size};
use itertools::Itertools;
use std::hint::black_box;
use std::io::Write;
use std::ops::Range;

const COUNT: usize = 1_000_000;

pub fn run() {
    numbers("reading numbers of 2 digits", 10..100);
    numbers("reading numbers of 9 digits", 100_000_000..1_000_000_000);
    numbers("reading numbers below 1000", 0..1000);
    heights(Size::rows_columns(1000, 1000));
    rows(Size::rows_columns(500, 2000));
    writing();
}

fn random_numbers(range: Range<u32>) -> Vec<u32> {
    let mut random = fastrand::Rng::with_seed(1443);
    (0..COUNT).map(|_| random.u32(range.clone())).collect()
}

fn as_lines(numbers: &[u32], in_a_line: usize) -> String {
    numbers.chunks(in_a_line).map(|line| line.iter().join(" ") + "\n").join("")
}

/// The rival starts from a `&str`, so it is spared the reading and decoding that the scanner does.
fn numbers(work: &str, range: Range<u32>) {
    let text = as_lines(&random_numbers(range), 100);
    let ours = || {
        let mut input = Scanner::new(black_box(text.as_bytes()));
        (0..COUNT).map(|_| input.number("a number", 0..=1_000_000_000u32).ok().map(u64::from)).sum::<Option<u64>>()
    };
    let standard =
        || black_box(&text).split_ascii_whitespace().map(|word| word.parse::<u32>().ok().map(u64::from)).sum();
    race(work, &[&ours, &standard]);

    let unchecked = || {
        let mut input = Scanner::new(black_box(text.as_bytes()));
        (0..COUNT).map(|_| input.read::<u32>().ok().map(u64::from)).sum::<Option<u64>>()
    };
    race(&format!("{work}, with no range"), &[&unchecked, &standard]);
}

/// The rival only stores the numbers, while the scanner checks each one's range as well.
fn heights(size: Size) {
    let text = as_lines(&random_numbers(1..1_000_000), size.width as usize);
    let ours = || {
        let mut input = Scanner::new(black_box(text.as_bytes()));
        let map = input.map_of(size, |input| input.number("a height", 1..=1_000_000u32)).ok()?;
        Some(black_box(map).size().area())
    };
    let standard = || {
        let mut cells: Vec<u32> = Vec::with_capacity(COUNT);
        for word in black_box(&text).split_ascii_whitespace() {
            cells.push(word.parse().ok()?);
        }
        Some(black_box(cells).len() as u64)
    };
    race("reading a map of numbers below 10^6", &[&ours, &standard]);
}

fn rows(size: Size) {
    let mut random = fastrand::Rng::with_seed(1192);
    let mut row = || (0..size.width).map(|_| if random.bool() { '.' } else { '#' }).collect::<String>() + "\n";
    let text: String = (0..size.height).map(|_| row()).collect();

    let ours = || {
        let mut input = Scanner::new(black_box(text.as_bytes()));
        (0..size.height).map(|_| input.token("a row", |row| Some(row.len())).ok()).sum::<Option<usize>>()
    };
    let standard = || Some(black_box(&text).split_ascii_whitespace().map(str::len).sum());
    race("reading rows of 2,000 cells", &[&ours, &standard]);

    // The rival only stores the cells, while the scanner checks each as well.
    let ours = || Some(black_box(Scanner::new(black_box(text.as_bytes())).map(size, ".#").ok()?).size().area());
    let standard = || {
        let mut cells = Vec::with_capacity(text.len());
        for row in black_box(&text).split_ascii_whitespace() {
            cells.extend_from_slice(row.as_bytes());
        }
        Some(black_box(cells).len() as u64)
    };
    race("reading those rows as a map", &[&ours, &standard]);
}

fn writing() {
    let numbers = random_numbers(0..300);
    let ours = || {
        let mut text = Vec::new();
        for row in numbers.chunks(1000) {
            write_row(&mut text, row.iter().copied().map(Some), "-1").ok()?;
        }
        Some(text)
    };
    let standard = || {
        let mut text = Vec::new();
        for row in numbers.chunks(1000) {
            writeln!(text, "{}", row.iter().format(" ")).ok()?;
        }
        Some(text)
    };
    race("writing a table", &[&ours, &standard]);
}
