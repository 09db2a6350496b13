//! The memory that a state takes.

use std::hash::{Hash, Hasher};
use std::mem::{needs_drop, size_of, take};

/// About how many bytes a state takes, with its slots and all that it owns.
#[inline]
pub(super) fn weigh<T: Hash>(state: &T) -> u64 {
    const SLOTS: usize = 32;
    let mut scales = Scales { bytes: size_of::<T>() + SLOTS, follows_a_length: false };
    if needs_drop::<T>() {
        state.hash(&mut scales);
    }
    scales.finish()
}

/// Safe Rust cannot ask what a value owns, but its hash shows it: a list hashes its length and then its contents, and
/// a string ends with a mark.
struct Scales {
    bytes: usize,
    follows_a_length: bool,
}

impl Hasher for Scales {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        const END_OF_STRING: &[u8] = &[0xFF];
        /// A list's own fields, and what the allocator adds.
        const ALLOCATION: usize = 40;
        self.bytes += bytes.len();
        if take(&mut self.follows_a_length) || bytes == END_OF_STRING {
            self.bytes += ALLOCATION;
        }
    }

    #[inline]
    fn write_usize(&mut self, _: usize) {
        self.bytes += size_of::<usize>();
        self.follows_a_length = true;
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.bytes as u64
    }
}
