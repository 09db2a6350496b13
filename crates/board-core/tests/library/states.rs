use crate::graph::{add, graphs, Graph, Pair, NODES};
use crate::seeded;
use board_core::SearchError::{
    CostIsNan, CostOverflow, CountOverflow, EndlessRoutes, NegativeCost, OutsideSpace, TooManyStates, Uncountable,
    ZeroModulus,
};
use board_core::{Cost, Hashed, Largest, Search, Size, Space, Square, Unit};
use itertools::{iproduct, Itertools};
use proptest::prelude::*;
use std::collections::BTreeMap;
use std::fmt::Debug;

/// Asks every question, with `states[n]` for node n, and with `cost` and `pair` to convert costs there and back.
fn check<S: Space, C: Cost>(
    graph: &Graph,
    space: S,
    states: &[S::State],
    cost: fn(Pair) -> C,
    pair: fn(C::Total) -> Pair,
) where
    S::State: Clone + PartialEq + Debug,
{
    let node = |state: &S::State| states.iter().position(|known| known == state).unwrap();
    let mut search = Search::new(space, |state, next| {
        for &(_, to, price) in graph.edges.iter().filter(|edge| edge.0 == node(&state)) {
            next.pay(states[to].clone(), cost(price));
        }
    });
    let starts = || graph.starts.iter().map(|&start| states[start].clone());
    let is_goal = |state: S::State| graph.goals.contains(&node(&state));
    let least = graph.least();

    assert_eq!(search.cost(starts(), is_goal).unwrap().map(pair), least);

    let (costs, expected) = (search.costs(starts()).unwrap(), graph.costs(false));
    assert_eq!(costs.iter().map(|(state, total)| (node(&state), pair(total))).collect::<BTreeMap<_, _>>(), expected);
    for state in states {
        assert_eq!(costs.get(state.clone()).map(pair), expected.get(&node(state)).copied());
    }

    let found = search.route(starts(), is_goal).unwrap();
    assert_eq!(found.as_ref().map(|&(total, _)| pair(total)), least);
    if let Some((_, route)) = found {
        let route = route.iter().map(node).collect_vec();
        assert!(graph.starts.contains(&route[0]) && graph.goals.contains(&route[route.len() - 1]));
        let prices = route.iter().tuple_windows().map(|(&from, &to)| graph.cheapest_step(from, to).unwrap());
        assert_eq!(Some(prices.fold((0, 0), add)), least);
    }

    for modulus in [None, Some(1), Some(3), Some(u64::MAX)] {
        let counted = match modulus {
            None => search.count(starts(), is_goal),
            Some(modulus) => search.count_modulo(starts(), is_goal, modulus),
        };
        let expected = match (least, graph.count()) {
            (None, _) => Ok(None),
            (_, None) => Err(EndlessRoutes),
            (Some(least), Some(count)) => Ok(Some((least, count % modulus.unwrap_or(u64::MAX)))),
        };
        assert_eq!(counted.map(|found| found.map(|(total, count)| (pair(total), count))), expected);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn steps_that_count_one_over_squares(graph in graphs(Just((1, 0)))) {
        let size = Size::new(4, 3);
        check(&graph, size, &size.squares().collect_vec(), |_| Unit, |total| (total.into(), 0));
    }

    #[test]
    fn costs_of_zero_or_one_over_squares_with_a_number(graph in graphs((0..=1u64, Just(0)))) {
        let size = Size::new(2, 2);
        let states = iproduct!(size.squares(), -1..=1i8).collect_vec();
        check(&graph, (size, -1..=1i8), &states, |price| price.0 == 1, |total| (total.into(), 0));
    }

    #[test]
    fn any_costs_over_six_parts(graph in graphs((prop_oneof![3 => 0..4u64, 1 => 4000..4100u64], Just(0)))) {
        let states = iproduct!(5..7usize, 1..2u8, 0..=2u8, [false, true], -9..-8i64, [true]).collect_vec();
        let space = (5..7usize, 1..2u8, 0..=2u8, false..=true, -9..-8i64, true..=true);
        check(&graph, space, &states, |price| price.0 as i32, |total| (total, 0));
    }

    #[test]
    fn pairs_of_costs_over_numbers(graph in graphs((0..2u64, 0..3u64))) {
        check(&graph, 0..NODES, &(0..NODES).collect_vec(), |price| price, |total| total);
    }

    #[test]
    fn each_kind_of_queue_over_hashed_states(graph in graphs((0..=1u64, Just(0)))) {
        let words = (0..NODES).map(|length| "a".repeat(length)).collect_vec();
        check(&graph, Hashed::new(), &words, |price| price.0 == 1, |total| (total.into(), 0));
        check(&graph, Hashed::new(), &words, |price| price.0, |total| (total, 0));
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
    assert_eq!(ladder.count([(0, 0)], |(rung, _)| rung == 64), Err(CountOverflow));
    assert_eq!(ladder.count_modulo([(0, 0)], |(rung, _)| rung == 64, u64::MAX), Ok(Some((64, 1))));
    assert_eq!(ladder.count_modulo([(0, 0)], |(rung, _)| rung == 64, 0), Err(ZeroModulus));
}

#[test]
fn a_sum_of_costs_never_wraps() {
    let mut single = Search::new(0..9, |number, next| next.pay(number + 1, 1u64 << 63));
    assert_eq!(single.cost([0], |number| number == 1), Ok(Some(1 << 63)));
    assert_eq!(single.cost([0], |number| number == 2), Err(CostOverflow));
    let mut second_of_a_pair = Search::new(0..9, |number, next| next.pay(number + 1, (0, 1u64 << 63)));
    assert_eq!(second_of_a_pair.cost([0], |number| number == 2), Err(CostOverflow));
}

#[test]
fn a_negative_cost_or_a_state_outside_the_space_is_refused() {
    assert_eq!(Search::new(0..2, |_, next| next.pay(1, -1)).cost([0], |number| number == 1), Err(NegativeCost));
    let mut upwards = Search::new(1..=3u8, |number, next| next.step(number + 1));
    assert_eq!(upwards.cost([1], |_| false), Err(OutsideSpace));
    assert_eq!(upwards.cost([0], |_| true), Err(OutsideSpace));
    let huge = (Size::new(100_000, 100_000), 0..100_000);
    let mut empty = Search::new((huge, 0..0), |state, next| next.step(state));
    assert_eq!(empty.cost([((Square::new(0, 99_999), 0), 0)], |_| true), Err(OutsideSpace));
}

#[test]
fn too_many_states_are_refused_before_memory_runs_out() {
    let mut flat = Search::new((Size::new(u32::MAX, u32::MAX), 0..=u64::MAX), |state, next| next.step(state));
    assert_eq!(flat.cost([], |_| true), Err(TooManyStates(100_000_000)));
    let mut endless = Search::new(Hashed::up_to(50), |number: u64, next| next.step(number + 1));
    assert_eq!(endless.cost([0], |number| number == 49), Ok(Some(49)));
    assert_eq!(endless.cost([0], |number| number == 50), Err(TooManyStates(50)));
}

#[test]
fn an_overflow_that_is_not_the_answer_does_no_harm() {
    let edges = [(0, 1, u64::MAX - 1), (1, 0, u64::MAX), (1, 2, 5), (1, 3, 0), (2, 4, 0)];
    let mut search = Search::new(0..6, |at, next| {
        edges.iter().filter(|edge| edge.0 == at).for_each(|&(_, to, toll)| next.pay(to, toll));
    });
    assert_eq!(search.count([0], |at| at == 3), Ok(Some((u64::MAX - 1, 1))));
    assert_eq!(search.cost([0], |at| at == 5), Ok(None));
    assert_eq!(search.cost([0], |at| at == 4), Err(CostOverflow));
    assert_eq!(search.cost_guided([0], |at| at == 4, |_| 0), Err(CostOverflow));
    assert_eq!(search.costs([0]).err(), Some(CostOverflow));
    assert_eq!(search.cost([1], |at| at == 0), Ok(Some(u64::MAX)));
}

#[test]
fn a_state_outside_the_space_is_named_with_its_part() {
    let mut search =
        Search::new((Size::new(3, 2), 0..4, false..=true), |(at, keys, _), next| next.step((at, keys + 1, true)));
    let mut message = |start| search.cost([(start, 3, false)], |_| false).unwrap_err().to_string();
    assert_eq!(
        message(Square::new(2, 1)),
        "a start or a step is outside the search's space of states: \
         in part 2 of (Square { x: 2, y: 1 }, 4, true), 4 is not in 0..=3"
    );
    assert_eq!(
        message(Square::new(1, 2)),
        "a start or a step is outside the search's space of states: \
         in part 1 of (Square { x: 1, y: 2 }, 3, false), Square { x: 1, y: 2 } is not in Size { width: 3, height: 2 }"
    );
}

#[test]
fn decimal_and_largest_costs_refuse_what_they_cannot_answer() {
    for (toll, refusal) in [(f64::NAN, CostIsNan), (-0.5, NegativeCost), (f64::MAX, CostOverflow)] {
        let mut search = Search::new(0..3, |at, next| next.pay(at + 1, toll));
        assert_eq!(search.cost([0], |at| at == 2), Err(refusal));
        assert_eq!(search.count([0], |at| at == 2), Err(Uncountable));
    }
    let mut search = Search::new(0..3, |at, next| next.pay(at + 1, Largest(-1)));
    assert_eq!(search.cost([0], |at| at == 2), Err(NegativeCost));
    assert_eq!(search.count([0], |at| at == 2), Err(Uncountable));
}
