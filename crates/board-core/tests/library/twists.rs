//! Searches from both ends, with a limit or a bound, and with decimal or largest costs, against the obvious ones.

use crate::graph::{graphs, Graph, NODES};
use crate::seeded;
use board_core::{Hashed, Largest, Search, Space};
use itertools::Itertools;
use proptest::prelude::*;

impl Graph {
    fn steps_from(&self, from: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.edges.iter().filter(move |edge| edge.0 == from).map(|&(_, to, price)| (to, price.0))
    }

    fn least_sum(&self) -> Option<u64> {
        self.least().map(|least| least.0)
    }

    /// The prices of the steps of a route from a start to a goal.
    fn prices(&self, route: &[usize]) -> Vec<u64> {
        assert!(self.starts.contains(&route[0]) && self.goals.contains(&route[route.len() - 1]));
        route.iter().tuple_windows().map(|(&from, &to)| self.cheapest_step(from, to).unwrap().0).collect()
    }

    /// For each node, anything from 0 to its least cost to a goal. Such bounds may fall by more than a step costs.
    fn lower_bounds(&self, seed: u64) -> Vec<u64> {
        let mut random = fastrand::Rng::with_seed(seed);
        let edges = self.edges.iter().map(|&(from, to, price)| (to, from, price)).collect();
        let to_goal = Graph { edges, starts: self.goals.clone(), goals: Vec::new() }.costs(false);
        (0..NODES).map(|node| random.u64(..=to_goal.get(&node).map_or(99, |cost| cost.0))).collect()
    }
}

fn check_both_ends(graph: &Graph, space: impl Space<State = usize>, most: u32) {
    let mut search = Search::new(space, |at, next| graph.steps_from(at).for_each(|(to, _)| next.step(to))).within(most);
    let (start, goal) = (graph.starts[0], graph.goals[0]);
    let fewest = graph.least_sum().filter(|&steps| steps <= most.into());
    assert_eq!(search.cost_between(start, goal).unwrap().map(u64::from), fewest);
    assert_eq!(search.route_between(start, goal).unwrap().map(|route| graph.prices(&route).len() as u64), fewest);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_ends_meet_on_a_shortest_route(graph in graphs(Just((1, 0))), start in 0..NODES, most in 0..9u32) {
        let edges = graph.edges.iter().take(15).flat_map(|&(a, b, price)| [(a, b, price), (b, a, price)]).collect();
        let graph = Graph { edges, starts: vec![start], goals: vec![graph.goals[0]] };
        check_both_ends(&graph, 0..NODES, most);
        check_both_ends(&graph, Hashed::new(), most);
        check_both_ends(&graph, Hashed::new(), u32::MAX);
    }

    #[test]
    fn a_limit_hides_just_the_longer_routes(graph in graphs(Just((1, 0))), most in 0..5u32, seed: u64) {
        let steps = Search::new(0..NODES, |at, next| graph.steps_from(at).for_each(|(to, _)| next.step(to)));
        let (mut search, starts, is_goal) = (steps.within(most), || graph.starts.clone(), |at| graph.goals.contains(&at));
        let fewest = graph.least_sum().map(|steps| steps as u32).filter(|&steps| steps <= most);
        prop_assert_eq!(search.cost(starts(), is_goal), Ok(fewest));
        prop_assert_eq!(search.count(starts(), is_goal), Ok(fewest.zip(graph.count())));

        let bounds = graph.lower_bounds(seed);
        prop_assert_eq!(search.cost_guided(starts(), is_goal, |&at| bounds[at] as u32), Ok(fewest));

        let near = graph.costs(false).into_iter().map(|(at, cost)| (at, cost.0 as u32)).filter(|&(_, cost)| cost <= most);
        prop_assert_eq!(search.costs(starts()).unwrap().iter().collect_vec(), near.collect_vec());
    }

    #[test]
    fn any_lower_bound_guides_to_a_cheapest_route(graph in graphs((0..9u64, Just(0))), seed: u64) {
        let bounds = graph.lower_bounds(seed);
        let mut search = Search::new(Hashed::new(), |at, next| graph.steps_from(at).for_each(|(to, toll)| next.pay(to, toll)));
        let found = search.route_guided(graph.starts.clone(), |at| graph.goals.contains(&at), |&at| bounds[at]).unwrap();
        let sums = found.map(|(cost, route)| (cost, graph.prices(&route).iter().sum()));
        prop_assert_eq!(sums, graph.least_sum().map(|least| (least, least)));
    }

    #[test]
    fn decimal_costs_add_up_beside_plain_steps(graph in graphs((0..9u64, Just(0))), seed: u64) {
        // Quarters are exact.
        let (quarters, bounds) = (|count: u64| count as f64 / 4.0, graph.lower_bounds(seed));
        let mut search = Search::new(0..NODES, |at, next| {
            for (to, toll) in graph.steps_from(at) {
                if toll != 4 {
                    next.pay(to, quarters(toll));
                } else {
                    next.step(to);
                }
            }
        });
        let (is_goal, least) = (|at| graph.goals.contains(&at), graph.least_sum().map(quarters));
        prop_assert_eq!(search.cost(graph.starts.clone(), is_goal), Ok(least));
        prop_assert_eq!(search.cost_guided(graph.starts.clone(), is_goal, |&at| quarters(bounds[at])), Ok(least));
    }

    #[test]
    fn the_largest_step_is_the_least_that_leaves_a_route(graph in graphs((0..9u64, Just(0)))) {
        let least = (0..9).find(|&most| {
            let edges = graph.edges.iter().copied().filter(|edge| edge.2.0 <= most).collect();
            Graph { edges, ..graph.clone() }.least().is_some()
        });
        let mut search = Search::new(0..NODES, |at, next| graph.steps_from(at).for_each(|(to, toll)| next.pay(to, Largest(toll))));
        let found = search.route(graph.starts.clone(), |at| graph.goals.contains(&at)).unwrap();
        let largest = found.map(|(cost, route)| (cost, graph.prices(&route).into_iter().max().unwrap_or(0)));
        prop_assert_eq!(largest, least.map(|least| (least, least)));
    }
}

#[test]
fn a_side_that_is_shut_in_ends_an_endless_search() {
    let mut line = Search::new(Hashed::up_to(100), |at: i32, next| {
        let is_wall = |place: i32| place == 0 || place == 5;
        [at - 1, at + 1].into_iter().filter(|&to| !is_wall(to)).for_each(|to| next.step(to));
    });
    assert_eq!(line.cost_between(2, 1000), Ok(None));
    assert_eq!(line.cost_between(1000, 2), Ok(None));
}
