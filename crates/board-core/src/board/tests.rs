//! The work that a question takes. A step is a move tried, a patch visited or a row of tiles prepared.

use super::Board;
use crate::geometry::{Size, Square};
use crate::grid::Grid;
use crate::moves::Move;
use crate::piece::Piece;
use crate::tests::measure;

const SIZE: Size = Size::new(2000, 2000);
const START: Square = Square::new(900, 900);
const THREE_LEAPS_ON: Square = Square::new(903, 906);

#[test]
fn a_rider_and_its_route_take_a_few_steps_for_each_square() {
    const LENGTH: u32 = 2000;
    // From every square, the ride leads back over all that is behind.
    let piece = Piece::new([Move::leap(-1, 0), Move::ride(1, 0)]);
    let row: Vec<Square> = (0..LENGTH).rev().map(|x| Square::new(x, 0)).collect();
    let (route, steps) = measure(|| Board::open(Size::new(LENGTH, 1)).route(&piece, row[0], Square::new(0, 0)));
    assert_eq!(route, Ok(Some(row)));
    assert!((LENGTH..20 * LENGTH).contains(&steps), "{steps}");
}

#[test]
fn a_route_stops_at_its_goal() {
    let (route, steps) = measure(|| Board::open(SIZE).route(&Piece::KNIGHT, START, THREE_LEAPS_ON));
    assert_eq!(route.unwrap().unwrap().len(), 4);
    assert!((1..SIZE.height).contains(&steps), "{steps}");
}

#[test]
fn a_searcher_does_not_prepare_the_board_again_after_a_short_question() {
    let board = Board::open(SIZE);
    let mut knight = board.searcher(&Piece::KNIGHT).unwrap();
    for _ in 0..3 {
        let (moves, steps) = measure(|| knight.search(START, THREE_LEAPS_ON));
        assert_eq!(moves, Ok(Some(3)));
        assert!((1..50).contains(&steps), "{steps}");
    }
}

#[test]
fn a_formula_answers_again_once_nothing_is_blocked() {
    let mut board = Board::open(SIZE);
    let searches = |board: &Board| measure(|| board.fewest_moves(&Piece::KNIGHT, START, THREE_LEAPS_ON)).1 > 0;
    board.block(Square::new(0, 0)).unwrap();
    assert!(searches(&board));
    board.unblock(Square::new(0, 0)).unwrap();
    assert!(!searches(&board));
}

#[test]
fn layers_stay_on_tiles_in_the_open_and_leave_them_in_a_corridor() {
    const SIDE: u32 = 201;
    let is_wall = |at: Square| at.y % 2 == 1 && at.x != if at.y % 4 == 1 { SIDE - 1 } else { 0 };
    let cross = |walls: u8, open_rows: u32| {
        let map = Grid::from_fn(Size::new(SIDE, SIDE), |at| u8::from(at.y >= open_rows && is_wall(at))).unwrap();
        let search = map.layers(&Piece::WAZIR, 0..1, |layer, cell| (cell <= walls).then_some((layer, 1))).unwrap();
        measure(|| search.cost(Square::new(0, 0), map.size().last_square()).unwrap())
    };
    let (through_walls, steps) = cross(1, 0);
    assert_eq!(through_walls, Some(400));
    assert!(steps < SIDE, "{steps}");
    // There are 101 rows of 200 steps, and 100 turns of 2.
    let (along_corridor, steps) = cross(0, 0);
    assert_eq!(along_corridor, Some(101 * 200 + 100 * 2));
    assert!(steps > 101 * 200, "{steps}");
    // A room saves 30 of those rows.
    let (after_a_room, steps) = cross(0, 60);
    assert_eq!(after_a_room, Some(71 * 200 + 100 * 2));
    assert!(steps > 71 * 200, "{steps}");
}

#[test]
fn a_paid_route_takes_a_few_steps_for_each_square_of_a_rook() {
    let size = Size::new(300, 300);
    let question = || Board::open(size).paid_route(&Piece::ROOK, &Piece::KNIGHT, Square::new(0, 0), size.last_square());
    let (route, steps) = measure(question);
    assert_eq!(route.unwrap().map(|(paid, route)| (paid, route.len())), Some((0, 3)));
    assert!((1..2 * 300 * 300).contains(&steps), "{steps}");
}

#[test]
fn a_paid_route_stops_at_its_goal() {
    let (route, steps) = measure(|| Board::open(SIZE).paid_route(&Piece::WAZIR, &Piece::KNIGHT, START, THREE_LEAPS_ON));
    assert_eq!(route.unwrap().map(|(paid, route)| (paid, route.len())), Some((0, 10)));
    assert!((1..SIZE.height).contains(&steps), "{steps}");
}

#[test]
fn layers_take_a_few_steps_for_each_square_of_a_ride() {
    let map = Grid::from_fn(Size::new(300, 300), |at| (at.x * 7 + at.y * 3) as u8 % 5).unwrap();
    for (piece, cost) in [(Piece::ROOK, 1), (Piece::ROOK.up_to(100), 1), (Piece::ROOK.up_to(100), 0)] {
        // No route ends, so every square is left.
        let search = map.layers(&piece, 0..2, |_, cell| Some((0, cost * u32::from(cell)))).unwrap();
        let (least, steps) =
            measure(|| search.ending_in(|layer| layer == 1).cost(Square::new(0, 0), Square::new(9, 9)));
        assert_eq!(least, Ok(None));
        assert!((300 * 300..30 * 300 * 300).contains(&steps), "{steps}");
    }
}
