//! The squares that a search moves on from.

use super::layout::Patch;
use std::ops::{Deref, DerefMut};

/// A list of patches, none of them empty.
#[derive(Clone, Default)]
pub(crate) struct Frontier(Vec<Patch>);

impl Frontier {
    /// Adds `patch` unless it is empty.
    #[inline]
    pub fn add(&mut self, patch: Patch) {
        // Writing it and taking it back is quicker than a branch, which among obstacles is often mispredicted.
        let length = self.0.len() + usize::from(!patch.tile.is_empty());
        self.0.push(patch);
        self.0.truncate(length);
    }

    /// Adds a patch that is known not to be empty.
    #[inline]
    pub fn push(&mut self, patch: Patch) {
        self.0.push(patch);
    }

    /// Adds patches that are known not to be empty.
    #[inline]
    pub fn extend(&mut self, patches: impl IntoIterator<Item = Patch>) {
        self.0.extend(patches);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl Deref for Frontier {
    type Target = [Patch];

    #[inline]
    fn deref(&self) -> &[Patch] {
        &self.0
    }
}

impl DerefMut for Frontier {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Patch] {
        &mut self.0
    }
}
