//! Where a piece's steps can lead when nothing is in the way. No part of an offset here is much over 10^8.

use crate::geometry::Offset;
use crate::moves::Move;
use std::mem::swap;

/// Whether `gap` is a sum of the steps of `moves` and their opposites. A bishop's colour is one case of this.
pub(super) fn is_in_lattice(moves: &[Move], gap: Offset) -> bool {
    let wide = |offset: Offset| (i128::from(offset.dx), i128::from(offset.dy));
    // Euclid's method leaves two steps with the same sums: a slanting one, and one along a column.
    let (mut slant, mut upright) = ((0, 0), 0);
    for way in moves {
        let mut step = wide(way.offset);
        while step.0 != 0 {
            let times = slant.0 / step.0;
            slant = (slant.0 - times * step.0, slant.1 - times * step.1);
            swap(&mut slant, &mut step);
        }
        while step.1 != 0 {
            upright %= step.1;
            swap(&mut upright, &mut step.1);
        }
        slant.1 = remainder(slant.1, upright);
    }
    let (columns, rows) = wide(gap);
    let slants = columns.checked_div(slant.0).unwrap_or(0);
    remainder(columns, slant.0) == 0 && remainder(rows - slants * slant.1, upright) == 0
}

/// Dividing by 0 takes nothing away.
fn remainder(number: i128, divisor: i128) -> i128 {
    number.checked_rem(divisor).unwrap_or(number)
}

/// The test of whether a piece can go in a direction. One that can undo its moves can go in all.
pub(super) fn cone_of(moves: &[Move]) -> impl Fn(Offset) -> bool {
    let along_and_across = |step: Offset| [step, step.turned_left(), step.turned_right()];
    let mut bounds: Vec<Offset> = moves.iter().flat_map(|way| along_and_across(way.offset)).collect();
    bounds.retain(|&bound| !moves.iter().any(|way| goes_against(way.offset, bound)));
    move |offset| !bounds.iter().any(|&bound| goes_against(offset, bound))
}

fn goes_against(offset: Offset, bound: Offset) -> bool {
    offset.dx * bound.dx + offset.dy * bound.dy < 0
}
