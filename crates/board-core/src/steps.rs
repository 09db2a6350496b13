//! Names for steps, to spell a route.

use crate::error::BoardError;
use crate::geometry::{Offset, Square};
use crate::moves::Move;

/// A judge's names for steps, in its order of preference.
///
/// ```
/// # use board_core::{Board, Size, Square, Steps};
/// const COMPASS: Steps = Steps::rows_columns(&[("south", 1, 0), ("east", 0, 1)]);
///
/// let (start, goal) = (Square::row_column(0, 0), Square::row_column(1, 2));
/// let route = Board::open(Size::new(3, 3)).first_route(COMPASS.moves(), start, goal)?.unwrap();
/// assert_eq!(COMPASS.spell(&route, " ")?, "south east east");
/// assert_eq!(Steps::LRUD.spell(&route, "")?, "DRR");
/// # Ok::<(), board_core::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Steps<'a> {
    named: &'a [(&'a str, i64, i64)],
}

impl<'a> Steps<'a> {
    /// Left, right, up and down on a map, whose row 0 is at the top.
    pub const LRUD: Self = Self::rows_columns(&[("L", 0, -1), ("R", 0, 1), ("U", -1, 0), ("D", 1, 0)]);

    /// Each step is its name, its change of row, and its change of column.
    pub const fn rows_columns(named: &'a [(&'a str, i64, i64)]) -> Self {
        Self { named }
    }

    /// The steps as leaps, in order: for [`Piece::new`](crate::Piece::new) or [`first_route`](crate::Board::first_route).
    pub fn moves(self) -> impl Iterator<Item = Move> + 'a {
        self.offsets().map(|(_, offset)| Move::leap(offset.dx, offset.dy))
    }

    /// The step with this name.
    pub fn offset(self, name: &str) -> Option<Offset> {
        self.offsets().find(|&(known, _)| known == name).map(|(_, offset)| offset)
    }

    /// The names of the steps between the squares of `route`, with `separator` between them.
    /// A step that has no name is refused.
    pub fn spell(self, route: &[Square], separator: &str) -> Result<String, BoardError> {
        let mut spelled = String::new();
        for (index, pair) in route.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            let step = to - from;
            let Some((name, _)) = self.offsets().find(|&(_, offset)| offset == step) else {
                let [from, to] = [from, to].map(|Square { x, y }| format!("row {y}, column {x}"));
                return Err(BoardError::Refused(format!("the step from {from} to {to} (from 0) has no name")));
            };
            if index > 0 {
                spelled.push_str(separator);
            }
            spelled.push_str(name);
        }
        Ok(spelled)
    }

    fn offsets(self) -> impl Iterator<Item = (&'a str, Offset)> {
        self.named.iter().map(|&(name, rows, columns)| (name, Offset::rows_columns(rows, columns)))
    }
}
