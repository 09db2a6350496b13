//! Random graphs, with the obvious answers to questions about them.

use itertools::{iproduct, Itertools};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeMap;

pub const NODES: usize = 12;

/// Every kind of cost is written as a pair, so that one oracle serves them all.
pub type Pair = (u64, u64);

pub fn add(a: Pair, b: Pair) -> Pair {
    (a.0 + b.0, a.1 + b.1)
}

#[derive(Clone, Debug)]
pub struct Graph {
    /// From, to and cost. Loops and repeats are welcome.
    pub edges: Vec<(usize, usize, Pair)>,
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
}

pub fn graphs(costs: impl Strategy<Value = Pair>) -> impl Strategy<Value = Graph> {
    let edges = vec((0..NODES, 0..NODES, costs), 0..40);
    (edges, vec(0..NODES, 0..4), vec(0..NODES, 1..3)).prop_map(|(edges, starts, goals)| Graph { edges, starts, goals })
}

impl Graph {
    /// Bellman and Ford's method.
    pub fn costs(&self, stops_at_goals: bool) -> BTreeMap<usize, Pair> {
        let mut costs: BTreeMap<usize, Pair> = self.starts.iter().map(|&start| (start, (0, 0))).collect();
        for (_, &(from, to, price)) in iproduct!(0..NODES, &self.edges) {
            if costs.contains_key(&from) && !(stops_at_goals && self.goals.contains(&from)) {
                let offer = add(costs[&from], price);
                costs.entry(to).and_modify(|cost| *cost = offer.min(*cost)).or_insert(offer);
            }
        }
        costs
    }

    pub fn least(&self) -> Option<Pair> {
        let costs = self.costs(true);
        self.goals.iter().filter_map(|goal| costs.get(goal).copied()).min()
    }

    pub fn cheapest_step(&self, from: usize, to: usize) -> Option<Pair> {
        self.edges.iter().filter(|edge| (edge.0, edge.1) == (from, to)).map(|edge| edge.2).min()
    }

    /// Counts the cheapest routes of each length. One with more states than the graph has goes round a free cycle.
    pub fn count(&self) -> Option<u64> {
        let (costs, least) = (self.costs(true), self.least());
        let is_on_a_route = |from: usize, to: usize| match (costs.get(&from), self.cheapest_step(from, to)) {
            (Some(&cost), Some(price)) => !self.goals.contains(&from) && costs[&to] == add(cost, price),
            _ => false,
        };
        let ends = self.goals.iter().unique().filter(|goal| costs.get(goal).copied() == least).collect_vec();
        let mut routes = (0..NODES).map(|node| u128::from(self.starts.contains(&node))).collect_vec();
        let mut total = 0;
        for steps in 0..2 * NODES {
            let arrived: u128 = ends.iter().map(|&&goal| routes[goal]).sum();
            if steps >= NODES && arrived > 0 {
                return None;
            }
            total += arrived as u64;
            let into = |to: usize| (0..NODES).filter(|&from| is_on_a_route(from, to)).map(|from| routes[from]).sum();
            routes = (0..NODES).map(into).collect();
        }
        Some(total)
    }
}
