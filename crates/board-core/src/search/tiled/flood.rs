//! The one search behind every question: breadth first, a tile of squares at a time.

use super::wave::Wave;
use crate::board::Board;
use crate::error::{check_contains, check_storable, BoardError};
use crate::geometry::{Offset, Square};
use crate::piece::{Move, Piece};
use crate::tiles::Patch;

pub(crate) struct Flood {
    pub wave: Wave,
    /// The piece's moves, less those too long for the board.
    moves: Vec<Move>,
}

impl Flood {
    pub fn new(board: &Board, piece: &Piece, starts: &[Square]) -> Result<Self, BoardError> {
        let size = board.size;
        check_contains(size, starts)?;
        check_storable(size)?;
        let mut moves = piece.moves().to_vec();
        moves.retain(|Move { offset, .. }| {
            offset.dx.unsigned_abs() < size.width.into() && offset.dy.unsigned_abs() < size.height.into()
        });
        let mut wave = Wave::new(board, moves.iter().map(|way| way.offset.dx.abs()).max().unwrap_or(0) as usize);
        for &start in starts {
            wave.reach(Patch::of(start, wave.stride));
        }
        Ok(Self { wave, moves })
    }

    /// Shows `visit` each reachable square once, with its fewest moves, until it returns true. Returns those moves.
    pub fn run(self, mut visit: impl FnMut(Patch, u32) -> bool) -> Option<u32> {
        let Self { mut wave, moves } = self;
        let only_leaps = moves.iter().all(|way| way.range == 1);
        let quadrant = quadrant(&moves);
        let (mut frontier, mut next) = (&mut Vec::new(), &mut Vec::new());
        wave.advance(frontier);
        let mut count = 0;
        while !frontier.is_empty() {
            if frontier.iter().any(|&found| visit(found, count)) {
                return Some(count);
            }
            count += 1;
            if only_leaps && frontier.len() <= 8 && frontier.iter().all(Patch::is_lone) {
                next.clear();
                wave.hop(frontier, &moves, next);
                (frontier, next) = (next, frontier);
            } else {
                sweep(&mut wave, frontier, &moves, quadrant.as_deref());
            }
        }
        None
    }
}

/// Makes one move with whole tiles. Inlined, it would take the registers that a corridor's short steps need.
#[inline(never)]
fn sweep(wave: &mut Wave, frontier: &mut Vec<Patch>, moves: &[Move], quadrant: Option<&[Offset]>) {
    match quadrant {
        // Naming the two common pieces lets the compiler fold their shifts into constants.
        Some(KNIGHT) => wave.leap(frontier, KNIGHT),
        Some(HORSE) => wave.leap(frontier, HORSE),
        Some(leaps) => wave.leap(frontier, leaps),
        None => moves.iter().for_each(|&way| wave.ride(frontier, way)),
    }
    wave.advance(frontier);
}

const KNIGHT: &[Offset] = &[Offset::new(1, 2), Offset::new(2, 1)];
const HORSE: &[Offset] = &[Offset::new(1, 2), Offset::new(2, 1), Offset::new(2, 2)];

/// The leaps with no negative part, if the piece is just those and their mirror images, and none skips a tile.
fn quadrant(moves: &[Move]) -> Option<Vec<Offset>> {
    let offsets = moves.iter().map(|way| way.offset);
    let is_mirrored = |Offset { dx, dy }| {
        dx < 8 && dy < 8 && moves.contains(&Move::leap(-dx, dy)) && moves.contains(&Move::leap(dx, -dy))
    };
    offsets.clone().all(is_mirrored).then(|| offsets.filter(|leap| leap.dx >= 0 && leap.dy >= 0).collect())
}
