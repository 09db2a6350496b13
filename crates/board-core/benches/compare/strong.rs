//! What a strong contestant writes by hand: a padded flat array with no edge tests, steps as index offsets, and a plain
//! `Vec` as the queue. The number of steps is a constant, so the compiler unrolls the inner loops.

use crate::maps::Map;
use board_core::{Grid, Square};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

pub type Step = (i32, i32);

pub const SIDES: [Step; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// A map inside a border of walls. Building it is not timed, just as building a `Board` is not.
pub struct Padded {
    is_open: Vec<bool>,
    border: usize,
    stride: usize,
    start: usize,
    goal: usize,
}

impl Padded {
    pub fn new(map: &Map, border: usize) -> Self {
        let stride = map.size().width as usize + 2 * border;
        let mut padded = Self { is_open: Vec::new(), border, stride, start: 0, goal: 0 };
        padded.is_open = padded.pad(&map.is_open);
        (padded.start, padded.goal) = (padded.index(map.start), padded.index(map.goal));
        padded
    }

    pub fn index(&self, square: Square) -> usize {
        (square.y as usize + self.border) * self.stride + square.x as usize + self.border
    }

    pub fn pad<T: Copy + Default>(&self, grid: &Grid<T>) -> Vec<T> {
        let mut cells = vec![T::default(); self.stride * self.stride];
        for (square, &cell) in grid.iter() {
            cells[self.index(square)] = cell;
        }
        cells
    }

    fn offsets<const N: usize>(&self, steps: &[Step; N]) -> [usize; N] {
        steps.map(|(dx, dy)| (dy as isize * self.stride as isize + dx as isize) as usize)
    }

    /// It keeps no table, and stops as soon as it reaches the goal.
    pub fn distance<const N: usize>(&self, steps: &[Step; N]) -> Option<u32> {
        let (offsets, mut is_unseen) = (self.offsets(steps), self.is_open.clone());
        let mut queue = Vec::with_capacity(is_unseen.len());
        queue.push(self.start as u32);
        is_unseen[self.start] = false;
        let (mut head, mut moves) = (0, 0);
        while head < queue.len() && is_unseen[self.goal] {
            let end = queue.len();
            while head < end {
                let from = queue[head] as usize;
                head += 1;
                for offset in offsets {
                    let to = from.wrapping_add(offset);
                    if is_unseen[to] {
                        is_unseen[to] = false;
                        queue.push(to as u32);
                    }
                }
            }
            moves += 1;
        }
        (!is_unseen[self.goal]).then_some(moves)
    }

    /// The moves to every index. Below 0 is a wall or unreachable.
    pub fn table<const N: usize>(&self, steps: &[Step; N]) -> Vec<i32> {
        let offsets = self.offsets(steps);
        let mut moves: Vec<i32> = self.is_open.iter().map(|&is_open| if is_open { -1 } else { -2 }).collect();
        let mut queue = Vec::with_capacity(moves.len());
        queue.push(self.start as u32);
        moves[self.start] = 0;
        let mut head = 0;
        while let Some(&from) = queue.get(head) {
            head += 1;
            let count = moves[from as usize] + 1;
            for offset in offsets {
                let to = (from as usize).wrapping_add(offset);
                if moves[to] == -1 {
                    moves[to] = count;
                    queue.push(to as u32);
                }
            }
        }
        moves
    }

    /// A ray ends at a square that an earlier move reached, which makes it linear.
    pub fn rider_distance<const N: usize>(&self, steps: &[Step; N]) -> Option<u32> {
        let offsets = self.offsets(steps);
        let mut moves: Vec<u32> = self.is_open.iter().map(|&is_open| if is_open { u32::MAX } else { 0 }).collect();
        let mut queue = vec![self.start as u32];
        moves[self.start] = 0;
        let mut head = 0;
        while moves[self.goal] == u32::MAX {
            let from = *queue.get(head)? as usize;
            head += 1;
            let count = moves[from] + 1;
            for offset in offsets {
                let mut to = from.wrapping_add(offset);
                while moves[to] >= count {
                    if moves[to] > count {
                        moves[to] = count;
                        queue.push(to as u32);
                    }
                    to = to.wrapping_add(offset);
                }
            }
        }
        Some(moves[self.goal])
    }

    /// A flood fill that labels and sizes the regions, and returns their number.
    pub fn regions(&self) -> usize {
        let (offsets, mut is_unseen) = (self.offsets(&SIDES), self.is_open.clone());
        let (mut labels, mut sizes, mut stack) = (vec![0; is_unseen.len()], Vec::new(), Vec::new());
        for first in 0..is_unseen.len() {
            if !is_unseen[first] {
                continue;
            }
            is_unseen[first] = false;
            stack.push(first as u32);
            let mut size = 0;
            while let Some(from) = stack.pop() {
                labels[from as usize] = sizes.len() as u32;
                size += 1;
                for offset in offsets {
                    let to = (from as usize).wrapping_add(offset);
                    if is_unseen[to] {
                        is_unseen[to] = false;
                        stack.push(to as u32);
                    }
                }
            }
            sizes.push(size);
        }
        std::hint::black_box((labels, sizes)).1.len()
    }

    /// The fewest walls to break. `tolls` is 1 for floor, 2 for a wall and 0 for the border.
    pub fn fewest_walls(&self, tolls: &[u8]) -> Option<u32> {
        let (offsets, mut costs) = (self.offsets(&SIDES), vec![u32::MAX; tolls.len()]);
        let mut queue = VecDeque::from([self.start as u32]);
        costs[self.start] = 0;
        loop {
            let from = queue.pop_front()? as usize;
            if from == self.goal {
                return Some(costs[from]);
            }
            // The cost depends only on the square entered, so the first arrival is the cheapest.
            for to in offsets.map(|offset| from.wrapping_add(offset)) {
                if tolls[to] > 0 && costs[to] == u32::MAX {
                    costs[to] = costs[from] + u32::from(tolls[to] - 1);
                    if tolls[to] == 1 {
                        queue.push_front(to as u32);
                    } else {
                        queue.push_back(to as u32);
                    }
                }
            }
        }
    }

    /// Dijkstra's method, where a step costs the difference in height.
    pub fn least_climb(&self, heights: &[u32]) -> Option<u64> {
        let (offsets, mut costs) = (self.offsets(&SIDES), vec![u64::MAX; heights.len()]);
        let mut heap = BinaryHeap::from([Reverse((0, self.start as u32))]);
        costs[self.start] = 0;
        loop {
            let Reverse((cost, from)) = heap.pop()?;
            let from = from as usize;
            if from == self.goal {
                return Some(cost);
            }
            if cost > costs[from] {
                continue;
            }
            for to in offsets.map(|offset| from.wrapping_add(offset)) {
                let cost = cost + u64::from(heights[from].abs_diff(heights[to]));
                if self.is_open[to] && cost < costs[to] {
                    costs[to] = cost;
                    heap.push(Reverse((cost, to as u32)));
                }
            }
        }
    }

    /// The fewest steps that enter at most `most` walls, with `tolls` as for [`fewest_walls`](Self::fewest_walls).
    pub fn steps_through_walls(&self, tolls: &[u8], most: u32) -> Option<u32> {
        let (offsets, layers) = (self.offsets(&SIDES), most as usize + 1);
        let mut is_seen = vec![false; tolls.len() * layers];
        let mut queue = VecDeque::from([(self.start as u32, 0, 0)]);
        is_seen[self.start * layers] = true;
        loop {
            let (from, broken, steps) = queue.pop_front()?;
            if from as usize == self.goal {
                return Some(steps);
            }
            for to in offsets.map(|offset| (from as usize).wrapping_add(offset)) {
                let broken = broken + u32::from(tolls[to] == 2);
                if tolls[to] > 0 && broken <= most && !is_seen[to * layers + broken as usize] {
                    is_seen[to * layers + broken as usize] = true;
                    queue.push_back((to as u32, broken, steps + 1));
                }
            }
        }
    }
}
