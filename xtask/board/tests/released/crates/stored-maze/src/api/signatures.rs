//! Each function's type, each generic one's bounds, and what can be done in a constant.

use arrayvec::ArrayVec;
use board_core::generator::{self, Picker};
use board_core::{formula, Board, BoardError, Distances, Grid, InputError, Move, Offset, Origin, Outcome, Piece};
use board_core::{Queue, Scanner, Size, Square, Writer};
use std::convert::{TryFrom, TryInto};
use std::error::Error;
use std::fmt::Display;
use std::io::{Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::FromStr;

type Answer<T> = Result<Option<T>, BoardError>;

const SIZE: Size = Size::new(8, 4);
const CORNER: Square = Square::new(7, 3);
const BACK: Offset = Offset::new(1, 2).reversed();
const AREA: u64 = SIZE.area();
const IS_INSIDE: bool = SIZE.contains(CORNER);
const MOST: u64 = Size::MAX_STORED_AREA;
const MOVES: [Move; 2] = [Move::leap(1, 2), Move::ride(0, 1).up_to(3)];
const PIECES: &[Piece] =
    &[Piece::KNIGHT, Piece::HORSE, Piece::KING, Piece::QUEEN, Piece::ROOK, Piece::BISHOP, Piece::WAZIR, Piece::FERZ];
static BOARD: Board = Board::open(SIZE);

pub fn check() {
    constants();
    geometry();
    pieces();
    boards();
    storage::<Square>();
    reading();
    picking();
}

fn constants() {
    assert!(matches!(BOARD.size(), SIZE));
    assert!(matches!(Square { x: 7_u32, y: 3_u32 }, CORNER));
    assert!(matches!(Offset { dx: -1_i64, dy: -2_i64 }, BACK));
    assert_eq!(Size { width: 8_u32, height: 4_u32 }, SIZE);
    assert_eq!((AREA, IS_INSIDE, MOST), (32, true, 100_000_000));
    let Move { offset, range, .. } = MOVES[1];
    assert_eq!((offset, range), (Offset::new(0, 1), 3_u32));
    let counts: Vec<usize> = PIECES.iter().map(|piece| piece.moves().len()).collect();
    assert_eq!(counts, [8, 12, 8, 8, 4, 4, 4, 4]);
    for origin in [Origin::Zero, Origin::One] {
        match origin {
            Origin::Zero => assert_eq!(origin as u32, 0),
            Origin::One => assert_eq!(origin as u32, 1),
        }
    }
}

fn geometry() {
    let _: fn(u32, u32) -> Square = Square::new;
    let _: fn(&str) -> Option<Square> = Square::from_algebraic;
    let _: fn(i64, i64) -> Offset = Offset::new;
    let _: fn(Offset) -> Offset = Offset::reversed;
    let _: fn(Offset) -> ArrayVec<Offset, 8> = Offset::images;
    let _: fn(u32, u32) -> Size = Size::new;
    let _: fn(Size) -> u64 = Size::area;
    let _: fn(Size, Square) -> bool = Size::contains;
    let _: fn(Size) -> _ = Size::squares;
    let _: fn(Size, Square, Offset) -> Option<Square> = Size::step;
}

fn pieces() {
    fn new(moves: impl IntoIterator<Item = Move>) -> Piece {
        Piece::new(moves)
    }
    let _: fn(Vec<Move>) -> Piece = new;
    let _: [fn(i64, i64) -> Move; 2] = [Move::leap, Move::ride];
    let _: fn(Move, u32) -> Move = Move::up_to;
    let _: [fn(u32, u32) -> Piece; 2] = [Piece::leaper, Piece::rider];
    let _: fn(&Piece, &Piece) -> Piece = Piece::union;
    let _: fn(&Piece) -> &[Move] = Piece::moves;
    let _: [fn(Square, Square) -> u32; 3] = [formula::king, formula::queen, formula::rook];
    let _: [fn(Size, Square, Square) -> u32; 2] = [formula::knight, formula::horse];
    let _: fn(Square, Square) -> Option<u32> = formula::bishop;
}

fn boards() {
    fn try_from_fn<E: From<BoardError>>(is_open: impl FnMut(Square) -> Result<bool, E>) -> Result<Board, E> {
        Board::try_from_fn::<E>(SIZE, is_open)
    }
    fn destinations<'a>(board: &'a Board, piece: &'a Piece) -> impl Iterator<Item = Square> + 'a {
        board.destinations(piece, CORNER)
    }
    assert!(try_from_fn::<BoardError>(|_| Ok(true)).is_ok());
    assert_eq!(destinations(&BOARD, &Piece::KING).count(), 3);
    let _: fn(Size) -> Board = Board::open;
    let _: fn(&mut Board, Square) -> Result<(), BoardError> = Board::block;
    let _: fn(&Board) -> Size = Board::size;
    let _: fn(&Board, Square) -> bool = Board::is_open;
    let _: fn(&Board, Square, Offset) -> ArrayVec<Square, 8> = Board::neighbours;
    let _: fn(&Board, &Piece, Square, Square) -> Answer<u32> = Board::fewest_moves;
    let _: fn(&Board, &Piece, Square, Square) -> Answer<u32> = Board::search;
    let _: fn(&Board, &Piece, Square, Square) -> Answer<Vec<Square>> = Board::route;
    let _: fn(&Board, &Piece, &[Square]) -> Result<Distances, BoardError> = Board::distances;
    let _: fn(&Distances) -> Size = Distances::size;
    let _: fn(&Distances, Square) -> Option<u32> = Distances::get;
    let _: fn(Square, Size) -> BoardError = BoardError::OffBoard;
    let _: fn(Size) -> BoardError = BoardError::TooLarge;
}

/// Only `filled` asks anything of the values.
fn storage<T>() {
    fn filled<T: Clone>(size: Size, value: T) -> Result<Grid<T>, BoardError> {
        Grid::filled(size, value)
    }
    fn first_row<T>(grid: &Grid<T>) -> Option<&[T]> {
        grid.rows().next()
    }
    fn queue<T>(starts: impl IntoIterator<Item = T>) -> Queue<T> {
        Queue::new(starts)
    }
    let _ = (filled::<u8>, first_row::<T>, queue::<T>(None));
    let _: fn(&Grid<T>) -> Size = Grid::size;
    let _: fn(&Grid<T>, Square) -> Option<&T> = Grid::get;
    let _: fn(&mut Grid<T>, Square) -> Option<&mut T> = Grid::get_mut;
    let _: fn(&mut Queue<T>, T) = Queue::push;
    let _: fn(&mut Queue<T>) -> Option<(T, u32)> = Queue::pop;
}

fn reading<'a>() {
    fn scanner<'a>(source: impl Read + 'a) -> Scanner<'a> {
        Scanner::new(source)
    }
    fn number<T>(input: &mut Scanner, name: impl Display, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: FromStr + From<u8> + Ord + Display,
    {
        input.number::<T>(name, range)
    }
    fn token<T>(input: &mut Scanner, name: impl Display, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let read: Result<T, InputError> = input.token::<T>(name, parse);
        read.ok()
    }
    fn run(solve: impl FnOnce(&mut Scanner, &mut Writer) -> Outcome) -> ExitCode {
        board_core::run(solve)
    }
    let mut input = scanner("7 seven".as_bytes());
    assert_eq!(number(&mut input, 'n', 0..=u128::MAX).ok(), Some(7));
    assert_eq!(token(&mut input, 1, |word| Some(word.len())), Some(5));
    let _ = || run(|_, _| Ok(()));
    let _: fn(&mut Scanner<'a>, &str, Size, Origin) -> Result<Square, InputError> = Scanner::square;
    let _: fn(&mut Scanner<'a>, &str) -> Result<Square, InputError> = Scanner::chess_square;
    let _: fn(&mut Scanner<'a>) -> Result<bool, InputError> = Scanner::is_at_end;
    let _: fn(&mut Scanner<'a>) -> Result<(), InputError> = Scanner::finish;
    let _: fn(Box<Writer<'a>>) -> Box<dyn Write + 'a> = |writer| writer;
    let _: fn(Outcome) -> Result<(), Box<dyn Error + Send + Sync>> = |outcome| outcome;
    let _: fn(Outcome<u8>) -> Result<u8, Box<dyn Error + Send + Sync>> = |outcome| outcome;
}

fn picking() {
    fn number<T: TryInto<i128> + TryFrom<i128>>(pick: &mut Picker, range: RangeInclusive<T>) -> T {
        pick.number::<T>(range)
    }
    fn list<T>(pick: &mut Picker, lengths: RangeInclusive<usize>, item: impl FnMut(&mut Picker) -> T) -> Vec<T> {
        pick.list::<T>(lengths, item)
    }
    fn run(generate: impl FnOnce(&mut Picker, &mut Writer) -> Outcome) -> ExitCode {
        generator::run(generate)
    }
    let _ = || run(|pick, output| Ok(write!(output, "{:?}", list(pick, 0..=1, |pick| number(pick, -1..=1_i8)))?));
    let _: fn(&mut Picker, u32) -> bool = Picker::one_in;
    let _: fn(&mut Picker, Size) -> Square = Picker::square;
    let _: fn(&mut Picker, Size) -> (Square, Square) = Picker::start_and_goal;
}
