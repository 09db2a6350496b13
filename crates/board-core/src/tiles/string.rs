//! A bit for each square of a rectangle, row after row with no gaps.

#[derive(Clone, Debug)]
pub struct BitString {
    /// There is always a spare word at the end, so any window can be read.
    words: Vec<u64>,
}

impl BitString {
    pub fn zeros(length: usize) -> Self {
        Self { words: vec![0; length / 64 + 2] }
    }

    /// Sets the ones of `bits`, from `index` on.
    #[inline]
    pub fn set(&mut self, index: usize, bits: u64) {
        let [low, high] = split(index, bits);
        self.words[index / 64] |= low;
        self.words[index / 64 + 1] |= high;
    }

    /// Clears the ones of `bits`, from `index` on.
    #[inline]
    pub fn clear(&mut self, index: usize, bits: u64) {
        let [low, high] = split(index, bits);
        self.words[index / 64] &= !low;
        self.words[index / 64 + 1] &= !high;
    }

    /// The 64 bits from `index` on.
    #[inline]
    pub fn window(&self, index: usize) -> u64 {
        let (low, high) = (self.words[index / 64], self.words[index / 64 + 1]);
        // Two shifts, as one of 64 would overflow.
        low >> (index % 64) | high << 1 << (63 - index % 64)
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }
}

/// `bits`, moved to `index`, as parts of two words.
fn split(index: usize, bits: u64) -> [u64; 2] {
    [bits << (index % 64), bits >> 1 >> (63 - index % 64)]
}

/// A [`BitString`] that can count its ones.
#[derive(Clone, Debug)]
pub struct Ranked {
    pub bits: BitString,
    /// The ones before each word.
    ones_before: Vec<u32>,
}

impl Ranked {
    pub fn new(bits: BitString) -> Self {
        let mut ones_before = Vec::with_capacity(bits.words.len());
        let mut ones = 0;
        for word in &bits.words {
            ones_before.push(ones);
            ones += word.count_ones();
        }
        Self { bits, ones_before }
    }

    /// The number of ones up to and including `index`. O(1).
    #[inline]
    pub fn ones_up_to(&self, index: usize) -> u32 {
        let word = self.bits.words[index / 64] << (63 - index % 64);
        self.ones_before[index / 64] + word.count_ones()
    }
}
