//! The fewest moves of any chess piece on any rectangular board.
//!
//! ```
//! use board_core::{Board, Piece, Size, Square};
//!
//! let mut board = Board::open(Size::new(8, 8));
//! let (a1, h8) = (Square::new(0, 0), Square::new(7, 7));
//! assert_eq!(board.fewest_moves(&Piece::BISHOP, a1, h8)?, Some(1));
//!
//! board.block(Square::new(1, 1))?;
//! assert_eq!(board.fewest_moves(&Piece::BISHOP, a1, h8)?, None);
//! # Ok::<(), board_core::BoardError>(())
//! ```
//!
//! Squares are 0-based `(x, y)` everywhere. Other notations are converted by the [`Scanner`], where input is read.
//!
//! | To | Use |
//! |---|---|
//! | count moves, find a route or fill a table | [`Board`] and [`Piece`] |
//! | call a closed form directly | [`formula`] |
//! | search under a rule that no piece expresses | [`Grid`] and [`Queue`] |
//! | read a judge's input and write its output | [`run`], [`Scanner`] and [`Writer`] |
//! | make random inputs for `cargo xtask stress` | [`generator`] |

mod board;
pub mod checker;
mod error;
pub mod formula;
pub mod generator;
mod geometry;
mod grid;
mod io;
mod piece;
mod queue;
mod search;
mod steps;
mod tiles;
#[cfg(test)]
mod work;

pub use board::distances::Distances;
pub use board::searcher::Searcher;
pub use board::Board;
pub use error::BoardError;
pub use geometry::{Offset, Origin, Size, Square};
pub use grid::Grid;
pub use io::error::InputError;
pub use io::map::Map;
pub use io::output::{answer_or, write_row};
pub use io::program::{run, run_with_files, Outcome, Writer};
pub use io::scanner::Scanner;
pub use piece::{Move, Piece};
pub use queue::Queue;
pub use search::regions::Regions;
pub use search::states::cost::{Cost, Unit};
pub use search::states::costs::Costs;
pub use search::states::error::SearchError;
pub use search::states::hashed::Hashed;
pub use search::states::next::Next;
pub use search::states::search::Search;
pub use search::states::space::Space;
pub use steps::Steps;

/// Runs the guide's code as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Guide;
