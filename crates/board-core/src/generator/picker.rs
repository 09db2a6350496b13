//! Random choices that are recorded, so that they can be replayed smaller.

use super::fail;
use crate::error::BoardError;
use crate::geometry::{Size, Square};
use crate::grid::Grid;
use std::ops::RangeInclusive;

#[derive(Debug)]
pub(super) enum Source {
    /// The state of a SplitMix64 sequence.
    Random(u64),
    Replay(Vec<u64>),
}

/// Makes choices that favour the extremes, where solutions go wrong.
#[derive(Debug)]
pub struct Picker {
    pub(super) source: Source,
    pub(super) made: Vec<u64>,
}

impl Picker {
    /// A number within `range`, at or near an end more often than not. It shrinks towards the start.
    ///
    /// # Panics
    /// If the range is empty or holds more than 2^64 numbers. The message names the range and your line.
    #[track_caller]
    pub fn number<T: TryInto<i128> + TryFrom<i128>>(&mut self, range: RangeInclusive<T>) -> T {
        let (low, high) = range.into_inner();
        let (Ok(low), Ok(high)) = (low.try_into(), high.try_into()) else {
            panic!("cannot pick a number from a range with an end past 2^127");
        };
        assert!(low <= high, "cannot pick a number from {low}..={high}, which is empty");
        let Ok(most) = u64::try_from(high.abs_diff(low)) else {
            panic!("cannot pick a number from {low}..={high}, which holds over 2^64 numbers");
        };
        let drawn = self.favouring_ends(most);
        let Ok(picked) = T::try_from(low + i128::from(self.choose(drawn, most))) else {
            panic!("cannot pick a number from {low}..={high}, as its type lacks some between");
        };
        picked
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
    #[track_caller]
    pub fn square(&mut self, size: Size) -> Square {
        assert!(size.area() > 0, "cannot pick a square from a {}x{} board, which has none", size.width, size.height);
        Square::new(self.number(0..=size.width - 1), self.number(0..=size.height - 1))
    }

    /// A start and a goal within `size`, which are often the same square or a step or two apart.
    ///
    /// # Panics
    /// If `size` has no squares.
    #[track_caller]
    pub fn start_and_goal(&mut self, size: Size) -> (Square, Square) {
        let start = self.square(size);
        let nearby = Square::new(self.near(start.x, size.width), self.near(start.y, size.height));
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
        while items.len() < most {
            // Each item follows a choice to go on, so a run of choices can be cut out without shifting the rest.
            let goes_on = self.choose((items.len() < drawn).into(), 1) == 1;
            if !goes_on && items.len() >= fewest {
                break;
            }
            items.push(item(self));
        }
        items
    }

    /// A map of the ASCII characters in `cells`, with each of `marks` on one square. [`Grid::text`] prints it.
    ///
    /// The first of `cells` is the floor, and the others cover from none of the map to most of it. It shrinks towards
    /// bare floor, and keeps its top left part as `size` shrinks.
    ///
    /// # Panics
    /// If `cells` is empty, a character is not ASCII, or there are more marks than squares.
    #[track_caller]
    pub fn map(&mut self, size: Size, cells: &str, marks: &str) -> Result<Grid<u8>, BoardError> {
        assert!(cells.is_ascii() && marks.is_ascii(), "cannot pick a map from {cells:?} and {marks:?}: it takes ASCII");
        let Some((&floor, others)) = cells.as_bytes().split_first() else { panic!("cannot pick a map from no cells") };
        let Size { width, height } = size;
        assert!(marks.len() as u64 <= size.area(), "cannot put the marks {marks:?} on a {width}x{height} map");
        let mut map = Grid::filled(size, floor)?;
        let marked = self.distinct_squares(size, marks.len());
        if !others.is_empty() && size.area() > 0 {
            self.scatter(others, &mut map);
        }
        for (square, mark) in marked.into_iter().zip(marks.bytes()) {
            map[square] = mark;
        }
        Ok(map)
    }

    /// Each cell is recorded with its own square, so shrinking can take one out and leave the rest in place.
    fn scatter(&mut self, cells: &[u8], map: &mut Grid<u8>) {
        const THROWS_IN_TEN_SQUARES: [u64; 8] = [0, 1, 2, 3, 4, 5, 7, 12];
        let size = map.size();
        let mut throws = size.area() * THROWS_IN_TEN_SQUARES[self.random() as usize % 8] / 10;
        while self.choose((throws > 0).into(), 1) == 1 {
            let square = Square::new(self.below(size.width), self.below(size.height));
            map[square] = cells[self.below(cells.len() as u32) as usize];
            throws = throws.saturating_sub(1);
        }
    }

    /// A square that is taken gives way to the next free one.
    fn distinct_squares(&mut self, size: Size, count: usize) -> Vec<Square> {
        let mut squares = Vec::new();
        while squares.len() < count {
            let wanted = self.square(size);
            let mut onwards = size.squares().skip_while(|&square| square != wanted).chain(size.squares());
            let free = onwards.find(|square| !squares.contains(square));
            squares.push(free.expect("there should be a square for each mark"));
        }
        squares
    }

    /// A number below `count`, each as likely as another.
    fn below(&mut self, count: u32) -> u32 {
        let drawn = self.random() % u64::from(count);
        self.choose(drawn, u64::from(count) - 1) as u32
    }

    /// A coordinate below `side` that is at most two from `at`. It is not recorded.
    fn near(&mut self, at: u32, side: u32) -> u32 {
        let direction = self.random() % 8;
        if direction < 2 {
            return at;
        }
        let gap = if self.random() % 4 == 3 { 2 } else { 1 };
        if direction < 5 {
            at.saturating_add(gap).min(side - 1)
        } else {
            at.saturating_sub(gap)
        }
    }

    /// Records and returns `drawn`, or the replayed choice in its place.
    fn choose(&mut self, drawn: u64, most: u64) -> u64 {
        let choice = match &self.source {
            Source::Random(_) => drawn,
            Source::Replay(choices) => match choices.get(self.made.len()) {
                Some(&replayed) => replayed.min(most),
                None => fail(&"too few choices"),
            },
        };
        self.made.push(choice);
        choice
    }

    /// A number up to `most`: at an end 6 times in 16, near one 4 times, and otherwise anywhere. It is not recorded.
    fn favouring_ends(&mut self, most: u64) -> u64 {
        let sixteenth = self.random() % 16;
        let random = self.random();
        let from_an_end = (random % 5).min(most);
        let anywhere = if most == u64::MAX { random } else { random % (most + 1) };
        match sixteenth {
            0..=2 => 0,
            3..=5 => most,
            6..=8 => from_an_end,
            9 => most - from_an_end,
            10..=11 => {
                // Nearly all of a wide range is huge. Dropping some bits reaches every order of magnitude.
                let bits = most.max(1).ilog2() + 1;
                let dropped = self.random() % u64::from(bits);
                anywhere >> dropped
            }
            _ => anywhere,
        }
    }

    /// The next of the seed's sequence. A replay has none, as [`choose`](Self::choose) replaces whatever is drawn.
    fn random(&mut self) -> u64 {
        let Source::Random(state) = &mut self.source else { return 0 };
        *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = *state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ (bits >> 31)
    }
}
