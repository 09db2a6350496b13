//! Many solutions in one program. The input names one, and gives its size. Standard error gets the memory and CPU time.

mod memory;
mod numbers;
mod texts;
mod trees;

use std::{fs, io, thread};

struct Random(u64);

impl Random {
    fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as u32 % bound
    }
}

/// A number that depends on all the values, and on their order.
fn digest(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |digest: u64, value| digest.wrapping_mul(1_000_003).wrapping_add(value))
}

fn solve(name: &str, n: u32) -> u64 {
    let random = &mut Random(1);
    match name {
        "treap" => trees::treap(n, random),
        "segment-tree" => trees::segment_tree(n, random),
        "expressions" => trees::expressions(n, random),
        "dijkstra" => trees::dijkstra(n, random),
        "ordered-map" => trees::ordered_map(n, random),
        "word-counts" => texts::word_counts(n, random),
        "suffix-array" => texts::suffix_array(n, random),
        "puzzle" => texts::puzzle(n),
        "print-and-parse" => texts::print_and_parse(n, random),
        "knapsack" => numbers::knapsack(n, random),
        "sieve" => numbers::sieve(n),
        "matrix-power" => numbers::matrix_power(n, random),
        "nearest-points" => numbers::nearest_points(n, random),
        "large-rows" => memory::large_rows(n, random),
        "growing-routes" => memory::growing_routes(n),
        "parallel-vectors" => memory::parallel_vectors(n),
        "halves" => memory::halves(n),
        "sparse-tables" => memory::sparse_tables(n),
        "filled-statics" => memory::filled_statics(n),
        "deep-iterators" => memory::deep_iterators(n),
        "odd-frames" => memory::odd_frames(n),
        _ => panic!(),
    }
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let work = move || line.trim().split_once(' ').map(|(name, n)| solve(name, n.parse().unwrap()));
    let answer = thread::Builder::new().stack_size(256 << 20).spawn(work).unwrap().join().unwrap();
    println!("{}", answer.unwrap());
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    // Its 14th and 15th numbers are hundredths of a second, in the program and in the system.
    let counts = fs::read_to_string("/proc/self/stat").unwrap();
    let ticks: u32 = counts.split(' ').skip(13).take(2).map(|count| count.parse::<u32>().unwrap()).sum();
    eprintln!("{:>9} {:4} ms", peak.trim(), ticks * 10);
}
