#[path = "../../../tests/oracle.rs"]
mod oracle;

use board_core::Scanner;
use itertools::iproduct;
use oracle::Point;

fn check(side: i64, start: Point, goals: impl Iterator<Item = Point>) {
    let fewest = oracle::distances(&[start], &oracle::symmetric(&[(1, 2)], 1), oracle::within(side, side));
    for goal in goals {
        let (input, mut output) = (format!("{side}\n{} {}\n{} {}\n", start.0, start.1, goal.0, goal.1), Vec::new());
        crate::solve(&mut Scanner::new(input.as_bytes()), &mut output).unwrap();
        let expected = fewest.get(&goal).map_or("-1".into(), u32::to_string);
        assert_eq!(String::from_utf8_lossy(&output), expected + "\n", "{input}");
    }
}

#[test]
fn every_pair_up_to_side_12_matches_the_obvious_search() {
    for side in 1..=12 {
        for start in iproduct!(0..side, 0..side) {
            check(side, start, iproduct!(0..side, 0..side));
        }
    }
}

#[test]
fn random_pairs_up_to_side_300_match_the_obvious_search() {
    let mut random = fastrand::Rng::with_seed(1915);
    for side in [13, 14, 31, 64, 99, 150, 300] {
        let mut square = || (random.i64(0..side), random.i64(0..side));
        let start = square();
        check(side, start, std::iter::repeat_with(square).take(2000).chain(iproduct!([0, side - 1], [0, side - 1])));
    }
}
