//! The queue for small whole costs: Dial's ring of buckets.

use super::heap::Heap;
use super::lists::{List, Lists, EMPTY};

const BUCKETS: usize = 64 * 64;

/// How far past the cheapest cost the ring reaches. It stops a word of [`Occupied`] short of a full turn, so that no
/// word has both the cheapest buckets and the dearest.
const SPAN: u64 = BUCKETS as u64 - 64;

/// A queue of states with whole costs. It has a bucket for each of the next 4,000 or so, and a [`Heap`] for any other.
///
/// Here is Dijkstra's method, where a step costs the number on the square entered:
///
/// ```
/// use board_core::queue::Buckets;
/// use board_core::{Grid, Square};
///
/// let tolls = Grid::from_rows([[0, 9, 1], [2, 3, 1]])?;
/// let mut least = tolls.map(|_| None);
/// let mut queue = Buckets::new();
/// queue.push(Square::new(0, 0), 0);
/// while let Some((at, cost)) = queue.pop() {
///     if least[at].is_none() {
///         least[at] = Some(cost);
///         for to in tolls.size().beside(at) {
///             queue.push(to, cost + tolls[to]);
///         }
///     }
/// }
/// assert_eq!(least[Square::new(2, 0)], Some(7));
/// # Ok::<(), board_core::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Buckets<T> {
    /// No state in the ring is cheaper.
    floor: u64,
    /// A state is in the bucket of its cost, modulo their number.
    ring: Box<[List; BUCKETS]>,
    lists: Lists<T>,
    occupied: Occupied,
    in_ring: usize,
    out_of_reach: Heap<T, u64>,
}

impl<T: Copy> Buckets<T> {
    /// An empty queue.
    pub fn new() -> Self {
        Self {
            floor: 0,
            ring: Box::new([EMPTY; BUCKETS]),
            lists: Lists::new(),
            occupied: Occupied { buckets: [0; 64], words: 0 },
            in_ring: 0,
            out_of_reach: Heap::new(),
        }
    }

    /// Adds a state, with the cost of the whole route to it.
    ///
    /// Amortised O(1) if that is from 0 to 4,000 above the dearest cost popped so far, and otherwise O(log n).
    #[inline]
    pub fn push(&mut self, state: T, cost: u64) {
        if cost < self.floor || cost - self.floor >= SPAN {
            self.out_of_reach.push(state, cost);
            return;
        }
        let bucket = bucket_of(cost);
        self.lists.push(&mut self.ring[bucket], state);
        self.occupied.insert(bucket);
        self.in_ring += 1;
    }

    /// Takes one of the cheapest states, with its cost. It takes the time that its [`push`](Self::push) did.
    #[inline]
    pub fn pop(&mut self) -> Option<(T, u64)> {
        if self.in_ring == 0 {
            return self.pop_from_heap();
        }
        let lowest = bucket_of(self.floor);
        let bucket = self.occupied.first_from(lowest);
        let cost = self.floor + ((bucket + BUCKETS - lowest) % BUCKETS) as u64;
        if self.out_of_reach.least_cost().is_some_and(|least| least < cost) {
            return self.pop_from_heap();
        }
        let state = self.lists.pop(&mut self.ring[bucket])?;
        self.occupied.remove_if(self.ring[bucket] == EMPTY, bucket);
        self.in_ring -= 1;
        self.floor = cost;
        Some((state, cost))
    }

    /// The number of states that are waiting.
    pub fn len(&self) -> usize {
        self.in_ring + self.out_of_reach.len()
    }

    /// Whether no state is waiting.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn pop_from_heap(&mut self) -> Option<(T, u64)> {
        let (state, cost) = self.out_of_reach.pop()?;
        self.floor = self.floor.max(cost);
        Some((state, cost))
    }
}

impl<T: Copy> Default for Buckets<T> {
    fn default() -> Self {
        Self::new()
    }
}

fn bucket_of(cost: u64) -> usize {
    (cost % BUCKETS as u64) as usize
}

/// Which buckets hold a state.
#[derive(Clone, Debug)]
struct Occupied {
    /// A bit for each bucket.
    buckets: [u64; 64],
    /// A bit for each of those words that is not 0.
    words: u64,
}

impl Occupied {
    #[inline]
    fn insert(&mut self, bucket: usize) {
        self.buckets[bucket / 64] |= 1 << (bucket % 64);
        self.words |= 1 << (bucket / 64);
    }

    /// It has no branch, as whether a bucket has emptied is hard to guess.
    #[inline]
    fn remove_if(&mut self, has_emptied: bool, bucket: usize) {
        let word = bucket / 64;
        self.buckets[word] &= !(u64::from(has_emptied) << (bucket % 64));
        self.words &= !(u64::from(self.buckets[word] == 0) << word);
    }

    /// The first occupied bucket, going round the ring from the word that has `bucket`. There must be one.
    #[inline]
    fn first_from(&self, bucket: usize) -> usize {
        let words_passed = self.words.rotate_right(bucket as u32 / 64).trailing_zeros() as usize;
        let word = (bucket / 64 + words_passed) % 64;
        64 * word + self.buckets[word].trailing_zeros() as usize % 64
    }
}
