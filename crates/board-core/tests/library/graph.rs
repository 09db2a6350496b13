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

    /// The number of cheapest routes to the cheapest goals, or `None` if it has no end.
    pub fn count(&self) -> Option<u64> {
        let (costs, least, counts) = (self.costs(true), self.least(), self.counts(true));
        let ends = self.goals.iter().unique().filter(|goal| least.is_some() && costs.get(goal).copied() == least);
        ends.map(|&goal| counts[goal]).sum()
    }

    /// Counts each node's cheapest routes by their length. One longer than the graph goes round a free cycle.
    pub fn counts(&self, stops_at_goals: bool) -> Vec<Option<u64>> {
        let costs = self.costs(stops_at_goals);
        let is_on_a_route = |&&(from, to, price): &&(usize, usize, Pair)| {
            let goes_on = costs.contains_key(&from) && !(stops_at_goals && self.goals.contains(&from));
            goes_on && costs[&to] == add(costs[&from], price)
        };
        let mut routes = (0..NODES).map(|node| u64::from(self.starts.contains(&node))).collect_vec();
        let mut totals = vec![Some(0u64); NODES];
        for steps in 0..3 * NODES {
            for (total, &arrived) in totals.iter_mut().zip(&routes) {
                *total = total.filter(|_| steps < NODES || arrived == 0).map(|total| total.saturating_add(arrived));
            }
            let mut longer = vec![0u64; NODES];
            for &(from, to, _) in self.edges.iter().filter(is_on_a_route) {
                longer[to] = longer[to].saturating_add(routes[from]);
            }
            routes = longer;
        }
        totals
    }

    pub fn steps_from(&self, from: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.edges.iter().filter(move |edge| edge.0 == from).map(|&(_, to, price)| (to, price.0))
    }
}
