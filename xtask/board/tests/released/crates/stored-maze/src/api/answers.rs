//! What the released documentation promises that each call gives.

use board_core::{
    formula, Board, BoardError, Grid, Move, Offset, Origin, Outcome, Piece, Queue, Scanner, Size, Square,
};

const CHESSBOARD: Size = Size::new(8, 8);
const A1: Square = Square::new(0, 0);
const B1: Square = Square::new(1, 0);
const C1: Square = Square::new(2, 0);
const A2: Square = Square::new(0, 1);
const B2: Square = Square::new(1, 1);
const C2: Square = Square::new(2, 1);
const B3: Square = Square::new(1, 2);

pub fn check() -> Outcome {
    geometry();
    pieces();
    formulas();
    boards()?;
    refusals();
    storage()?;
    reading()
}

fn geometry() {
    assert!(A2 < B1, "squares are ordered by x first");
    assert!(Offset::new(0, 1) < Offset::new(1, 0));
    assert_eq!(Square::from_algebraic("C2"), Some(C2));
    assert_eq!(Square::from_algebraic("c0"), None);
    assert_eq!(Size::new(2, 2).squares().collect::<Vec<_>>(), [A1, B1, A2, B2]);
    assert_eq!(CHESSBOARD.step(A1, Offset::new(1, 2)), Some(B3));
    assert_eq!(CHESSBOARD.step(A2, Offset::new(-1, 0)), None);
    let sides = [Offset::new(-1, 0), Offset::new(0, -1), Offset::new(0, 1), Offset::new(1, 0)];
    assert_eq!(Offset::new(0, 1).images()[..], sides);
}

fn pieces() {
    assert_eq!(Piece::leaper(1, 2), Piece::KNIGHT);
    assert_eq!(Piece::rider(1, 1), Piece::BISHOP);
    assert_eq!(Piece::ROOK.union(&Piece::BISHOP), Piece::QUEEN);
    assert_eq!(Piece::KNIGHT.union(&Piece::leaper(2, 2)), Piece::HORSE);
    let lance = Piece::new([Move::leap(1, 0), Move::leap(0, 0), Move::leap(0, 1), Move::ride(0, 1)]);
    assert_eq!(lance.moves(), [Move::ride(0, 1), Move::leap(1, 0)]);

    let mut changed = Move::leap(1, 2);
    changed.offset = Offset::new(0, 1);
    changed.range = 3;
    assert_eq!(changed, Move::ride(0, 1).up_to(3));
}

fn formulas() {
    assert_eq!([formula::king(A1, B3), formula::queen(A1, B2), formula::rook(A1, B2)], [2, 1, 2]);
    assert_eq!([formula::knight(CHESSBOARD, A1, B2), formula::horse(CHESSBOARD, A1, B2)], [4, 3]);
    assert_eq!([formula::bishop(A1, C1), formula::bishop(A1, B1)], [Some(2), None]);
}

fn boards() -> Outcome {
    let mut board = Board::open(CHESSBOARD);
    board.block(B1)?;
    assert!(board.is_open(A2) && !board.is_open(B1) && !board.is_open(Square::new(8, 0)));
    assert_eq!(board.fewest_moves(&Piece::ROOK, A1, C1)?, Some(3));
    assert_eq!(board.search(&Piece::KING, B1, B1)?, None);
    assert_eq!(board.route(&Piece::KING, A1, C1)?, Some(vec![A1, B2, C1]));
    assert_eq!(board.neighbours(A1, Offset::new(1, 2))[..], [B3, C2]);
    assert_eq!(board.destinations(&Piece::ROOK, A1).count(), 7);

    let from_either = board.distances(&Piece::WAZIR, &[A1, C1])?;
    // The table borrows nothing.
    drop(board);
    assert_eq!((from_either.size(), from_either.get(B3), from_either.get(B1)), (CHESSBOARD, Some(3), None));

    let mut asked = Vec::new();
    let board = Board::try_from_fn(Size::new(2, 2), |square| -> Outcome<bool> {
        asked.push(square);
        Ok(square != B1)
    })?;
    assert_eq!(asked, [A1, B1, A2, B2]);
    assert!(!board.is_open(B1));
    Ok(())
}

fn refusals() {
    let (row, vast) = (Size::new(3, 1), Size::new(1_000_000_000, 3));
    let off_board = Board::open(row).block(A2).unwrap_err();
    assert_eq!(off_board, BoardError::OffBoard(A2, row));
    assert_eq!(off_board.to_string(), "(0, 1) is off the 3x1 board");
    let too_large = Board::open(vast).distances(&Piece::KING, &[A1]).unwrap_err();
    assert_eq!(too_large, BoardError::TooLarge(vast));
    assert_eq!(too_large.to_string(), "the 1000000000x3 board has over 10^8 squares, too many to search");
    assert_eq!(Board::open(vast).fewest_moves(&Piece::BISHOP, A1, Square::new(1000, 0)), Ok(Some(500)));
}

fn storage() -> Outcome {
    let mut grid = Grid::filled(Size::new(3, 2), '.')?;
    grid[C1] = '#';
    *grid.get_mut(A2).ok_or("a2 is inside")? = 'A';
    assert_eq!(grid.rows().collect::<Vec<_>>(), [['.', '.', '#'], ['A', '.', '.']]);
    assert_eq!((grid[A2], grid.get(B3)), ('A', None));

    let mut queue = Queue::new(['a']);
    queue.push('b');
    assert_eq!(queue.pop(), Some(('a', 0)));
    queue.push('c');
    assert_eq!([queue.pop(), queue.pop(), queue.pop()], [Some(('b', 0)), Some(('c', 1)), None]);
    Ok(())
}

fn reading() -> Outcome {
    let mut input = Scanner::new("+007\r\n2 1 2 1 B3\n12,16".as_bytes());
    assert_eq!(input.number("a count", -9..=9_i64)?, 7);
    assert_eq!(input.square("the start", CHESSBOARD, Origin::Zero)?, C2);
    assert_eq!(input.square("the goal", CHESSBOARD, Origin::One)?, B1);
    assert!(!input.is_at_end()?);
    assert_eq!(input.chess_square("the king")?, B3);
    assert_eq!(input.finish().unwrap_err().to_string(), r#"line 3: expected the end of the input, found "12,16""#);
    assert!(input.is_at_end()?);
    Ok(())
}
