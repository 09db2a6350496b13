//! The queues of a breadth-first search, and of one with free steps.

use std::mem::swap;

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
    /// The states with as many moves as the last one popped, the oldest last.
    current: Vec<T>,
    next: Vec<T>,
    /// The count of the states in `next`.
    next_moves: u32,
}

impl<T> Queue<T> {
    /// A queue holding `starts`, each at 0 moves.
    pub fn new(starts: impl IntoIterator<Item = T>) -> Self {
        Self { current: Vec::new(), next: starts.into_iter().collect(), next_moves: 0 }
    }

    /// Adds a state one move beyond the last one popped. Before the first pop it adds a start. Amortised O(1).
    #[inline]
    pub fn push(&mut self, state: T) {
        self.next.push(state);
    }

    /// Takes the oldest state, with its count of moves. Amortised O(1).
    #[inline]
    pub fn pop(&mut self) -> Option<(T, u32)> {
        if self.current.is_empty() && !self.next.is_empty() {
            take_oldest_last(&mut self.current, &mut self.next);
            self.next_moves += 1;
        }
        Some((self.current.pop()?, self.next_moves - 1))
    }

    /// The number of states that are waiting.
    pub fn len(&self) -> usize {
        self.current.len() + self.next.len()
    }

    /// Whether no state is waiting.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// A queue that counts paid steps: a state pushed costs as much as the state last popped, or one more.
///
/// ```
/// use board_core::queue::ZeroOne;
///
/// let mut queue = ZeroOne::new(["start"]);
/// assert_eq!(queue.pop(), Some(("start", 0)));
/// queue.push("by warp", true);
/// queue.push("on foot", false);
/// assert_eq!([queue.pop(), queue.pop()], [Some(("on foot", 0)), Some(("by warp", 1))]);
/// ```
#[derive(Clone, Debug)]
pub struct ZeroOne<T> {
    /// The states that are being popped, the oldest last.
    current: Vec<T>,
    /// Those pushed since by a free step, and those by a paid one.
    waiting: [Vec<T>; 2],
    cost: u32,
}

impl<T> ZeroOne<T> {
    /// A queue holding `starts`, each at cost 0.
    pub fn new(starts: impl IntoIterator<Item = T>) -> Self {
        Self { current: Vec::new(), waiting: [starts.into_iter().collect(), Vec::new()], cost: 0 }
    }

    /// Adds a state one step beyond the last one popped, or before the first pop beyond a start. Amortised O(1).
    #[inline]
    pub fn push(&mut self, state: T, is_paid: bool) {
        self.waiting[usize::from(is_paid)].push(state);
    }

    /// Takes the oldest of the cheapest states, with its cost. Amortised O(1).
    #[inline]
    pub fn pop(&mut self) -> Option<(T, u32)> {
        if self.current.is_empty() {
            let [free, paid] = &mut self.waiting;
            if free.is_empty() && !paid.is_empty() {
                swap(free, paid);
                self.cost += 1;
            }
            take_oldest_last(&mut self.current, free);
        }
        Some((self.current.pop()?, self.cost))
    }

    /// The number of states that are waiting.
    pub fn len(&self) -> usize {
        self.current.len() + self.waiting[0].len() + self.waiting[1].len()
    }

    /// Whether no state is waiting.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// The two lists exchange their storage, so nothing is allocated.
fn take_oldest_last<T>(empty: &mut Vec<T>, waiting: &mut Vec<T>) {
    swap(empty, waiting);
    empty.reverse();
}
