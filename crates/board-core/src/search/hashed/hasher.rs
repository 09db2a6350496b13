//! A hash that takes one multiplication for each word.

use std::hash::Hasher;

/// It starts from a seed.
pub(super) struct WordHasher(pub u64);

impl Hasher for WordHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.chunks_exact(8);
        let rest = words.remainder();
        for word in words {
            self.0 = mix(self.0 ^ word_of(word));
        }
        if !rest.is_empty() {
            self.0 = mix(self.0 ^ word_of(rest));
        }
    }

    /// The last word has been mixed only once, which is too little for states that differ in a regular way.
    #[inline]
    fn finish(&self) -> u64 {
        mix(self.0)
    }
}

/// Up to eight bytes, as one number.
#[inline]
fn word_of(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word[..bytes.len()].copy_from_slice(bytes);
    u64::from_le_bytes(word)
}

/// Folds the halves of a wide product together, so that every bit reaches every other.
#[inline]
fn mix(word: u64) -> u64 {
    // 2^64 over the golden ratio: odd, and with no pattern in its bits.
    let product = u128::from(word) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}
