use board_core::BoardError::{OffBoard, TooLarge};
use board_core::{Board, Grid, Piece, Size, Square};

const CORNER: Square = Square::new(0, 0);

#[test]
fn a_square_off_the_board_is_named() {
    for size in [Size::new(8, 8), Size::new(0, 5)] {
        let (mut board, outside) = (Board::open(size), Square::new(0, 8));
        let refusal = Some(OffBoard(outside, size));
        assert_eq!(board.fewest_moves(&Piece::KING, outside, outside).err(), refusal);
        assert_eq!(board.search(&Piece::KING, CORNER, outside).err(), refusal);
        assert_eq!(board.route(&Piece::KING, CORNER, outside).err(), refusal);
        assert_eq!(board.distances(&Piece::KING, outside).err(), refusal);
        assert_eq!(board.block(outside).err(), refusal);
    }
}

#[test]
fn more_than_the_limit_is_refused_before_any_allocation() {
    for size in [Size::new(10_001, 10_000), Size::new(u32::MAX, u32::MAX)] {
        let (mut board, camel, refusal) = (Board::open(size), Piece::leaper(1, 3), Some(TooLarge(size)));
        assert_eq!(board.fewest_moves(&camel, CORNER, Square::new(1, 1)).err(), refusal);
        assert_eq!(board.route(&camel, CORNER, Square::new(1, 1)).err(), refusal);
        assert_eq!(board.distances(&camel, CORNER).err(), refusal);
        assert_eq!(board.block(CORNER).err(), refusal);
        assert_eq!(Board::try_from_fn(size, |_| Ok(true)).err(), refusal);
        assert_eq!(Grid::filled(size, 0).err(), refusal);
    }
}

#[test]
fn a_grid_of_large_cells_is_refused_by_its_bytes() {
    let size = Size::new(10_000, 10_000);
    assert_eq!(Grid::filled(size, [1u64; 8]).err(), Some(TooLarge(size)));
    assert_eq!(Grid::from_fn(size, |_| [1u64; 8]).err(), Some(TooLarge(size)));
}

#[test]
fn the_limit_itself_is_searched() {
    let board = Board::open(Size::new(10_000, 10_000));
    assert_eq!(board.fewest_moves(&Piece::leaper(1, 3), CORNER, Square::new(2, 6)), Ok(Some(2)));
}

#[test]
fn a_blocked_square_cannot_reach_itself() {
    let mut board = Board::open(Size::new(8, 8));
    board.block(CORNER).unwrap();
    assert_eq!(board.fewest_moves(&Piece::KING, CORNER, CORNER), Ok(None));
}

#[test]
fn an_error_names_a_square_by_its_row_and_column() {
    let refusal = Board::open(Size::rows_columns(2, 5)).block(Square::row_column(3, 1)).unwrap_err();
    assert_eq!(refusal.to_string(), "row 3, column 1 (from 0) is off the board of 2 rows and 5 columns");
}
