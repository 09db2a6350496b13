//! The queue of a breadth-first search.

use std::collections::VecDeque;

/// A first-in, first-out queue that counts moves: a state pushed is one move further than the state last popped.
///
/// With a [`Grid`](crate::Grid) it makes a search of your own. Here a piece must alternate between the knight's
/// leap and the king's step, so a state is a square and whose turn it is:
///
/// ```
/// use board_core::{Board, Grid, Piece, Queue, Size, Square};
///
/// let board = Board::open(Size::new(8, 8));
/// let (start, goal) = (Square::new(0, 0), Square::new(5, 5));
/// let pieces = [Piece::KNIGHT, Piece::KING];
///
/// let mut seen = Grid::filled(board.size(), [false; 2])?;
/// seen[start][0] = true;
/// let mut queue = Queue::new([(start, 0)]);
/// let mut fewest = None;
/// while let Some(((square, turn), moves)) = queue.pop() {
///     if square == goal {
///         fewest = Some(moves);
///         break;
///     }
///     for next in board.destinations(&pieces[turn], square) {
///         if !seen[next][1 - turn] {
///             seen[next][1 - turn] = true;
///             queue.push((next, 1 - turn));
///         }
///     }
/// }
/// assert_eq!(fewest, Some(4)); // Three moves advance x + y by at most 3 + 2 + 3.
/// # Ok::<(), board_core::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Queue<T> {
    waiting: VecDeque<(T, u32)>,
    /// The count that the next state pushed will carry.
    next_moves: u32,
}

impl<T> Queue<T> {
    /// A queue holding `starts`, each at 0 moves.
    pub fn new(starts: impl IntoIterator<Item = T>) -> Self {
        Self { waiting: starts.into_iter().map(|start| (start, 0)).collect(), next_moves: 0 }
    }

    /// Adds a state one move beyond the last one popped. Before the first pop it adds a start. Amortised O(1).
    pub fn push(&mut self, state: T) {
        self.waiting.push_back((state, self.next_moves));
    }

    /// Takes the oldest state, with its count of moves. O(1).
    pub fn pop(&mut self) -> Option<(T, u32)> {
        let (state, moves) = self.waiting.pop_front()?;
        self.next_moves = moves + 1;
        Some((state, moves))
    }
}
