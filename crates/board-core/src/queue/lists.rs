//! Many short stacks in one allocation.

use std::collections::TryReserveError;
use std::iter::successors;

/// The place of a list's first link, from 1. It is a plain number, so that a table of empty lists is zeroed memory.
pub(crate) type List = u32;
pub(crate) const EMPTY: List = 0;

/// The links of any number of lists. A link that is popped is used again, so memory follows what the lists hold.
#[derive(Clone, Debug)]
pub(crate) struct Lists<T> {
    links: Vec<Link<T>>,
    unused: List,
}

#[derive(Clone, Copy, Debug)]
struct Link<T> {
    value: T,
    rest: List,
}

impl<T: Copy> Lists<T> {
    pub fn new() -> Self {
        Self { links: Vec::new(), unused: EMPTY }
    }

    #[inline]
    pub fn push(&mut self, list: &mut List, value: T) {
        let link = Link { value, rest: *list };
        if self.unused == EMPTY {
            self.links.push(link);
            *list = List::try_from(self.links.len()).expect("the lists should hold under 2^32 values");
            return;
        }
        *list = self.unused;
        let reused = &mut self.links[self.unused as usize - 1];
        self.unused = reused.rest;
        *reused = link;
    }

    #[inline]
    pub fn pop(&mut self, list: &mut List) -> Option<T> {
        let place = *list;
        let link = &mut self.links[place.checked_sub(1)? as usize];
        *list = link.rest;
        link.rest = self.unused;
        self.unused = place;
        Some(link.value)
    }

    /// The values of `list`, the latest first.
    pub fn iter(&self, list: List) -> impl Iterator<Item = T> + '_ {
        let link = move |place: List| Some(self.links[place.checked_sub(1)? as usize]);
        successors(link(list), move |before| link(before.rest)).map(|link| link.value)
    }

    /// The most values that the lists have held at once.
    pub fn peak(&self) -> usize {
        self.links.len()
    }

    /// Makes sure of the memory for one more push.
    pub fn try_reserve(&mut self) -> Result<(), TryReserveError> {
        self.links.try_reserve(1)
    }
}
