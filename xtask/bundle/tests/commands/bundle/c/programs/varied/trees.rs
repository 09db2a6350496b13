//! Trees, graphs and trait objects.

use crate::{digest, Random};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

type Treap = Option<Box<Node>>;

struct Node {
    key: u32,
    priority: u32,
    left: Treap,
    right: Treap,
}

fn split(tree: Treap, key: u32) -> (Treap, Treap) {
    let Some(mut node) = tree else { return (None, None) };
    let other;
    if node.key < key {
        (node.right, other) = split(node.right, key);
        return (Some(node), other);
    }
    (other, node.left) = split(node.left, key);
    (other, Some(node))
}

fn merge(left: Treap, right: Treap) -> Treap {
    match (left, right) {
        (Some(mut left), Some(right)) if left.priority > right.priority => {
            left.right = merge(left.right, Some(right));
            Some(left)
        }
        (left @ Some(_), Some(mut right)) => {
            right.left = merge(left, right.left);
            Some(right)
        }
        (left, right) => left.or(right),
    }
}

pub fn treap(n: u32, random: &mut Random) -> u64 {
    let mut tree = None;
    digest((0..n).map(|_| {
        let key = random.below(n);
        let (before, rest) = split(tree.take(), key);
        let (replaced, after) = split(rest, key + 1);
        let node = Node { key, priority: random.below(1 << 30), left: None, right: None };
        tree = merge(merge(before, Some(Box::new(node))), after);
        replaced.map_or(0, |node| node.priority.into())
    }))
}

pub fn segment_tree(n: u32, random: &mut Random) -> u64 {
    let mut sums = vec![0_u64; 2 * n as usize];
    digest((0..n).map(|_| {
        let (mut place, value) = (n + random.below(n), random.below(1 << 30));
        while place > 0 {
            sums[place as usize] += u64::from(value);
            place /= 2;
        }
        let (mut low, mut high, mut sum) = (n + random.below(n), 2 * n, 0);
        while low < high {
            sum += u64::from(low % 2) * sums[low as usize] + u64::from(high % 2) * sums[high as usize - 1];
            (low, high) = (low.div_ceil(2), high / 2);
        }
        sum
    }))
}

trait Expression {
    fn value(&self) -> u64;
}

impl Expression for u32 {
    fn value(&self) -> u64 {
        u64::from(*self)
    }
}

impl Expression for (fn(u64, u64) -> u64, [Box<dyn Expression>; 2]) {
    fn value(&self) -> u64 {
        self.0(self.1[0].value(), self.1[1].value())
    }
}

fn expression(leaves: u32, random: &mut Random) -> Box<dyn Expression> {
    if leaves == 1 {
        return Box::new(random.below(100));
    }
    let left = 1 + random.below(leaves - 1);
    let operator = [u64::wrapping_add, u64::wrapping_mul, u64::wrapping_sub][random.below(3) as usize];
    Box::new((operator, [expression(left, random), expression(leaves - left, random)]))
}

pub fn expressions(n: u32, random: &mut Random) -> u64 {
    digest((0..10).map(|_| expression(n, random).value()))
}

pub fn dijkstra(n: u32, random: &mut Random) -> u64 {
    let mut edges = vec![Vec::new(); n as usize];
    for _ in 0..5 * n {
        edges[random.below(n) as usize].push((random.below(n), random.below(1 << 30)));
    }
    let mut costs = vec![None; n as usize];
    let mut queue = BinaryHeap::from([Reverse((0, 0)), Reverse((0, 1))]);
    while let Some(Reverse((cost, node))) = queue.pop() {
        if costs[node as usize].is_none() {
            costs[node as usize] = Some(cost);
            queue.extend(edges[node as usize].iter().map(|&(next, step)| Reverse((cost + u64::from(step), next))));
        }
    }
    digest(costs.into_iter().flatten())
}

pub fn ordered_map(n: u32, random: &mut Random) -> u64 {
    let mut map = BTreeMap::new();
    for step in 0..n {
        map.insert(random.below(1 << 30), step);
        if let (0, Some((&next, _))) = (step % 3, map.range(random.below(1 << 30)..).next()) {
            map.remove(&next);
        }
    }
    digest(map.into_values().map(u64::from))
}
