//! The traits that each type has, whether derived, written or automatic.

use board_core::generator::Picker;
use board_core::{Board, BoardError, Distances, Grid, InputError, Move, Offset, Origin, Piece, Queue, Scanner};
use board_core::{Size, Square};
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::IndexMut;
use std::panic::{RefUnwindSafe, UnwindSafe};

fn automatic<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn cloned<T: Clone + Debug>() {}
fn compared<T: Clone + Debug + Eq>() {}
fn copied<T: Copy + Debug + Eq>() {}
fn hashed<T: Hash>() {}
fn ordered<T: Ord>() {}
fn error<T: Error>() {}
fn unpinned<T: Unpin>() {}
fn indexed<T: IndexMut<Square, Output = NoTraits>>() {}
fn shared<T: Send + Sync + Unpin>(_: T) {}
fn restartable<T: Iterator<Item = Square> + Clone + 'static>(_: T) {}

struct NoTraits;

/// A scanner can stand in for one that lives less long.
fn shortened<'short, 'long: 'short>(scanner: Scanner<'long>) -> Scanner<'short> {
    scanner
}

pub fn check() {
    automatic::<(Square, Offset, Size, Move, Piece, Board, Distances, Origin)>();
    automatic::<(Grid<u8>, Queue<u8>, BoardError, InputError, Picker)>();
    cloned::<(Board, Distances, Queue<u8>)>();
    compared::<(Piece, Grid<u8>)>();
    copied::<(Square, Offset, Size, Move, Origin, BoardError)>();
    hashed::<(Square, Offset, Size)>();
    ordered::<(Square, Offset)>();
    error::<BoardError>();
    error::<InputError>();
    unpinned::<Scanner>();
    indexed::<Grid<NoTraits>>();
    shortened(Scanner::new(std::io::empty()));

    let size = Size::new(1, 1);
    restartable(size.squares());
    shared(size.squares());
    shared(Board::open(size).destinations(&Piece::KING, Square::new(0, 0)));
    shared(Grid::filled(size, 0).unwrap().rows());
}
