//! Geometry, grids, pieces and boards.

use board_core::{
    Board, BoardError, Grid, Move, Offset, Origin, Outcome, Piece, Regions, Searcher, Size, Square, Steps,
};

const SIZE: Size = Size::rows_columns(2, 3);
const FIRST: Square = Square::row_column(0, 0);
const LAST: Square = Square::row_column(1, 2);
const DOWN: Offset = Offset::rows_columns(1, 0);
const HOBBLED: Move = Move::leap(2, 1).hobbled_by(1, 0);
const COMPASS: Steps = Steps::rows_columns(&[("south", 1, 0), ("east", 0, 1)]);

pub fn check() -> Outcome {
    assert!(LAST.row_first(Origin::One, ",") == "2,3" && SIZE.rows_first(" ") == "2 3");
    assert!(SIZE.beside(FIRST).count() == 2 && SIZE.is_on_edge(LAST));

    let grid: Grid<u8> = Grid::from_fn(SIZE, |at| if at == Square::new(1, 0) { b'#' } else { b'.' })?;
    assert!(Grid::try_from_fn(SIZE, |at| Ok::<_, BoardError>(grid[at]))? == grid);
    assert!(grid.text() == ".#.\n...\n" && grid.iter().count() == 6);
    assert!(grid.map(|&cell| cell == b'#').find_all(true).eq([Square::new(1, 0)]));
    assert!(Regions::of_equal(&grid, &Piece::WAZIR).sizes() == [5, 1]);

    let mut board = Board::from_grid(&grid, |cell| cell == b'.');
    let rooms: Regions = board.regions(&Piece::FERZ)?;
    assert!(rooms.count() == 3 && rooms.label(FIRST) == Some(0_usize));
    for piece in [Piece::new([HOBBLED]), Piece::XIANGQI_HORSE, Piece::XIANGQI_ELEPHANT] {
        assert!(board.search(&piece, FIRST, LAST)?.is_none());
    }
    let route = board.first_route(COMPASS.moves(), FIRST, LAST)?.ok_or("no route")?;
    assert!(COMPASS.spell(&route, " ")? == "south east east" && Steps::LRUD.offset("D") == Some(DOWN));
    assert!(COMPASS.spell(&[FIRST, LAST], "") == Err(BoardError::UnnamedStep(FIRST, LAST)));

    let distances = board.distances(&Piece::WAZIR, &[FIRST])?;
    assert!(distances.route_to(LAST) == Some(route) && distances.iter().last() == Some((LAST, 3)));
    assert!(distances.rows().flatten().eq([Some(0), None, Some(4), Some(1), Some(2), Some(3)]));

    board.unblock(Square::new(1, 0))?;
    let mut horse: Searcher = board.searcher(&Piece::XIANGQI_HORSE)?;
    assert!(horse.search(FIRST, LAST)? == Some(1) && horse.route(FIRST, LAST)? == Some(vec![FIRST, LAST]));
    let widest = Board::open(Size::new(u32::MAX, u32::MAX));
    let far = Square::new(u32::MAX - 1, u32::MAX - 1);
    assert!(widest.fewest_moves(&Piece::WAZIR, FIRST, far) == Err(BoardError::TooManyMoves));
    Ok(())
}
