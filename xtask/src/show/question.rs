//! What was asked, and the sentence that answers it.

use super::notation::{dimensions, Notation};
use super::piece::NamedPiece;
use crate::output::count;
use anyhow::Result;
use board_core::{Board, Distances, Square};

pub struct Question {
    pub piece: NamedPiece,
    pub board: Board,
    pub notation: Notation,
    pub start: Square,
    pub goal: Option<Square>,
}

/// The fewest moves to every square.
pub struct Table {
    pub distances: Distances,
    pub reached: u64,
    pub farthest: u32,
}

impl Question {
    pub fn table(&self) -> Result<Table> {
        let distances = self.board.distances(&self.piece.piece, &[self.start])?;
        let (mut reached, mut farthest) = (0, 0);
        for moves in self.board.size().squares().filter_map(|square| distances.get(square)) {
            reached += 1;
            farthest = moves.max(farthest);
        }
        Ok(Table { distances, reached, farthest })
    }

    /// Empty if there is no goal, or no way to it.
    pub fn route(&self) -> Result<Vec<Square>> {
        let Some(goal) = self.goal else { return Ok(Vec::new()) };
        Ok(self.board.route(&self.piece.piece, self.start, goal)?.unwrap_or_default())
    }

    pub fn caption_for_goal(&self, goal: Square, moves: Option<u32>) -> String {
        let goal_name = self.notation.square(goal);
        self.caption(&match moves {
            Some(moves) => format!("{} to {goal_name}", count(moves, "move")),
            None if !self.board.is_open(self.start) => "no route, as the start is blocked".into(),
            None if !self.board.is_open(goal) => "no route, as the goal is blocked".into(),
            None => format!("{goal_name} is unreachable"),
        })
    }

    pub fn caption_for_table(&self, table: &Table) -> String {
        if table.reached == 0 {
            return self.caption("the start is blocked");
        }
        let (reached, farthest) = (count(table.reached, "square"), count(table.farthest, "move"));
        self.caption(&format!("reaches {reached} in at most {farthest}"))
    }

    fn caption(&self, answer: &str) -> String {
        let start = self.notation.square(self.start);
        format!("{} from {start} on {}: {answer}", self.piece.name, dimensions(self.board.size()))
    }
}
