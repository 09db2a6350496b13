use crate::formulas::named_pieces;
use crate::oracle::symmetric;
use crate::puzzle::{puzzles, Puzzle};
use crate::{oracle, point, seeded};
use board_core::{Board, Grid, Move, Piece, Size, Square};
use itertools::Itertools;
use proptest::prelude::*;

/// Checks that `route` is legal, ends at `goal`, and is as short as any from one of `starts`.
fn check_route(puzzle: &Puzzle, starts: &[Square], goal: Square, route: Option<Vec<Square>>) {
    let fewest = puzzle.distances(starts).get(&point(goal)).copied();
    assert_eq!(route.as_ref().map(|route| route.len() as u32 - 1), fewest);
    let Some(route) = route else { return };
    assert!(starts.contains(&route[0]) && route.last() == Some(&goal), "{route:?}");
    for (from, to) in route.into_iter().map(point).tuple_windows() {
        assert!(puzzle.moves_from(from).contains(&to), "no move goes from {from:?} to {to:?}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_table_matches_the_obvious_search(puzzle in puzzles()) {
        let [start, second_start, goal, ..] = puzzle.squares;
        let size = puzzle.size;
        for starts in [&[][..], &[start], &[start, second_start, start]] {
            let expected = puzzle.distances(starts);
            let moves_to = |square: Square| expected.get(&point(square)).copied();
            let table = puzzle.board().distances(&puzzle.piece(), starts).unwrap();
            for square in Size::new(size.width + 2, size.height + 2).squares() {
                prop_assert_eq!(table.get(square), moves_to(square), "{:?}", square);
            }
            prop_assert!(table.rows().flatten().eq(size.squares().map(moves_to)));
            prop_assert!(table.iter().eq(size.squares().filter_map(|square| Some((square, moves_to(square)?)))));
            check_route(&puzzle, starts, goal, table.route_to(goal));
        }
    }

    #[test]
    fn one_question_matches_the_obvious_search(puzzle in puzzles()) {
        let (board, piece, [start, goal, ..]) = (puzzle.board(), puzzle.piece(), puzzle.squares);
        let fewest = puzzle.distances(&[start]).get(&point(goal)).copied();
        prop_assert_eq!(board.search(&piece, start, goal), Ok(fewest));
        prop_assert_eq!(board.fewest_moves(&piece, start, goal), Ok(fewest));
        check_route(&puzzle, &[start], goal, board.route(&piece, start, goal).unwrap());
    }

    #[test]
    fn a_search_leaves_from_the_nearest_of_its_starts(puzzle in puzzles()) {
        let (board, piece, [goal, starts @ ..]) = (puzzle.board(), puzzle.piece(), puzzle.squares);
        let fewest = puzzle.distances(&starts).get(&point(goal)).copied();
        prop_assert_eq!(board.search(&piece, starts, goal), Ok(fewest));
        prop_assert_eq!(board.search(&piece, starts.iter().rev(), goal), Ok(fewest));
        check_route(&puzzle, &starts, goal, board.route(&piece, starts.to_vec(), goal).unwrap());
    }

    #[test]
    fn the_nearest_goal_is_the_first_of_its_equals(puzzle in puzzles(), rarity in 1..60u32) {
        let (starts, is_goal) = (&puzzle.squares[..2], |at: Square| (at.x * 7 + at.y * 13) % rarity == 0);
        let fewest = puzzle.distances(starts);
        let goals = puzzle.size.squares().filter(|&at| is_goal(at));
        let expected = goals.filter_map(|at| Some((at, *fewest.get(&point(at))?))).min_by_key(|&(_, moves)| moves);
        let mut furthest = 0;
        let nearest = puzzle.board().nearest(&puzzle.piece(), starts, |at| {
            furthest = furthest.max(fewest[&point(at)]);
            is_goal(at)
        });
        prop_assert_eq!(nearest, Ok(expected));
        prop_assert!(expected.map_or(true, |(_, moves)| furthest == moves));
    }

    #[test]
    fn marks_are_as_far_apart_as_the_obvious_search_says(puzzle in puzzles()) {
        let marks = puzzle.squares;
        let row = |from: Square| {
            let fewest = puzzle.distances(&[from]);
            marks.map(|to| fewest.get(&point(to)).copied()).to_vec()
        };
        prop_assert_eq!(puzzle.board().distances_among(&puzzle.piece(), marks), Ok(marks.map(row).to_vec()));
    }

    #[test]
    fn a_table_is_ahead_where_its_rival_is_later_or_absent(puzzle in puzzles()) {
        let (board, piece, [start, rival, ..]) = (puzzle.board(), puzzle.piece(), puzzle.squares);
        let (mut expected, rivals) = (puzzle.distances(&[start]), puzzle.distances(&[rival]));
        expected.retain(|at, moves| *moves < rivals.get(at).copied().unwrap_or(u32::MAX));
        let [ours, theirs] = [start, rival].map(|from| board.distances(&piece, from).unwrap());
        prop_assert!(ours.ahead_of(&theirs).map(|(at, moves)| (point(at), moves)).sorted().eq(expected));
    }

    #[test]
    fn the_squares_beside_and_around_are_open_and_in_reading_order(puzzle in puzzles()) {
        let board = puzzle.board();
        for from in puzzle.squares {
            let open = || puzzle.size.squares().filter(|&to| puzzle.is_open(point(to)));
            let gaps = |to: Square| (to.x.abs_diff(from.x), to.y.abs_diff(from.y));
            prop_assert!(board.beside(from).eq(open().filter(|&to| matches!(gaps(to), (0, 1) | (1, 0)))));
            prop_assert!(board.around(from).eq(open().filter(|&to| matches!(gaps(to), (0, 1) | (1, 0 | 1)))));
        }
    }

    #[test]
    fn a_searcher_forgets_its_last_question(puzzle in puzzles(), wants_route: [bool; 5]) {
        let board = puzzle.board();
        let mut searcher = board.searcher(&puzzle.piece()).unwrap();
        for ((start, goal), wants_route) in puzzle.squares.into_iter().tuple_windows().zip(wants_route) {
            if wants_route {
                check_route(&puzzle, &[start], goal, searcher.route(start, goal).unwrap());
            } else {
                prop_assert_eq!(searcher.search(start, goal), Ok(puzzle.distances(&[start]).get(&point(goal)).copied()));
            }
        }
    }

    #[test]
    fn the_first_route_is_the_one_that_an_ordered_queue_finds(puzzle in puzzles()) {
        let [start, goal, ..] = puzzle.squares;
        let route = puzzle.board().first_route(puzzle.moves(), start, goal).unwrap();
        prop_assert_eq!(route.map(|route| route.into_iter().map(point).collect_vec()), puzzle.first_route(start, goal));
    }

    #[test]
    fn destinations_come_once_each_in_the_order_of_the_moves(puzzle in puzzles()) {
        let (board, piece) = (puzzle.board(), puzzle.piece());
        for from in puzzle.size.squares() {
            let reached = board.destinations(&piece, from).map(point).collect_vec();
            prop_assert_eq!(reached, puzzle.moves_from(point(from)).into_iter().unique().collect_vec());
        }
    }

    #[test]
    fn a_union_moves_as_either_piece(puzzle in puzzles(), split in 0..8usize) {
        let (first, second) = (Piece::new(puzzle.moves().take(split)), Piece::new(puzzle.moves().skip(split)));
        let [start, goal, ..] = puzzle.squares;
        check_route(&puzzle, &[start], goal, puzzle.board().route(&first.union(&second), start, goal).unwrap());
    }

    #[test]
    fn every_way_to_build_a_board_opens_the_same_squares(puzzle in puzzles()) {
        let (size, is_open) = (puzzle.size, |at: Square| puzzle.is_open(point(at)));
        let (mut by_blocking, mut by_unblocking) = (Board::open(size), Board::open(size));
        for square in size.squares() {
            by_unblocking.block(square).unwrap();
            if is_open(square) {
                by_unblocking.unblock(square).unwrap();
            } else {
                by_blocking.block(square).unwrap();
            }
        }
        let from_grid = Board::from_grid(&Grid::from_fn(size, is_open).unwrap(), |is_open| is_open);
        for board in [puzzle.board(), from_grid, by_blocking, by_unblocking] {
            for square in Size::new(size.width + 2, size.height + 2).squares() {
                prop_assert_eq!(board.is_open(square), is_open(square), "{:?}", square);
            }
        }
    }
}

#[test]
fn a_winding_corridor_is_walked_to_its_end() {
    let (side, start) = (65, Square::new(0, 0));
    let mut board = Board::open(Size::new(side, side));
    let is_wall = |at: &Square| at.y % 2 == 1 && at.x != if at.y % 4 == 1 { side - 1 } else { 0 };
    board.size().squares().filter(is_wall).for_each(|wall| board.block(wall).unwrap());
    let end = Square::new(side - 1, side - 1);
    // There are 33 rows of 64 steps, and 32 turns of 2.
    assert_eq!(board.fewest_moves(&Piece::WAZIR, start, end), Ok(Some(33 * 64 + 32 * 2)));
    assert_eq!(board.fewest_moves(&Piece::ROOK, start, end), Ok(Some(33 + 32)));
}

#[test]
fn leaps_too_long_for_any_board_are_never_taken() {
    let piece = Piece::new([Move::leap(i64::MIN, i64::MAX), Move::ride(i64::MAX, 0), Move::leap(1, 0)]);
    let row = [0, 1, 2].map(|x| Square::new(x, 0));
    assert_eq!(Board::open(Size::new(3, 3)).route(&piece, row[0], row[2]), Ok(Some(row.to_vec())));
}

#[test]
fn a_frontier_too_large_to_keep_square_by_square_loses_none() {
    let (size, start) = (Size::new(330, 330), Square::new(150, 170));
    let leaps = [(1, 2), (5, 13), (30, 71)];
    let piece = leaps.map(|(a, b)| Piece::leaper(a, b)).into_iter().reduce(|a, b| a.union(&b)).unwrap();
    let ways = symmetric(&leaps.map(|(a, b)| (a.into(), b.into())), 1);
    let expected = oracle::distances(&[point(start)], &ways, oracle::within(330, 330));
    assert!(expected.values().counts().values().any(|&squares| squares > 20_000));
    let table = Board::open(size).distances(&piece, start).unwrap();
    assert!(size.squares().all(|square| table.get(square) == expected.get(&point(square)).copied()));
}

#[test]
fn long_leaps_and_rides_from_every_tile_of_a_wide_board_lose_none() {
    let (size, mut random) = (Size::new(140, 130), fastrand::Rng::with_seed(246));
    let is_open = Grid::from_fn(size, |_| random.u8(..100) >= 35).unwrap();
    let can_stand = |(x, y)| oracle::within(140, 130)((x, y)) && is_open[Square::new(x as u32, y as u32)];
    let board = Board::from_grid(&is_open, |is_open| is_open);
    let starts = size.squares().filter(|at| at.x % 8 == 3 && at.y % 4 == 1).collect_vec();
    for (step, range) in [((4, 11), 1), ((1, 1), oracle::FAR), ((0, 1), 3)] {
        let ways = symmetric(&[step], range);
        let piece = Piece::new(ways.iter().map(|&((dx, dy), range)| Move::ride(dx, dy).up_to(range)));
        let expected = oracle::distances(&starts.iter().copied().map(point).collect_vec(), &ways, can_stand);
        let table = board.distances(&piece, &starts).unwrap();
        assert!(size.squares().all(|at| table.get(at) == expected.get(&point(at)).copied()), "{step:?}");
    }
}

/// Each constant and constructor names its own engine, so each is searched here.
#[test]
fn every_way_to_name_a_piece_matches_the_obvious_search() {
    let made = [
        (Piece::rider(1, 2), symmetric(&[(1, 2)], oracle::FAR)),
        (Piece::KNIGHT.union(&Piece::ROOK), [symmetric(&[(1, 2)], 1), symmetric(&[(0, 1)], oracle::FAR)].concat()),
        (Piece::WAZIR.union(&Piece::leaps([(1, 1)])), [symmetric(&[(0, 1)], 1), vec![((1, 1), 1)]].concat()),
        (Piece::ROOK.up_to(1), symmetric(&[(0, 1)], 1)),
        (Piece::KING.up_to(3), symmetric(&[(0, 1), (1, 1)], 3)),
        (Piece::leaps([(1, 0), (-2, 1)]), vec![((1, 0), 1), ((-2, 1), 1)]),
        (Piece::leaps_within(2), symmetric(&[(0, 1), (0, 2), (1, 1), (1, 2), (2, 2)], 1)),
    ];
    let mut random = fastrand::Rng::with_seed(25);
    for (piece, ways) in named_pieces().into_iter().take(8).chain(made) {
        for (width, height) in [(1, 70), (70, 2), (3, 40), (40, 4), (5, 5), (30, 30)] {
            let is_open = Grid::from_fn(Size::new(width, height), |at| at.x + at.y < 3 || random.u8(..8) > 0).unwrap();
            let can_stand = |(x, y): oracle::Point| is_open.get(Square::new(x as u32, y as u32)) == Some(&true);
            let expected = oracle::distances(&[(0, 0)], &ways, can_stand);
            let table = Board::from_grid(&is_open, |is_open| is_open).distances(&piece, Square::new(0, 0)).unwrap();
            assert!(table.iter().map(|(at, moves)| (point(at), moves)).sorted().eq(expected), "{piece:?}");
        }
    }
}

#[test]
#[should_panic(expected = "at most four legs")]
fn a_fifth_leg_is_refused() {
    (1..=5).fold(Move::leap(0, 6), |way, rows| way.hobbled_by(0, rows));
}
