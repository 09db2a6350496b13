//! Pieces that a board's two long edges hem in.

use super::{gaps, unhindered_horse, unhindered_knight};
use crate::geometry::{Size, Square};

/// A question about an open board that is turned, if need be, so that it is at least as wide as it is high.
pub(crate) struct Strip {
    size: Size,
    from: Square,
    to: Square,
}

impl Strip {
    /// From this length on, the two ends of a strip do not hinder a leaper together.
    pub const LEAPER_LENGTH: u32 = 7;

    pub fn new(size: Size, from: Square, to: Square) -> Self {
        if size.width >= size.height {
            return Self { size, from, to };
        }
        let turn = |square: Square| Square::new(square.y, square.x);
        Self { size: Size::new(size.height, size.width), from: turn(from), to: turn(to) }
    }

    fn along(&self) -> u32 {
        self.from.x.abs_diff(self.to.x)
    }

    fn across(&self) -> u32 {
        self.from.y.abs_diff(self.to.y)
    }

    /// No (1, 2) leap starts or ends on the middle row of three.
    fn on_middle_of_three(&self) -> bool {
        (self.size.height, self.from.y, self.to.y) == (3, 1, 1)
    }

    /// Holds from [`Self::LEAPER_LENGTH`] on.
    pub fn knight(&self) -> Option<u32> {
        let at_an_end = self.from.x == 0 || self.from.x == self.size.width - 1;
        match (self.size.height, self.along(), self.across()) {
            (1 | 2, ..) => self.zigzag(),
            (3, 2, 0) if self.on_middle_of_three() => Some(4),
            (4, 0, 3) if at_an_end => Some(5),
            _ => Some(unhindered_knight(self.size, self.from, self.to)),
        }
    }

    /// Holds from [`Self::LEAPER_LENGTH`] on.
    pub fn horse(&self) -> Option<u32> {
        match (self.size.height, self.along()) {
            (1 | 2, _) => self.zigzag(),
            (3, 1..=3) if self.on_middle_of_three() => Some(3),
            _ => Some(unhindered_horse(self.size, self.from, self.to)),
        }
    }

    /// Two rows leave only the (2, 1) leap, which changes row every time. One row leaves nothing.
    fn zigzag(&self) -> Option<u32> {
        let reachable = self.along() % 4 == 2 * self.across() && (self.size.height == 2 || self.from == self.to);
        reachable.then_some(self.along() / 2)
    }

    /// Holds on any board.
    pub fn ferz(&self) -> Option<u32> {
        self.bishop().map(|_| gaps(self.from, self.to).0)
    }

    /// The (2, 2) leaper is a ferz on every second row and column. Holds on any board.
    pub fn alfil(&self) -> Option<u32> {
        if self.along() % 2 == 1 || self.across() % 2 == 1 {
            return None;
        }
        let halve = |square: Square| Square::new(square.x / 2, square.y / 2);
        let size = Size::new(
            (self.size.width - self.from.x % 2).div_ceil(2),
            (self.size.height - self.from.y % 2).div_ceil(2),
        );
        Self::new(size, halve(self.from), halve(self.to)).ferz()
    }

    /// Holds on any board.
    pub fn bishop(&self) -> Option<u32> {
        if self.along() % 2 != self.across() % 2 {
            return None;
        }
        if self.along() == self.across() {
            return Some(u32::from(self.from != self.to));
        }
        if self.along() < self.across() {
            return Some(2);
        }
        if self.size.height == 1 {
            return None;
        }
        let last = self.size.height - 1;
        let edges = [(0, 0), (0, last), (last, 0), (last, last)];
        edges.iter().map(|&(first_row, last_row)| self.bounces(first_row, last_row)).min()
    }

    /// The bishop's moves if it rides to one edge, crosses to and fro, and rides from an edge to the goal.
    /// Turning early uses up any surplus of columns.
    fn bounces(&self, first_row: u32, last_row: u32) -> u32 {
        let on_the_way_in = self.from.y.abs_diff(first_row);
        let on_the_way_out = self.to.y.abs_diff(last_row);
        let columns_left = self.along().saturating_sub(on_the_way_in).saturating_sub(on_the_way_out);
        let crossings = columns_left.div_ceil(self.size.height - 1);
        // An odd number of crossings ends on the other edge.
        let ends_on_the_wrong_edge = (crossings % 2 == 1) != (first_row != last_row);
        crossings.saturating_add(2 + u32::from(ends_on_the_wrong_edge))
    }
}
