use crate::oracle::{self, symmetric, Way, FAR};
use crate::point;
use board_core::{formula, Board, BoardError, Move, Piece, Size, Square};
use itertools::{iproduct, Itertools};
use std::collections::HashSet;
use std::panic::catch_unwind;

fn too_many_moves() -> BoardError {
    BoardError::Refused("it takes over 4294967295 moves, too many to count".into())
}

pub fn named_pieces() -> [(Piece, Vec<Way>); 10] {
    [
        (Piece::KNIGHT, symmetric(&[(1, 2)], 1)),
        (Piece::HORSE, symmetric(&[(1, 2), (2, 2)], 1)),
        (Piece::KING, symmetric(&[(0, 1), (1, 1)], 1)),
        (Piece::QUEEN, symmetric(&[(0, 1), (1, 1)], FAR)),
        (Piece::ROOK, symmetric(&[(0, 1)], FAR)),
        (Piece::BISHOP, symmetric(&[(1, 1)], FAR)),
        (Piece::WAZIR, symmetric(&[(0, 1)], 1)),
        (Piece::FERZ, symmetric(&[(1, 1)], 1)),
        // These boards are open, so nothing hobbles.
        (Piece::XIANGQI_HORSE, symmetric(&[(1, 2)], 1)),
        (Piece::XIANGQI_ELEPHANT, symmetric(&[(2, 2)], 1)),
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
    let thin =
        iproduct!(1..=5, [13]).chain([(2, 22), (3, 22)]).flat_map(|(short, long)| [(short, long), (long, short)]);
    for ((width, height), (piece, ways)) in iproduct!(iproduct!(1..=8, 1..=8).chain(thin), named_pieces()) {
        let board = Board::open(Size::new(width, height));
        check(board.size(), &ways, |from, to| board.fewest_moves(&piece, from, to).unwrap());
    }
}

#[test]
fn a_formula_refuses_a_board_that_is_too_small_and_a_square_that_is_off_it() {
    let (corner, off, chessboard) = (Square::new(0, 0), Square::new(8, 0), Size::new(8, 8));
    let questions = [
        (Size::new(4, 9), corner, corner, "at least 5x5"),
        (Size::new(9, 4), corner, corner, "at least 5x5"),
        (chessboard, corner, off, "on the board"),
        (chessboard, off, corner, "on the board"),
    ];
    for (formula, (size, from, to, reason)) in iproduct!([formula::knight, formula::horse], questions) {
        let refusal = catch_unwind(|| formula(size, from, to)).unwrap_err();
        assert!(refusal.downcast_ref::<&str>().unwrap().contains(reason));
    }
    assert!(catch_unwind(|| formula::bishop(chessboard, corner, off)).is_err());
}

#[test]
fn the_bishops_formula_holds_on_thin_boards_too() {
    for size in iproduct!(1..=9, 1..=9).map(|(width, height)| Size::new(width, height)) {
        check(size, &symmetric(&[(1, 1)], FAR), |from, to| formula::bishop(size, from, to));
    }
}

#[test]
fn the_leaper_formulas_hold_from_five_by_five() {
    let [(_, knight), (_, horse), ..] = named_pieces();
    for size in iproduct!(5..=8, 5..=8).map(|(width, height)| Size::new(width, height)) {
        check(size, &knight, |from, to| Some(formula::knight(size, from, to)));
        check(size, &horse, |from, to| Some(formula::horse(size, from, to)));
    }
}

#[test]
fn a_billion_a_side_needs_no_search() {
    let (side, corner) = (1_000_000_000, Square::new(0, 0));
    let far = Square::new(side - 1, side - 1);
    // The knight gains 3 a move on x + y, and the horse 2 on each axis.
    let (knight, horse, gap) = (Some(666_666_666), Some(500_000_000), Some(side - 1));
    // The elephant cannot cross an odd gap.
    let expected = [knight, horse, gap, Some(1), Some(2), Some(1), Some(2 * (side - 1)), gap, knight, None];
    for ((piece, _), moves) in named_pieces().into_iter().zip_eq(expected) {
        assert_eq!(Board::open(Size::new(side, side)).fewest_moves(&piece, corner, far), Ok(moves));
    }
    // On two rows a bishop gains one column a move.
    let strip = Board::open(Size::new(side, 2));
    assert_eq!(strip.fewest_moves(&Piece::BISHOP, corner, Square::new(side - 1, 1)), Ok(Some(side - 1)));
}

/// Each further 24 columns of a strip cost the same, so the obvious search on two short strips settles the longest.
#[test]
fn the_longest_strips_continue_the_pattern_of_short_ones() {
    const PERIOD: u32 = 24;
    const SHORT: u32 = PERIOD + u32::MAX % PERIOD;
    for (height, (piece, ways)) in iproduct!(1..=5, named_pieces()) {
        for from in Size::new(2, height).squares() {
            let on_strip =
                |width: u32| oracle::distances(&[point(from)], &ways, oracle::within(width.into(), height.into()));
            let tables = [SHORT, SHORT + PERIOD].map(|width| (width, on_strip(width)));
            for (to_end, to_y) in iproduct!(1..=4, 0..height) {
                let to = |width: u32| Square::new(width - to_end, to_y);
                let [short, longer] = [0, 1].map(|which| {
                    let (width, fewest) = &tables[which];
                    fewest.get(&point(to(*width))).map(|&moves| u64::from(moves))
                });
                let periods = u64::from((u32::MAX - SHORT) / PERIOD);
                let expected = short.zip(longer).map(|(short, longer)| short + periods * (longer - short));
                let expected = expected.map(|moves| u32::try_from(moves).or(Err(too_many_moves()))).transpose();
                let strip = Board::open(Size::new(u32::MAX, height));
                assert_eq!(strip.fewest_moves(&piece, from, to(u32::MAX)), expected, "{height} {from:?} {ways:?}");
            }
        }
    }
}

#[test]
fn the_largest_board_is_crossed_without_overflow() {
    let (board, gap) = (Board::open(Size::new(u32::MAX, u32::MAX)), u32::MAX - 1);
    // A knight gains at most 3 a move on x + y, and takes an even number of moves between squares of one colour.
    let knight = Ok(2_863_311_530);
    let too_many = Err(too_many_moves());
    let expected = [knight.clone(), Ok(gap / 2), Ok(gap), Ok(1), Ok(2), Ok(1), too_many, Ok(gap), knight, Ok(gap / 2)];
    for ((piece, _), moves) in named_pieces().into_iter().zip_eq(expected) {
        assert_eq!(board.fewest_moves(&piece, Square::new(0, 0), Square::new(gap, gap)), moves.map(Some));
    }
    assert_eq!(board.fewest_moves(&Piece::WAZIR, Square::new(0, 0), Square::new(gap, 1)), Ok(Some(u32::MAX)));
}

fn move_set(piece: &Piece) -> HashSet<Move> {
    piece.moves().iter().copied().collect()
}

#[test]
fn the_constants_equal_the_pieces_built_at_run_time() {
    let (wazir, ferz, rook, bishop) =
        (Piece::leaper(0, 1), Piece::leaper(1, 1), Piece::rider(1, 0), Piece::rider(1, 1));
    let (knight, king, queen) = (Piece::leaper(2, 1), wazir.union(&ferz), rook.union(&bishop));
    let built = [knight.clone(), knight.union(&Piece::leaper(2, 2)), king, queen, rook, bishop, wazir, ferz];
    assert_eq!(named_pieces().map(|(piece, _)| move_set(&piece))[..8], built.map(|piece| move_set(&piece)));

    // The leg is the first step of the leap: straight for the horse, and diagonal for the elephant.
    for (piece, leap) in [(Piece::XIANGQI_HORSE, (1, 2)), (Piece::XIANGQI_ELEPHANT, (2, 2))] {
        let hobbled = |((dx, dy), _): Way| Move::leap(dx, dy).hobbled_by(dx / 2, dy / 2);
        assert_eq!(move_set(&piece), symmetric(&[leap], 1).into_iter().map(hobbled).collect());
    }
}

#[test]
fn the_order_of_the_moves_changes_neither_a_piece_nor_its_formula() {
    let (size, corner) = (Size::new(1_000_000, 1_000_000), Square::new(0, 0));
    let moves = |piece: &Piece| Board::open(size).fewest_moves(piece, corner, Square::new(600_000, 200_000)).unwrap();
    for (piece, _) in named_pieces() {
        let backwards = Piece::new(piece.moves().iter().rev().copied());
        assert_eq!((move_set(&backwards), moves(&backwards)), (move_set(&piece), moves(&piece)));
    }
    assert_eq!(moves(&Piece::FERZ.union(&Piece::QUEEN)), Some(2));
    assert_ne!(move_set(&Piece::KNIGHT), move_set(&Piece::XIANGQI_HORSE));
    assert_ne!(move_set(&Piece::ROOK), move_set(&Piece::ROOK.up_to(7)));
}
