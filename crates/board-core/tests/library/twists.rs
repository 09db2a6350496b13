//! Searches from both ends, with a limit or a bound, and with decimal or largest costs, against the obvious ones.

use crate::graph::{graphs, Graph, NODES};
use crate::seeded;
use crate::states::assert_refused;
use board_core::{Board, Grid, Hashed, Largest, Piece, Search, Size, Space, Square};
use itertools::{iproduct, Itertools};
use proptest::prelude::*;

impl Graph {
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
    let into = |at| graph.edges.iter().filter(move |edge| edge.1 == at).map(|edge| edge.0);
    let length = |route: Vec<usize>| graph.prices(&route).len() as u64;
    assert_eq!(search.cost_between(start, goal, |at, next| next.steps(into(at))).unwrap().map(u64::from), fewest);
    assert_eq!(search.route_between(start, goal, |at, next| next.steps(into(at))).unwrap().map(length), fewest);
    if graph.edges.iter().all(|edge| graph.cheapest_step(edge.1, edge.0).is_some()) {
        assert_eq!(search.cost_reversible(start, goal).unwrap().map(u64::from), fewest);
        assert_eq!(search.route_reversible(start, goal).unwrap().map(length), fewest);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_ends_meet_on_a_shortest_route(graph in graphs(Just((1, 0))), start in 0..NODES, most in 0..9u32) {
        let two_way = graph.edges.iter().take(15).flat_map(|&(a, b, price)| [(a, b, price), (b, a, price)]).collect();
        for edges in [two_way, graph.edges] {
            let graph = Graph { edges, starts: vec![start], goals: vec![graph.goals[0]] };
            check_both_ends(&graph, 0..NODES, most);
            check_both_ends(&graph, Hashed::new(), most);
            check_both_ends(&graph, Hashed::new(), u32::MAX);
        }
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
    fn any_bound_at_all_guides_to_a_cheapest_route(graph in graphs((0..9u64, Just(0))), bounds: [u8; NODES]) {
        let mut search = Search::new(Hashed::new(), |at, next| graph.steps_from(at).for_each(|(to, toll)| next.pay(to, toll)));
        let found = search.route_guided(graph.starts.clone(), |at| graph.goals.contains(&at), |&at| bounds[at].into()).unwrap();
        let sums = found.map(|(cost, route)| (cost, graph.prices(&route).iter().sum()));
        prop_assert_eq!(sums, graph.least_sum().map(|least| (least, least)));
    }

    #[test]
    fn a_sound_bound_steers_across_a_large_map(seed: u64, least_toll in 0..3u32) {
        let (size, mut random) = (Size::new(24, 24), fastrand::Rng::with_seed(seed));
        let tolls = Grid::from_fn(size, |_| random.u32(least_toll..5)).unwrap();
        let mut walk = Search::new(size, |at, next| size.beside(at).for_each(|to| next.pay(to, tolls[to])));
        let (start, goal) = (Square::new(0, 0), size.square_at(random.usize(..24 * 24)));
        let bound = |at: &Square| u64::from(least_toll * (at.x.abs_diff(goal.x) + at.y.abs_diff(goal.y)));
        let (cost, route) = walk.route_guided([start], |at| at == goal, bound).unwrap().unwrap();
        prop_assert_eq!(walk.cost([start], |at| at == goal), Ok(Some(cost)));
        prop_assert_eq!(route[1..].iter().map(|&at| u64::from(tolls[at])).sum::<u64>(), cost);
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
fn a_start_that_is_shut_in_ends_an_endless_search() {
    let is_open = |place: &i32| ![0, 5].contains(place);
    let mut line = Search::new(Hashed::up_to(100), |at, next| next.steps([at - 1, at + 1].into_iter().filter(is_open)));
    assert_eq!(line.cost_reversible(2, 1000), Ok(None));
}

#[test]
fn a_step_that_cannot_be_undone_is_refused() {
    let is_inside = |place: &i32| (0..=200).contains(place);
    let mut cow = Search::new(0..=200, |at, next| next.steps([at - 1, at + 1, 2 * at].into_iter().filter(is_inside)));
    assert_refused(cow.cost_reversible(17, 5), "cannot be undone");
    let halved = |at: i32| (at % 2 == 0).then_some(at / 2);
    let before = |at: i32| [at - 1, at + 1].into_iter().chain(halved(at)).filter(is_inside);
    assert_eq!(cow.cost_between(17, 5, |at, next| next.steps(before(at))), Ok(Some(12)));
    assert_refused(cow.cost_between(5, 17, |at, next| next.steps([at - 1, at + 1])), "cannot be undone");

    // Nothing leads to 3, which is as a goal on a wall.
    let mut line =
        Search::new(0..=3, |at: i32, next| next.steps([at - 1, at + 1].into_iter().filter(|to| (0..3).contains(to))));
    assert_refused(line.cost_reversible(0, 3), "cannot be undone");
}

#[test]
fn a_goal_with_no_way_out_is_not_called_unreachable() {
    let mut slide =
        Search::new(0..=3, |at: i32, next| next.steps([at - 1, at + 1].into_iter().filter(|&to| at < 3 && to >= 0)));
    assert_refused(slide.cost_reversible(0, 3), "cannot be undone");
}

#[test]
fn a_bound_that_is_too_high_still_gives_the_fewest_moves() {
    let (size, manhattan) = (Size::new(8, 8), |a: Square, b: Square| a.x.abs_diff(b.x) + a.y.abs_diff(b.y));
    let board = Board::open(size);
    let mut knight = Search::new(size, |at, next| next.steps(board.destinations(&Piece::KNIGHT, at))).within(4);
    for (start, goal) in iproduct!(size.squares(), size.squares()) {
        let fewest = board.search(&Piece::KNIGHT, start, goal).unwrap().filter(|&moves| moves <= 4);
        assert_eq!(knight.cost_guided([start], |at| at == goal, |&at| manhattan(at, goal)), Ok(fewest));
    }

    // The bound is wrong only on the short cut, which it would keep the search from taking.
    let (fork, short_cut, goal) = (500, 1000, 600);
    let mut trip = Search::new(0..=short_cut, |at, next| {
        next.step(if at == short_cut { goal } else { at + 1 });
        if at == fork {
            next.step(short_cut);
        }
    });
    assert_eq!(trip.cost_guided([0], |at| at == goal, |&at| if at == short_cut { 999 } else { 0 }), Ok(Some(502)));
}

#[test]
fn rounding_does_not_cost_a_decimal_bound_its_use() {
    let (size, goal, mut visits) = (Size::new(200, 200), Square::new(199, 199), 0);
    let distance = |from: Square, to: Square| f64::hypot((to - from).dx as f64, (to - from).dy as f64);
    let mut walk = Search::new(size, |at, next| {
        visits += 1;
        size.around(at).for_each(|to| next.pay(to, distance(at, to)));
    });
    let length = walk.cost_guided([Square::new(0, 0)], |at| at == goal, |&at| distance(at, goal));
    assert!((length.unwrap().unwrap() - 199.0 * 2f64.sqrt()).abs() < 1e-9);
    assert!(visits < 1000, "{visits}");
}
