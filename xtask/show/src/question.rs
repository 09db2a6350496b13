//! What was asked, and the sentence that answers it.

use super::map::Map;
use super::notation::{dimensions, End, Notation};
use super::piece::NamedPiece;
use anyhow::Result;
use board_core::{Board, Distances, Square};
use board_run::output::count;

pub struct Question<'a> {
    pub piece: &'a NamedPiece,
    pub board: Board,
    pub map: Option<Map<'a>>,
    pub notation: Notation,
    pub start: End,
    pub goal: Option<End>,
}

/// The fewest moves to every square.
pub struct Table {
    pub distances: Distances,
    pub reached: usize,
    pub farthest: u32,
}

pub struct Answer {
    pub caption: String,
    /// Empty if there is no goal, or no way to it.
    pub route: Vec<Square>,
}

impl Question<'_> {
    pub fn table(&self) -> Result<Table> {
        let distances = self.board.distances(&self.piece.piece, &self.start.squares)?;
        let reached = distances.iter().count();
        let farthest = distances.iter().map(|(_, moves)| moves).max().unwrap_or(0);
        Ok(Table { distances, reached, farthest })
    }

    pub fn answer_from(&self, table: &Table) -> Answer {
        let Some(goal) = &self.goal else {
            return Answer { caption: self.caption_for_table(table), route: Vec::new() };
        };
        let reached = goal.squares.iter().filter_map(|&square| Some((table.distances.get(square)?, square)));
        let route = reached.min().and_then(|(_, nearest)| table.distances.route_to(nearest));
        self.answer_with(goal, route)
    }

    /// Fills a table only if the question is about more than one pair of squares.
    pub fn answer(&self) -> Result<Answer> {
        if let Some(goal) = &self.goal {
            if let (&[from], &[to]) = (&self.start.squares[..], &goal.squares[..]) {
                return Ok(self.answer_with(goal, self.route(from, to)?));
            }
        }
        Ok(self.answer_from(&self.table()?))
    }

    fn route(&self, from: Square, to: Square) -> Result<Option<Vec<Square>>> {
        // Looking for a route that does not exist would fill a table. This takes a formula, or a few bits a square.
        if self.board.fewest_moves(&self.piece.piece, from, to)?.is_none() {
            return Ok(None);
        }
        Ok(self.board.route(&self.piece.piece, from, to)?)
    }

    /// For a board that is too large to search. It is no map, so each end is one square.
    pub fn caption_by_formula(&self, goal: &End) -> Result<String> {
        let moves = self.board.fewest_moves(&self.piece.piece, self.start.squares[0], goal.squares[0])?;
        Ok(self.caption_for_goal(goal, moves.map(u64::from)))
    }

    fn answer_with(&self, goal: &End, route: Option<Vec<Square>>) -> Answer {
        let moves = route.as_ref().map(|route| route.len() as u64 - 1);
        Answer { caption: self.caption_for_goal(goal, moves), route: route.unwrap_or_default() }
    }

    fn caption_for_goal(&self, goal: &End, moves: Option<u64>) -> String {
        let is_blocked = |end: &End| !end.squares.iter().any(|&square| self.board.is_open(square));
        self.caption(&match moves {
            Some(moves) => format!("{} to {}", count(moves, "move"), goal.name),
            None if is_blocked(&self.start) => "no route, as the start is blocked".into(),
            None if is_blocked(goal) => "no route, as the goal is blocked".into(),
            None => format!("{} is unreachable", goal.name),
        })
    }

    fn caption_for_table(&self, table: &Table) -> String {
        if table.reached == 0 {
            return self.caption("the start is blocked");
        }
        let (reached, farthest) = (count(table.reached, "square"), count(table.farthest, "move"));
        self.caption(&format!("reaches {reached} in at most {farthest}"))
    }

    fn caption(&self, answer: &str) -> String {
        let board = if self.map.is_some() { "the map".into() } else { dimensions(self.board.size()) };
        format!("{} from {} on {board}: {answer}", self.piece.name, self.start.name)
    }
}
