//! Shortest routes on grids: chess pieces, mazes, costs, keys and rooms, with a scanner for judge input.
//!
//! ```
//! use board_core::*;
//!
//! let mut input = Scanner::new("2 3\nA#B\n...".as_bytes());
//! let size = input.read()?;
//! let map = input.map(size, ".#AB")?;
//! let [start, goal] = map.marks(b"AB")?;
//! let maze = map.without(b"#")?;
//! assert_eq!(maze.search(&Piece::WAZIR, start, goal)?, Some(4));
//! assert_eq!(maze.search(&Piece::BISHOP, start, goal)?, Some(2));
//! # Outcome::Ok(())
//! ```
//!
//! `y` is the row and `x` the column, and both count from 0. The [`Scanner`] converts other notations as it reads.
//! This is the reference. The crate's README is the guide, with whole programs.
//!
//! | To | Use |
//! |---|---|
//! | read a judge's input and write its output | [`run`], [`Scanner`], [`Map`] and [`Answers`] |
//! | count moves, find a route or fill a table | [`Board`] and [`Piece`], or [`Plane`] |
//! | mix free and paid moves, or pay for cells | [`Board::fewest_paid`], [`Grid::costs`] and [`Grid::layers`] |
//! | spell a route | [`Steps`] |
//! | count rooms | [`Regions`] |
//! | search with costs or states, solve a puzzle, or count routes | [`Search`] and [`forward`] |
//! | call a closed form directly | [`formula`] |
//! | write a search whole | [`Grid`] and a [`queue`] |
//! | make random inputs, or accept many right answers | [`generator`] and [`checker`] |

mod arithmetic;
mod board;
pub mod checker;
mod error;
pub mod formula;
pub mod generator;
mod geometry;
mod grid;
mod io;
mod layered;
mod moves;
mod piece;
mod plane;
pub mod queue;
mod regions;
mod search;
mod steps;
#[cfg(test)]
mod tests;
mod tiled;
mod tiles;

pub use board::distances::Distances;
pub use board::layers::Layers;
pub use board::searcher::Searcher;
pub use board::{Board, Starts};
pub use error::BoardError;
pub use geometry::Origin::{One, Zero};
pub use geometry::{Offset, Origin, Size, Square};
pub use grid::Grid;
pub use io::error::{InputError, Outcome};
pub use io::floors::Floors;
pub use io::formats::{answer_or, write_row};
pub use io::map::Map;
#[doc(hidden)]
pub use io::output::print_text;
pub use io::output::{Answers, Writer};
pub use io::program::{run, run_with_files};
pub use io::readable::Readable;
pub use io::scanner::Scanner;
pub use moves::Move;
pub use piece::Piece;
pub use plane::{Plane, Point};
pub use queue::fifo::Queue;
pub use regions::Regions;
pub use search::cost::{Cost, Largest, Unit};
pub use search::error::SearchError;
pub use search::forward;
pub use search::hashed::Hashed;
pub use search::next::Next;
pub use search::questions::Search;
pub use search::space::Space;
pub use search::table::Table;
pub use std::process::ExitCode;
pub use steps::Steps;

/// Compiles the guide's programs, and runs the manual's recipes.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../manual/recipes.md")]
#[doc = include_str!("../manual/input.md")]
struct Guide;
