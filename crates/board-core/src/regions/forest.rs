//! A union-find.

/// Sets of the numbers below a count. Each number's parent is itself or a smaller one in its set.
pub struct Forest {
    parents: Vec<u32>,
}

impl Forest {
    pub fn new(count: u32) -> Self {
        Self { parents: (0..count).collect() }
    }

    #[inline]
    pub fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    /// Halves the path on its way.
    #[inline]
    fn root(&mut self, mut number: u32) -> u32 {
        loop {
            let parent = self.parents[number as usize];
            let grandparent = self.parents[parent as usize];
            if grandparent == parent {
                return parent;
            }
            self.parents[number as usize] = grandparent;
            number = grandparent;
        }
    }

    /// The label of each number's set, in the order of their smallest members, and how many sets there are.
    pub fn into_labels(self) -> (Vec<u32>, usize) {
        // A parent comes first, so its entry is already a label when a child looks it up.
        let mut labels = self.parents;
        let mut count = 0;
        for number in 0..labels.len() {
            let parent = labels[number] as usize;
            let is_root = parent == number;
            labels[number] = if is_root { count } else { labels[parent] };
            count += u32::from(is_root);
        }
        (labels, count as usize)
    }
}
