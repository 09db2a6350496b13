use crate::oracle::{self, symmetric, Way, FAR};
use crate::point;
use board_core::{Board, Piece, Size, Square};
use itertools::iproduct;

fn named_pieces() -> [(Piece, Vec<Way>); 8] {
    [
        (Piece::KNIGHT, symmetric(&[(1, 2)], 1)),
        (Piece::HORSE, symmetric(&[(1, 2), (2, 2)], 1)),
        (Piece::KING, symmetric(&[(0, 1), (1, 1)], 1)),
        (Piece::QUEEN, symmetric(&[(0, 1), (1, 1)], FAR)),
        (Piece::ROOK, symmetric(&[(0, 1)], FAR)),
        (Piece::BISHOP, symmetric(&[(1, 1)], FAR)),
        (Piece::WAZIR, symmetric(&[(0, 1)], 1)),
        (Piece::FERZ, symmetric(&[(1, 1)], 1)),
    ]
}

/// Compares `answer` with the obvious search for every pair of squares.
fn check(size: Size, ways: &[Way], answer: impl Fn(Square, Square) -> Option<u32>) {
    for from in size.squares() {
        let fewest = oracle::distances(&[point(from)], ways, oracle::within(size.width.into(), size.height.into()));
        for to in size.squares() {
            assert_eq!(answer(from, to), fewest.get(&point(to)).copied(), "{size:?} {from:?} {to:?} {ways:?}");
        }
    }
}

#[test]
fn every_pair_on_small_and_thin_boards() {
    let thin = iproduct!(1..=6, [13, 22]).flat_map(|(short, long)| [(short, long), (long, short)]);
    for ((width, height), (piece, ways)) in iproduct!(iproduct!(1..=9, 1..=9).chain(thin), named_pieces()) {
        let board = Board::open(Size::new(width, height));
        check(board.size(), &ways, |from, to| board.fewest_moves(&piece, from, to).unwrap());
    }
}

#[test]
fn the_leaper_formulas_hold_from_five_by_five() {
    let [(_, knight), (_, horse), ..] = named_pieces();
    for size in iproduct!(5..=8, 5..=8).map(|(width, height)| Size::new(width, height)) {
        check(size, &knight, |from, to| Some(board_core::formula::knight(size, from, to)));
        check(size, &horse, |from, to| Some(board_core::formula::horse(size, from, to)));
    }
}

#[test]
fn a_billion_a_side_needs_no_search() {
    let (side, corner) = (1_000_000_000, Square::new(0, 0));
    let far = Square::new(side - 1, side - 1);
    // The knight gains 3 a move on x + y, and the horse 2 on each axis.
    let expected = [666_666_666, 500_000_000, 999_999_999, 1, 2, 1, 1_999_999_998, 999_999_999];
    for ((piece, _), moves) in named_pieces().into_iter().zip(expected) {
        assert_eq!(Board::open(Size::new(side, side)).fewest_moves(&piece, corner, far), Ok(Some(moves)));
    }
    // On two rows a bishop gains one column a move.
    let strip = Board::open(Size::new(side, 2));
    assert_eq!(strip.fewest_moves(&Piece::BISHOP, corner, Square::new(side - 1, 1)), Ok(Some(side - 1)));
}

#[test]
fn no_formula_overflows_on_the_largest_boards() {
    for (height, (piece, _)) in iproduct!([1, 2, 3, 4, 5, u32::MAX], named_pieces()) {
        let board = Board::open(Size::new(u32::MAX, height));
        let squares = iproduct!([0, 1, u32::MAX - 2, u32::MAX - 1], [0, height - 1]).map(|(x, y)| Square::new(x, y));
        for (a, b) in iproduct!(squares.clone(), squares) {
            assert_eq!(board.fewest_moves(&piece, a, b), board.fewest_moves(&piece, b, a));
        }
    }
}

#[test]
fn the_constants_equal_the_pieces_built_at_run_time() {
    let (wazir, ferz, rook, bishop) =
        (Piece::leaper(0, 1), Piece::leaper(1, 1), Piece::rider(1, 0), Piece::rider(1, 1));
    let (knight, king, queen) = (Piece::leaper(2, 1), wazir.union(&ferz), rook.union(&bishop).union(&ferz));
    let built = [knight.clone(), knight.union(&Piece::leaper(2, 2)), king, queen, rook, bishop, wazir, ferz];
    assert_eq!(named_pieces().map(|(piece, _)| piece), built);
}
