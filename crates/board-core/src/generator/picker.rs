//! Random choices that are recorded, so that they can be replayed smaller.

use super::fail;
use crate::geometry::{Size, Square};
use std::ops::RangeInclusive;

pub(super) enum Source {
    /// The state of a SplitMix64 sequence.
    Random(u64),
    Replay(Vec<u64>),
}

/// Makes choices that favour the extremes, where solutions go wrong.
pub struct Picker {
    pub(super) source: Source,
    pub(super) made: Vec<u64>,
}

impl Picker {
    /// A number within `range`, at or near an end more often than not. It shrinks towards the start.
    ///
    /// # Panics
    /// If the range is empty or holds more than 2^64 numbers.
    pub fn number<T: TryInto<i128> + TryFrom<i128>>(&mut self, range: RangeInclusive<T>) -> T {
        let (low, high) = range.into_inner();
        let picked = low.try_into().ok().zip(high.try_into().ok()).and_then(|(low, high): (i128, i128)| {
            let most = u64::try_from(high.checked_sub(low)?).ok()?;
            let drawn = self.favouring_ends(most);
            T::try_from(low + i128::from(self.choose(drawn, most))).ok()
        });
        picked.expect("the range should hold from 1 to 2^64 numbers")
    }

    /// True about once in `times`. It shrinks towards false.
    pub fn one_in(&mut self, times: u32) -> bool {
        let drawn = self.random() % u64::from(times.max(1)) == 0;
        self.choose(drawn.into(), 1) == 1
    }

    /// A square within `size`, often on an edge or in a corner. It shrinks towards `(0, 0)`.
    ///
    /// # Panics
    /// If `size` has no squares.
    pub fn square(&mut self, size: Size) -> Square {
        let mut coordinate = |side: u32| self.number(0..=i64::from(side) - 1) as u32;
        Square::new(coordinate(size.width), coordinate(size.height))
    }

    /// A start and a goal within `size`, which are often the same square or a step or two apart.
    ///
    /// # Panics
    /// If `size` has no squares.
    pub fn start_and_goal(&mut self, size: Size) -> (Square, Square) {
        let start = self.square(size);
        let mut near = |at: u32, side: u32| match self.random() % 8 {
            0..=1 => at,
            2..=4 => at.saturating_add(1 + (self.random() % 4 / 3) as u32).min(side - 1),
            _ => at.saturating_sub(1 + (self.random() % 4 / 3) as u32),
        };
        let nearby = Square::new(near(start.x, size.width), near(start.y, size.height));
        let [last_x, last_y] = [size.width, size.height].map(|side| u64::from(side) - 1);
        let (x, y) = match self.random() % 8 {
            0 => (start.x.into(), start.y.into()),
            1..=3 => (nearby.x.into(), nearby.y.into()),
            _ => (self.favouring_ends(last_x), self.favouring_ends(last_y)),
        };
        // Only the outcome is recorded, so the goal shrinks like any other square.
        (start, Square::new(self.choose(x, last_x) as u32, self.choose(y, last_y) as u32))
    }

    /// A list whose length is within `lengths`. Shrinking can take out any of its items.
    pub fn list<T>(&mut self, lengths: RangeInclusive<usize>, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let (fewest, most) = lengths.into_inner();
        let drawn = fewest + self.favouring_ends(most.saturating_sub(fewest) as u64) as usize;
        let mut items = Vec::new();
        // Each item follows a choice to go on, so a run of choices can be cut out without shifting the rest.
        while items.len() < most && (self.choose((items.len() < drawn).into(), 1) == 1 || items.len() < fewest) {
            items.push(item(self));
        }
        items
    }

    /// Records and returns `drawn`, or the replayed choice in its place.
    fn choose(&mut self, drawn: u64, most: u64) -> u64 {
        let choice = match &self.source {
            Source::Random(_) => drawn,
            Source::Replay(choices) => {
                most.min(*choices.get(self.made.len()).unwrap_or_else(|| fail(&"too few choices")))
            }
        };
        self.made.push(choice);
        choice
    }

    fn favouring_ends(&mut self, most: u64) -> u64 {
        let (kind, random) = (self.random() % 16, self.random());
        let anywhere = most.checked_add(1).map_or(random, |count| random % count);
        match kind {
            0..=2 => 0,
            3..=5 => most,
            6..=8 => (random % 5).min(most),
            9 => most.saturating_sub(random % 5),
            10..=11 => anywhere >> (self.random() % u64::from(most.max(1).ilog2() + 1)),
            _ => anywhere,
        }
    }

    fn random(&mut self) -> u64 {
        let Source::Random(state) = &mut self.source else { return 0 };
        *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mix = |bits: u64, shift: u32, factor: u64| (bits ^ bits >> shift).wrapping_mul(factor);
        mix(mix(mix(*state, 30, 0xBF58_476D_1CE4_E5B9), 27, 0x94D0_49BB_1331_11EB), 31, 1)
    }
}
