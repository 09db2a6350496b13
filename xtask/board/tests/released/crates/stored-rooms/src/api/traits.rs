//! The traits that each type has, whether derived, written or automatic.

use board_core::{
    Cost, Costs, Grid, Hashed, Map, Next, Regions, Search, SearchError, Searcher, Size, Space, Steps, Unit,
};
use std::error::Error;
use std::fmt::Debug;
use std::ops::{DerefMut, Range, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};

fn automatic<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn cloned<T: Clone + Debug>() {}
fn copied<T: Copy + Debug>() {}
fn error<T: Error + Copy + Eq>() {}
fn default<T: Default>() {}
fn grid<T: DerefMut<Target = Grid<u8>>>() {}
fn space<S: Space<State = State>, State>() {}
fn cost<C: Cost<Total = Total>, Total>() {}

/// A state needs no more than this.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Plain;

pub fn check() {
    automatic::<(Map<u8>, Regions, Steps<'static>, Searcher<'static>, Unit, SearchError, Hashed<u8>)>();
    automatic::<(Costs<Size, Unit>, Next<Size, u32>, Next<Hashed<u8>, bool>, Search<Size, Unit, ()>)>();
    cloned::<(Map<u8>, Regions, Hashed<u8>)>();
    copied::<(Steps, Unit)>();
    error::<SearchError>();
    default::<Hashed<Plain>>();
    grid::<Map<u8>>();
    space::<Size, board_core::Square>();
    space::<(Range<u8>, RangeInclusive<i64>), (u8, i64)>();
    space::<(Range<usize>, (Range<i8>, Range<u16>), Range<isize>), (usize, (i8, u16), isize)>();
    space::<Hashed<Plain>, Plain>();
    cost::<Unit, u32>();
    cost::<bool, u32>();
    cost::<i16, u64>();
    cost::<usize, u64>();
    cost::<(u8, i32), (u64, u64)>();
}
