#[path = "../../../tests/oracle.rs"]
mod oracle;

use board_core::Scanner;
use itertools::{iproduct, Itertools};
use oracle::{symmetric, Point, FAR};

fn name((x, y): Point) -> String {
    format!("{}{}", char::from(b'a' + x as u8), y + 1)
}

#[test]
fn all_4096_pairs_match_the_obvious_search_for_each_piece() {
    let (straight, diagonal) = ((0, 1), (1, 1));
    let king_queen_rook_bishop = [
        symmetric(&[straight, diagonal], 1),
        symmetric(&[straight, diagonal], FAR),
        symmetric(&[straight], FAR),
        symmetric(&[diagonal], FAR),
    ];
    for from in iproduct!(0..8, 0..8) {
        let tables = king_queen_rook_bishop.clone().map(|ways| oracle::distances(&[from], &ways, oracle::within(8, 8)));
        for to in iproduct!(0..8, 0..8) {
            let (input, mut output) = (format!("1\n{} {}\n", name(from), name(to)), Vec::new());
            crate::solve(&mut Scanner::new(input.as_bytes()), &mut output).unwrap();
            let expected = tables.iter().map(|fewest| fewest.get(&to).map_or("Inf".into(), u32::to_string)).join(" ");
            assert_eq!(String::from_utf8_lossy(&output), expected + "\n", "{input}");
        }
    }
}
