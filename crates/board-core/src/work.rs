//! Tests that count steps. A ride that rescans its line gives the right answer, so nothing else would catch it.

use crate::board::Board;
use crate::geometry::{Size, Square};
use crate::piece::{Move, Piece};
use std::cell::Cell;

thread_local! {
    static STEPS: Cell<u32> = const { Cell::new(0) };
}

pub(crate) fn count_step() {
    STEPS.set(STEPS.get() + 1);
}

/// The steps that it takes to find a route along a row of `length` squares, one square a move.
fn steps_to_creep_along(length: u32) -> u32 {
    // From every square, the ride leads back over all that is behind.
    let piece = Piece::new([Move::leap(-1, 0), Move::ride(1, 0)]);
    let row: Vec<Square> = (0..length).rev().map(|x| Square::new(x, 0)).collect();
    STEPS.set(0);
    assert_eq!(Board::open(Size::new(length, 1)).route(&piece, row[0], Square::new(0, 0)), Ok(Some(row)));
    STEPS.get()
}

#[test]
fn a_rider_and_its_route_take_a_few_steps_for_each_square() {
    const LENGTH: u32 = 2000;
    let steps = steps_to_creep_along(LENGTH);
    assert!((LENGTH..20 * LENGTH).contains(&steps), "{steps}");
}
