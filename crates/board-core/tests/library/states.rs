//! `Search` and the forward questions, against the obvious answers on random graphs.

use crate::graph::{add, graphs, Graph, Pair, NODES};
use crate::seeded;
use board_core::{forward, Board, Hashed, Largest, Offset, Piece, Search, SearchError, Size, Square};
use itertools::{iproduct, Itertools};
use proptest::prelude::*;
use std::collections::BTreeMap;
use std::fmt::Debug;

#[track_caller]
pub fn assert_refused<T: Debug>(outcome: Result<T, SearchError>, cause: &str) {
    let message = outcome.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

/// Asks every question, with `states[n]` for node n. `take` takes a step at a price, and `pair` converts a total back.
///
/// It is a macro since the traits that would bound a function are private.
macro_rules! check {
    ($graph:expr, $space:expr, $states:expr, |$next:ident, $to:ident, $price:pat_param| $take:expr, $pair:expr) => {
        let (graph, states): (&Graph, &[_]) = (&$graph, &$states);
        let node = |state: &_| states.iter().position(|known| known == state).unwrap();
        let mut search = Search::new($space, |state, $next| {
            for &(_, to, $price) in graph.edges.iter().filter(|edge| edge.0 == node(&state)) {
                let $to = Clone::clone(&states[to]);
                $take;
            }
        });
        let starts = || graph.starts.iter().map(|&start| Clone::clone(&states[start]));
        let is_goal = |state| graph.goals.contains(&node(&state));
        let least = graph.least();

        assert_eq!(search.cost(starts(), is_goal).unwrap().map($pair), least);

        let (costs, expected) = (search.costs(starts()).unwrap(), graph.costs(false));
        let (nodes, totals): (Vec<_>, Vec<_>) = costs.iter().map(|(state, total)| (node(&state), total)).unzip();
        assert_eq!(BTreeMap::from_iter(nodes.into_iter().zip(totals.into_iter().map($pair))), expected);
        for state in states {
            assert_eq!(costs.get(Clone::clone(state)).map($pair), expected.get(&node(state)).copied());
        }

        let (total, route) = search.route(starts(), is_goal).unwrap().unzip();
        assert_eq!(total.map($pair), least);
        assert_eq!(route.map(|route| cost_of(graph, &route.iter().map(node).collect_vec())), least);

        for modulus in [None, Some(1), Some(3), Some(u64::MAX)] {
            let reduced = |count: u64| count % modulus.unwrap_or(u64::MAX);
            let (to_goals, to_all) = match modulus {
                None => (search.count(starts(), is_goal), search.counts(starts())),
                Some(by) => (search.count_modulo(starts(), is_goal, by), search.counts_modulo(starts(), by)),
            };
            match graph.count() {
                None => assert_refused(to_goals, "endless"),
                Some(count) => {
                    let (total, routes) = to_goals.unwrap().unzip();
                    assert_eq!((total.map($pair), routes), (least, least.map(|_| reduced(count))));
                }
            }
            match graph.counts(false).into_iter().collect::<Option<Vec<u64>>>() {
                None => assert_refused(to_all, "endless"),
                Some(counts) => {
                    let table = to_all.unwrap();
                    for (state, count) in states.iter().zip(counts) {
                        assert_eq!(table.get(Clone::clone(state)), (count > 0).then(|| reduced(count)));
                    }
                }
            }
        }
    };
}

fn cost_of(graph: &Graph, route: &[usize]) -> Pair {
    assert!(graph.starts.contains(&route[0]) && graph.goals.contains(&route[route.len() - 1]));
    route.iter().tuple_windows().map(|(&from, &to)| graph.cheapest_step(from, to).unwrap()).fold((0, 0), add)
}

fn pair_of(total: impl Into<u64>) -> Pair {
    (total.into(), 0)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn steps_that_count_one_over_squares(graph in graphs(Just((1, 0)))) {
        let size = Size::new(4, 3);
        check!(graph, size, size.squares().collect_vec(), |next, to, _| next.step(to), pair_of);
    }

    #[test]
    fn costs_of_zero_or_one_over_squares_with_a_number(graph in graphs((0..=1u64, Just(0)))) {
        let size = Size::new(2, 2);
        let states = iproduct!(size.squares(), -1..=1i8).collect_vec();
        check!(graph, (size, -1..=1i8), states, |next, to, price| next.pay(to, price.0 == 1), pair_of);
    }

    #[test]
    fn any_costs_over_six_parts(graph in graphs((prop_oneof![3 => 0..4u64, 1 => 4000..4100u64], Just(0)))) {
        let states = iproduct!(5..6usize, Offset::SIDES, 0..=2u8, [false], -9..-8i64, [true]).collect_vec();
        let space = (5..6usize, Offset::SIDES, 0..=2u8, false..=true, -9..-8i64, true..=true);
        check!(graph, space, states, |next, to, price| next.pay(to, price.0 as i32), pair_of);
    }

    #[test]
    fn pairs_of_costs_over_numbers(graph in graphs((0..2u64, 0..3u64))) {
        check!(graph, 0..NODES, (0..NODES).collect_vec(), |next, to, price| next.pay(to, price), |total| total);
    }

    #[test]
    fn whole_costs_over_hashed_states(graph in graphs((0..=2u64, Just(0)))) {
        let words = (0..NODES).map(|length| "a".repeat(length)).collect_vec();
        check!(graph, Hashed::new(), words, |next, to, price| next.pay(to, price.0), pair_of);
    }

    #[test]
    fn forward_questions_match_the_obvious_ones(graph in graphs((0..9u64, Just(0)))) {
        let edges = graph.edges.iter().copied().filter(|edge| edge.0 < edge.1).collect_vec();
        let graph = Graph { edges, ..graph };
        let costs = forward::costs(0..NODES, graph.starts.clone(), |at, next| {
            graph.steps_from(at).for_each(|(to, toll)| next.pay(to, toll));
        });
        let costs = costs.unwrap().iter().map(|(node, cost)| (node, pair_of(cost))).collect::<BTreeMap<_, _>>();
        prop_assert_eq!(costs, graph.costs(false));

        // Where no step costs anything, every route is a cheapest one.
        let free = Graph { edges: graph.edges.iter().map(|edge| (edge.0, edge.1, (0, 0))).collect(), ..graph.clone() };
        let after = |at| graph.steps_from(at).map(|(to, _)| to);
        let exact = forward::routes(0..NODES, graph.starts.clone(), |at, next| next.steps(after(at))).unwrap();
        let reduced = forward::routes_modulo(0..NODES, graph.starts.clone(), 3, |at, next| next.steps(after(at))).unwrap();
        for (node, count) in free.counts(false).into_iter().enumerate() {
            let count = count.filter(|&count| count > 0);
            prop_assert_eq!((exact.get(node), reduced.get(node)), (count, count.map(|count| count % 3)));
        }
    }

    #[test]
    fn every_state_of_a_flat_space_comes_back_as_it_went_in(width in 1..9000u32, height in 1..100u32, layers in 1..100u8, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let last = (Square::new(width - 1, height - 1), layers - 1);
        let any = (Square::new(random.u32(..width), random.u32(..height)), random.u8(..layers));
        let mut search = Search::new((Size::new(width, height), 0..layers), |_, next| next.step(last));
        let route = if any == last { vec![last] } else { vec![any, last] };
        prop_assert_eq!(search.route([any], |state| state == last).unwrap().map(|found| found.1), Some(route));
    }
}

#[test]
fn a_route_of_single_steps_is_the_first_in_their_order() {
    let size = Size::new(2, 2);
    let mut search = Search::new(size, |at, next| size.beside(at).for_each(|to| next.step(to)));
    let [start, right, goal] = [(0, 0), (0, 1), (1, 1)].map(|(row, column)| Square::row_column(row, column));
    assert_eq!(search.route([start], |at| at == goal), Ok(Some((2, vec![start, right, goal]))));
}

#[test]
fn a_search_stops_at_its_first_goal() {
    let mut asked = Vec::new();
    let mut search = Search::new(0..1000, |number, next| {
        asked.push(number);
        next.step(number + 1);
    });
    assert_eq!(search.cost([0], |number| number == 3), Ok(Some(3)));
    assert_eq!(asked, [0, 1, 2]);
}

#[test]
fn a_count_is_exact_until_it_overflows() {
    // Each rung has two states, and both lead to both of the next.
    let mut ladder =
        Search::new((0..=65, 0..2), |(rung, _), next| [0, 1].into_iter().for_each(|side| next.step((rung + 1, side))));
    assert_eq!(ladder.count([(0, 0)], |(rung, _)| rung == 63), Ok(Some((63, 1 << 63))));
    assert_refused(ladder.count([(0, 0)], |(rung, _)| rung == 64), "64 bits");
    assert_eq!(ladder.count_modulo([(0, 0)], |(rung, _)| rung == 64, u64::MAX), Ok(Some((64, 1))));
    assert_refused(ladder.count_modulo([(0, 0)], |(rung, _)| rung == 64, 0), "modulo 0");
}

#[test]
fn a_sum_of_costs_never_wraps() {
    let mut single = Search::new(0..9, |number, next| next.pay(number + 1, 1u64 << 63));
    assert_eq!(single.cost([0], |number| number == 1), Ok(Some(1 << 63)));
    assert_refused(single.cost([0], |number| number == 2), "64 bits");
    let mut second_of_a_pair = Search::new(0..9, |number, next| next.pay(number + 1, (0, 1u64 << 63)));
    assert_refused(second_of_a_pair.cost([0], |number| number == 2), "64 bits");
}

#[test]
fn a_negative_cost_or_a_state_outside_the_space_is_refused() {
    assert_refused(Search::new(0..2, |_, next| next.pay(1, -1)).cost([0], |number| number == 1), "negative");
    let mut upwards = Search::new(1..=3u8, |number, next| next.step(number + 1));
    assert_refused(upwards.cost([1], |_| false), "outside");
    assert_refused(upwards.cost([0], |_| true), "outside");
    let huge = (Size::new(100_000, 100_000), 0..100_000);
    let mut empty = Search::new((huge, 0..0), |state, next| next.step(state));
    assert_refused(empty.cost([((Square::new(0, 99_999), 0), 0)], |_| true), "outside");
}

#[test]
fn too_many_states_are_refused_before_memory_runs_out() {
    let mut flat = Search::new((Size::new(u32::MAX, u32::MAX), 0..=u64::MAX), |state, next| next.step(state));
    assert_refused(flat.cost([], |_| true), "too many states");
    let mut endless = Search::new(Hashed::up_to(50), |number: u64, next| next.step(number + 1));
    assert_eq!(endless.cost([0], |number| number == 49), Ok(Some(49)));
    assert_refused(endless.cost([0], |number| number == 50), "too many states");
}

#[test]
fn an_overflow_that_is_not_the_answer_does_no_harm() {
    let edges = [(0, 1, u64::MAX - 1), (1, 0, u64::MAX), (1, 2, 5), (1, 3, 0), (2, 4, 0)];
    let mut search = Search::new(0..6, |at, next| {
        edges.iter().filter(|edge| edge.0 == at).for_each(|&(_, to, toll)| next.pay(to, toll));
    });
    assert_eq!(search.cost([0], |at| at == 3), Ok(Some(u64::MAX - 1)));
    assert_refused(search.cost([0], |at| at == 4), "64 bits");
    assert_refused(search.cost_guided([0], |at| at == 4, |_| 0), "64 bits");
    assert_refused(search.costs([0]), "64 bits");
}

#[test]
fn each_error_names_its_own_state_by_row_and_column() {
    let mut search = Search::new((Size::new(3, 2), 0..4), |(at, keys), next| next.step((at, keys + 1)));
    let [first, second] = [(1, 2), (2, 1)].map(|(row, column)| search.costs([(Square::row_column(row, column), 3)]));
    assert_refused(first, "((row 1, column 2), 4) is outside");
    assert_refused(second, "((row 2, column 1), 3) is outside");
}

#[test]
fn decimal_and_largest_costs_refuse_what_they_cannot_answer() {
    for (toll, cause) in [(f64::NAN, "not a number"), (-0.5, "negative"), (f64::MAX, "64 bits")] {
        assert_refused(Search::new(0..3, |at, next| next.pay(at + 1, toll)).cost([0], |at| at == 2), cause);
    }
    assert_refused(Search::new(0..3, |at, next| next.pay(at + 1, Largest(-1))).cost([0], |at| at == 2), "negative");
}

#[test]
fn two_roads_between_the_same_towns_make_two_routes() {
    let roads = [(1, 2), (1, 3), (2, 4), (3, 4), (4, 5), (4, 5)];
    let mut trip =
        Search::new(1..=5, |at, next| next.steps(roads.iter().filter(|road| road.0 == at).map(|road| road.1)));
    assert_eq!(trip.count([1], |at| at == 5), Ok(Some((3, 4))));
}

#[test]
fn a_wall_is_no_state_of_a_board() {
    let (size, mut random) = (Size::new(9, 7), fastrand::Rng::with_seed(1063));
    let mut board = Board::open(size);
    for wall in size.squares().filter(|_| random.u8(..3) == 0) {
        board.block(wall).unwrap();
    }
    let mut walk = Search::new((&board, 0..1), |(at, _), next| next.steps(Offset::SIDES.map(|side| (at + side, 0))));
    for (start, goal) in iproduct!(size.squares(), size.squares()) {
        let fewest = Ok(board.search(&Piece::WAZIR, start, goal).unwrap());
        let (start, goal) = ((start, 0), (goal, 0));
        assert_eq!(walk.cost([start], |state| state == goal), fewest);
        assert_eq!(walk.cost_guided([start], |state| state == goal, |_| 0), fewest);
        assert_eq!(walk.cost_reversible(start, goal), fewest);
        assert_eq!(walk.count([start], |state| state == goal).map(|found| found.unzip().0), fewest);
    }
    assert_refused(walk.costs([(Square::new(9, 0), 0)]), "outside");
}

#[test]
fn a_forward_question_refuses_a_step_back_and_an_overflow() {
    assert_refused(forward::costs(0..5, [2], |at, next| next.step(at - 1)), "from 2 to 1 does not go forward");
    assert_refused(forward::routes(0..5, [2], |at, next| next.step(at)), "from 2 to 2 does not go forward");
    let doubling =
        |last| forward::routes(0..=last, [0], |at, next| next.steps([at + 1; 2].into_iter().filter(|_| at < last)));
    assert_eq!(doubling(63).unwrap().get(63), Some(1 << 63));
    assert_refused(doubling(64), "64 bits");
    assert_refused(
        forward::costs(0..3, [0], |at, next| (at + 1..3).take(1).for_each(|to| next.pay(to, 1u64 << 63))),
        "64 bits",
    );
}
