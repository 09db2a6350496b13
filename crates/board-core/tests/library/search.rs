use crate::oracle::{self, symmetric, Point, Way, FAR};
use crate::{point, seeded};
use board_core::{Board, BoardError, Move, Piece, Size, Square};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeSet;

/// One kind of piece for each path through the search.
fn ways() -> impl Strategy<Value = Vec<Way>> {
    let named = select(vec![vec![(1, 2)], vec![(1, 2), (2, 2)], vec![(0, 1)], vec![(0, 1), (1, 1)]]);
    let steps = |reach: i64| vec((0..=reach, 0..=reach), 1..=2);
    let range = || select(vec![0, 1, 1, 2, 3, FAR]);
    let mirrored = |(a, b): Point| [(a, b), (-a, b), (a, -b), (-a, -b)].map(|step| (step, 1));
    prop_oneof![
        named.prop_map(|steps| symmetric(&steps, 1)),
        steps(8).prop_map(|steps| symmetric(&steps, 1)),
        steps(19).prop_map(|steps| symmetric(&steps, 1)),
        steps(7).prop_map(move |steps| steps.into_iter().flat_map(mirrored).collect()),
        (steps(2), range(), steps(3)).prop_map(|(a, range, b)| [symmetric(&a, range), symmetric(&b, 1)].concat()),
        vec(((-3..=3i64, -3..=3i64), Just(1)), 0..=6),
        vec(((-10..=10i64, -10..=10i64), range()), 0..=6),
    ]
}

fn side() -> impl Strategy<Value = u32> {
    prop_oneof![1..=40u32, select(vec![1, 2, 6, 7, 8, 9, 14, 15, 16, 17, 23, 24, 25, 63, 64, 65])]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_question_matches_the_obvious_search(
        (width, height) in (side(), side()),
        ways in ways(),
        percent_blocked in select(vec![0, 0, 5, 20, 40, 60]),
        seed: u64,
    ) {
        let (size, mut random) = (Size::new(width, height), fastrand::Rng::with_seed(seed));
        let open: BTreeSet<Point> = size.squares().map(point).filter(|_| random.u8(..100) >= percent_blocked).collect();
        let is_open = |at: Point| open.contains(&at);
        let [start, second_start, goal] = [(); 3].map(|()| Square::new(random.u32(..width), random.u32(..height)));

        let board = Board::try_from_fn(size, |at| Ok::<_, BoardError>(is_open(point(at)))).unwrap();
        let piece = Piece::new(ways.iter().map(|&((dx, dy), range)| Move::ride(dx, dy).up_to(range)));

        for starts in [&[][..], &[start], &[start, second_start, start]] {
            let expected = oracle::distances(&starts.iter().copied().map(point).collect_vec(), &ways, is_open);
            let table = board.distances(&piece, starts).unwrap();
            for square in Size::new(width + 9, height + 9).squares() {
                prop_assert_eq!(table.get(square), expected.get(&point(square)).copied(), "{:?}", square);
            }
        }

        let fewest = oracle::distances(&[point(start)], &ways, is_open).get(&point(goal)).copied();
        prop_assert_eq!(board.search(&piece, start, goal), Ok(fewest));
        prop_assert_eq!(board.fewest_moves(&piece, start, goal), Ok(fewest));

        let route = board.route(&piece, start, goal).unwrap();
        let summary = route.as_ref().map(|route| (route[0], route.len() as u32 - 1, route[route.len() - 1]));
        prop_assert_eq!(summary, fewest.map(|moves| (start, moves, goal)));
        for (from, to) in route.into_iter().flatten().map(point).tuple_windows() {
            prop_assert!(oracle::moves_from(from, &ways, &is_open).contains(&to));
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
fn a_route_does_not_rescan_the_row_for_a_ride_that_leads_the_other_way() {
    let (length, piece) = (200_000, Piece::new([Move::leap(-1, 0), Move::ride(1, 0)]));
    let row = (0..length).rev().map(|x| Square::new(x, 0)).collect_vec();
    assert_eq!(Board::open(Size::new(length, 1)).route(&piece, row[0], row[row.len() - 1]), Ok(Some(row)));
}
