#[path = "../../../tests/oracle.rs"]
mod oracle;

use board_core::Scanner;
use itertools::{iproduct, Itertools};

#[test]
fn all_ten_thousand_squares_match_the_obvious_search() {
    let horse = oracle::symmetric(&[(1, 2), (2, 2)], 1);
    let fewest = oracle::distances(&[(1, 1)], &horse, |(x, y)| (1..=100).contains(&x) && (1..=100).contains(&y));
    for (a, b) in iproduct!(1..=100, 1..=100).tuples() {
        let (input, mut output) = (format!("{} {}\n{} {}\n", a.0, a.1, b.0, b.1), Vec::new());
        crate::solve(&mut Scanner::new(input.as_bytes()), &mut output).unwrap();
        assert_eq!(String::from_utf8_lossy(&output), format!("{}\n{}\n", fewest[&a], fewest[&b]), "{input}");
    }
}
