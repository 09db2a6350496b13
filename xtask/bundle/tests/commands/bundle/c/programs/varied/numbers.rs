//! Big tables and arithmetic.

use crate::{digest, Random};

pub fn knapsack(n: u32, random: &mut Random) -> u64 {
    let n = n as usize;
    let mut best = vec![vec![0_u32; n + 1]; n + 1];
    for item in 1..=n {
        let (weight, value) = (random.below(100) as usize, random.below(1000));
        for room in 0..=n {
            let taken = if room >= weight { best[item - 1][room - weight] + value } else { 0 };
            best[item][room] = taken.max(best[item - 1][room]);
        }
    }
    best[n][n].into()
}

pub fn sieve(n: u32) -> u64 {
    let mut is_composite = vec![false; n as usize];
    let mut primes = Vec::new();
    for number in 2..n {
        if !is_composite[number as usize] {
            primes.push(u64::from(number));
            for multiple in (number..n).step_by(number as usize) {
                is_composite[multiple as usize] = true;
            }
        }
    }
    digest(primes)
}

pub fn matrix_power(n: u32, random: &mut Random) -> u64 {
    const MODULUS: u64 = 1_000_000_007;
    let mut matrix: Vec<Vec<u64>> = (0..n).map(|_| (0..n).map(|_| random.below(1 << 29).into()).collect()).collect();
    for _ in 0..10 {
        let entry = |row: &[u64], x: usize| row.iter().zip(&matrix).fold(0, |sum, (a, b)| (sum + a * b[x]) % MODULUS);
        matrix = matrix.iter().map(|row| (0..row.len()).map(|x| entry(row, x)).collect()).collect();
    }
    digest(matrix.concat())
}

pub fn nearest_points(n: u32, random: &mut Random) -> u64 {
    let points: Vec<[f64; 2]> = (0..n).map(|_| [0; 2].map(|_| f64::from(random.below(1 << 20)) / 7.0)).collect();
    digest(points.iter().map(|a| {
        let distances = points.iter().map(|b| ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt());
        distances.filter(|&distance| distance > 0.0).min_by(f64::total_cmp).unwrap().to_bits()
    }))
}
