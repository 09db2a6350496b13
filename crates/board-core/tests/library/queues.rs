//! Each queue against a plain list, over a seeded run of pushes and pops.

use board_core::queue::{Buckets, Heap, Queue, ZeroOne};
use fastrand::Rng;

const TURNS: u32 = 3000;

/// The obvious queue: states with their costs, oldest first.
#[derive(Default)]
struct List(Vec<(u32, u64)>);

impl List {
    fn pop(&mut self) -> Option<(u32, u64)> {
        let place = (0..self.0.len()).min_by_key(|&place| self.0[place].1)?;
        Some(self.0.remove(place))
    }

    /// For a queue that may break ties in any way.
    fn expect_cheapest(&mut self, popped: Option<(u32, u64)>) {
        assert_eq!(popped.map(|(_, cost)| cost), self.0.iter().map(|&(_, cost)| cost).min());
        if let Some(popped) = popped {
            let place = self.0.iter().position(|&waiting| waiting == popped).unwrap();
            self.0.remove(place);
        }
    }
}

#[test]
fn a_queue_counts_one_move_past_the_last_pop() {
    let (mut random, mut queue, mut list) = (Rng::with_seed(1), Queue::new([0]), List(vec![(0, 0)]));
    let mut next_moves = 0;
    for state in 1..TURNS {
        if state == 1 || random.bool() {
            queue.push(state);
            list.0.push((state, next_moves));
        } else {
            let expected = list.pop();
            assert_eq!(queue.pop().map(|(state, moves)| (state, moves.into())), expected);
            next_moves = expected.map_or(next_moves, |(_, moves)| moves + 1);
        }
        assert_eq!((queue.len(), queue.is_empty()), (list.0.len(), list.0.is_empty()));
    }
}

#[test]
fn free_steps_come_before_paid_ones_and_each_kind_in_order() {
    let (mut random, mut queue, mut list) = (Rng::with_seed(2), ZeroOne::new([0]), List(vec![(0, 0)]));
    let mut last_cost = 0;
    for state in 1..TURNS {
        if state == 1 || random.bool() {
            let is_paid = random.bool();
            queue.push(state, is_paid);
            list.0.push((state, last_cost + u64::from(is_paid)));
        } else {
            let expected = list.pop();
            assert_eq!(queue.pop().map(|(state, cost)| (state, cost.into())), expected);
            last_cost = expected.map_or(last_cost, |(_, cost)| cost);
        }
        assert_eq!((queue.len(), queue.is_empty()), (list.0.len(), list.0.is_empty()));
    }
}

#[test]
fn buckets_pop_the_cheapest_within_their_ring_and_beyond_it() {
    let rises = [0..3, 0..1000, 3950..4200, 0..9000, 0..1 << 40];
    for (first_cost, rises) in [0, u64::MAX - 100_000].into_iter().flat_map(|cost| rises.clone().map(|r| (cost, r))) {
        let (mut random, mut queue, mut list) = (Rng::with_seed(3), Buckets::new(), List::default());
        let mut last_cost: u64 = first_cost;
        for state in 0..TURNS {
            if random.bool() {
                let falls = random.u8(..50) == 0;
                let change = random.u64(rises.clone());
                let cost = if falls { last_cost.saturating_sub(change) } else { last_cost.saturating_add(change) };
                queue.push(state, cost);
                list.0.push((state, cost));
            } else {
                let popped = queue.pop();
                list.expect_cheapest(popped);
                last_cost = popped.map_or(last_cost, |(_, cost)| cost);
            }
            assert_eq!((queue.len(), queue.is_empty()), (list.0.len(), list.0.is_empty()));
        }
    }
}

#[test]
fn a_heap_pops_the_cheapest_decimal() {
    let (mut random, mut queue, mut list) = (Rng::with_seed(4), Heap::new(), List::default());
    for state in 0..TURNS {
        if random.bool() {
            let quarters = random.u64(..100);
            queue.push(state, quarters as f64 / 4.0);
            list.0.push((state, quarters));
        } else {
            list.expect_cheapest(queue.pop().map(|(state, cost)| (state, (cost * 4.0) as u64)));
        }
        assert_eq!((queue.len(), queue.is_empty()), (list.0.len(), list.0.is_empty()));
    }
}
