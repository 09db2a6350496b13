//! One way to move.

use crate::geometry::Offset;

/// One way to move: an offset, taken from one to `range` times in a line.
///
/// Each step lands on an open square. What a single step passes over does not matter, unless the move is
/// [hobbled](Self::hobbled_by).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// One step.
    pub offset: Offset,
    /// The most steps in one move.
    pub range: u32,
    /// A step cannot be taken if a square at one of these offsets from where it starts is blocked. Unused ones are last.
    legs: [Option<Offset>; 4],
}

impl Move {
    /// A single step.
    pub const fn leap(dx: i64, dy: i64) -> Self {
        Self { offset: Offset { dx, dy }, range: 1, legs: [None; 4] }
    }

    /// As many steps as any board has room for.
    pub const fn ride(dx: i64, dy: i64) -> Self {
        Self::leap(dx, dy).up_to(u32::MAX)
    }

    /// This move, with at most `range` steps.
    pub const fn up_to(self, range: u32) -> Self {
        Self { range, ..self }
    }

    /// This move with one more leg: a blocked square at (`dx`, `dy`) from where a step starts prevents the step.
    /// An edge hobbles nothing.
    ///
    /// # Panics
    /// At a fifth leg.
    #[track_caller]
    pub const fn hobbled_by(self, dx: i64, dy: i64) -> Self {
        let [first, second, third, fourth] = self.legs;
        assert!(fourth.is_none(), "a move can have at most four legs");
        Self { legs: [Some(Offset::new(dx, dy)), first, second, third], ..self }
    }

    pub(crate) fn legs(&self) -> impl Iterator<Item = Offset> + '_ {
        self.legs.iter().map_while(|&leg| leg)
    }

    pub(crate) fn has_legs(&self) -> bool {
        self.legs[0].is_some()
    }

    /// Whether it is a single step that nothing hobbles.
    pub(crate) fn is_plain_leap(&self) -> bool {
        self.range == 1 && self.legs[0].is_none()
    }

    pub(crate) fn goes_somewhere(&self) -> bool {
        self.range > 0 && self.offset != Offset::new(0, 0)
    }

    /// The move that undoes this one. The same squares hobble both.
    pub(crate) fn reversed(self) -> Self {
        let Offset { dx, dy } = self.offset;
        let from_landing = |leg: Offset| Offset::new(leg.dx.saturating_sub(dx), leg.dy.saturating_sub(dy));
        Self { offset: self.offset.reversed(), legs: self.legs.map(|leg| leg.map(from_landing)), ..self }
    }

    /// Whether the two go the same way along one line.
    pub(crate) fn heads_like(&self, other: &Self) -> bool {
        let [[a, b], [c, d]] = [self.offset, other.offset].map(|step| [i128::from(step.dx), i128::from(step.dy)]);
        a * d == b * c && (a * c > 0 || b * d > 0)
    }
}

pub(crate) fn longest_step(moves: &[Move]) -> u64 {
    moves.iter().map(|way| way.offset.length()).max().unwrap_or(0)
}

/// A step of `a` along one axis and `b` along the other, in every direction. They ascend, but for repeats.
#[inline(always)]
pub(crate) fn every_way(a: i64, b: i64) -> [Offset; 8] {
    let (a, b) = (a.saturating_abs(), b.saturating_abs());
    let (a, b, step) = (a.max(b), a.min(b), Offset::new);
    [step(-a, -b), step(-a, b), step(-b, -a), step(-b, a), step(b, -a), step(b, a), step(a, -b), step(a, b)]
}
