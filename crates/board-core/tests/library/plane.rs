//! A plane, against the obvious search in a box that is far wider than its walls.

use crate::oracle::{self, symmetric, Way, FAR};
use crate::seeded;
use board_core::{BoardError, Move, Piece, Plane, Point};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeSet;

fn search(ways: &[Way], walls: &BTreeSet<oracle::Point>, (x, y): oracle::Point) -> Result<Option<u32>, BoardError> {
    let piece = Piece::new(ways.iter().map(|&((dx, dy), range)| Move::ride(dx, dy).up_to(range)));
    // Nothing may depend on where the origin is.
    let moved = |x: i64, y: i64| Point::new(x - (1 << 40), y + 7);
    Plane::without(walls.iter().map(|&(x, y)| moved(x, y))).search(&piece, moved(0, 0), moved(x, y))
}

fn obvious(ways: &[Way], walls: &BTreeSet<oracle::Point>, goal: oracle::Point) -> Option<u32> {
    let is_open = |(x, y): oracle::Point| x.abs().max(y.abs()) <= 45 && !walls.contains(&(x, y));
    oracle::distances(&[(0, 0)], ways, is_open).get(&goal).copied()
}

/// Whether the steps all keep to one side of a line, along which the piece goes both ways. Only then may it be refused.
fn keeps_to_a_strip(ways: &[Way]) -> bool {
    let steps = || ways.iter().map(|way| way.0);
    steps().any(|(a, b)| {
        let goes_back = steps().any(|(dx, dy)| a * dy == b * dx && a * dx + b * dy < 0);
        goes_back && steps().all(|(dx, dy)| a * dy >= b * dx)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_short_moves_match_the_obvious_search(
        ways in vec(((-2..=2i64, -2..=2i64), select(vec![1, 1, 1, 2])), 0..7),
        walls in btree_set((-4..=4i64, -4..=4i64), 0..40),
        goal in (-12..=12i64, -5..=5i64),
    ) {
        let expected = obvious(&ways, &walls, goal);
        prop_assume!(expected.is_some() || !keeps_to_a_strip(&ways));
        prop_assert_eq!(search(&ways, &walls, goal), Ok(expected));
    }
}

#[test]
fn a_route_goes_round_the_end_of_a_long_wall() {
    let wall = (-30..=35).map(|y| (1, y)).collect();
    for ways in [symmetric(&[(0, 1)], 1), symmetric(&[(0, 1), (1, 1)], 1), symmetric(&[(0, 1)], FAR)] {
        assert_eq!(search(&ways, &wall, (2, 0)), Ok(Some(obvious(&ways, &wall, (2, 0)).unwrap())));
    }
}

#[test]
fn a_short_cut_far_from_every_wall_is_found() {
    let out_and_back = [((1, 0), 1), ((10, 40), 1), ((10, -40), 1)];
    assert_eq!(search(&out_and_back, &BTreeSet::new(), (20, 0)), Ok(Some(2)));
}

#[test]
fn a_leg_far_from_the_route_still_hobbles() {
    let piece = Piece::new([Move::leap(2, 0).hobbled_by(0, 50), Move::leap(1, 0)]);
    assert_eq!(Plane::without([Point::new(0, 50)]).search(&piece, Point::ORIGIN, Point::new(2, 0)), Ok(Some(2)));
}

#[test]
fn a_start_or_a_goal_that_is_walled_in_ends_the_search() {
    let ring = |middle: i64| {
        (-20..=20).flat_map(move |at| [(middle + at, -20), (middle + at, 20), (middle - 20, at), (middle + 20, at)])
    };
    for middle in [0, 100] {
        assert_eq!(search(&symmetric(&[(0, 1), (1, 1)], 1), &ring(middle).collect(), (100, 0)), Ok(None));
    }
}

#[test]
fn what_cannot_be_settled_is_refused() {
    let (open, corner) = (Plane::without([Point::new(1, 1)]), Point::new(i64::MAX, i64::MIN));
    for (piece, goal) in
        [(Piece::KING, corner), (Piece::KING, Point::new(20_000, 20_000)), (Piece::BISHOP, Point::new(2, 2))]
    {
        assert!(matches!(open.search(&piece, Point::ORIGIN, goal), Err(BoardError::Refused(_))));
    }
}

#[test]
fn a_point_is_read_with_its_column_first() {
    let point: board_core::Point = board_core::Scanner::new("-3 4".as_bytes()).read().unwrap();
    assert_eq!((point.x, point.y), (-3, 4));
}
