//! Many short stacks in one allocation.

/// The place of a list's first link, from 1.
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
}
