//! Free and paid pieces, and layers, against Dijkstra's method on sorted sets.

use crate::oracle::Point;
use crate::puzzle::{puzzles, Puzzle};
use crate::{point, seeded};
use board_core::BoardError::{OffBoard, Refused, TooLarge};
use board_core::{Board, Grid, Piece, Size, Square};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeSet;

/// A square and a layer.
type State = (Point, u32);

fn least_cost(
    starts: &[State],
    is_goal: impl Fn(State) -> bool,
    after: impl Fn(State) -> Vec<(State, u64)>,
) -> Option<u64> {
    let (mut done, mut waiting) = (BTreeSet::new(), BTreeSet::from_iter(starts.iter().map(|&start| (0, start))));
    loop {
        let (cost, state) = waiting.pop_first()?;
        if is_goal(state) {
            return Some(cost);
        }
        if done.insert(state) {
            waiting.extend(after(state).into_iter().map(|(next, price)| (cost + price, next)));
        }
    }
}

/// Follows `route` from one of `starts`, each time by the cheapest move. Returns where it ends, and its cost.
fn follow(route: &[Square], starts: &[State], after: impl Fn(State) -> Vec<(State, u64)>) -> (State, u64) {
    let start = starts.iter().find(|start| start.0 == point(route[0])).expect("it should begin at a start");
    route[1..].iter().fold((*start, 0), |(state, cost), &to| {
        let moves = after(state).into_iter().filter(|&((at, _), _)| at == point(to));
        let (next, price) = moves.min_by_key(|&(_, price)| price).expect("a move should lead there");
        (next, cost + price)
    })
}

/// A random map, and a rule for it.
struct Maze {
    map: Grid<u8>,
    /// By layer and then by cell. An entry may name a layer past the last.
    rule: Vec<[Option<(u32, u32)>; 5]>,
}

impl Maze {
    /// Cell 0 is floor, and the puzzle's blocked squares have the others.
    fn new(puzzle: &Puzzle, layers: u32, costs: &[u32], seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let map = Grid::from_fn(puzzle.size, |at| if puzzle.is_open(point(at)) { 0 } else { random.u8(1..5) });
        let mut entry = |layer, cell| {
            let cost = costs[random.usize(..costs.len())];
            match random.u8(..if cell == 0 { 12 } else { 3 }) {
                0 => None,
                1 => Some((random.u32(..=layers), cost)),
                _ => Some((layer, cost)),
            }
        };
        let rule = (0..layers).map(|layer| std::array::from_fn(|cell| entry(layer, cell))).collect();
        Self { map: map.unwrap(), rule }
    }

    fn entry(&self, layer: u32, (x, y): Point) -> Option<(u32, u32)> {
        let cell = self.map[Square::new(x as u32, y as u32)];
        self.rule[layer as usize][usize::from(cell)].filter(|&(next, _)| (next as usize) < self.rule.len())
    }

    fn after(&self, puzzle: &Puzzle, (from, layer): State) -> Vec<(State, u64)> {
        let landings = puzzle.moves_among(from, |at| self.entry(layer, at).is_none());
        let entries = landings.into_iter().map(|to| (to, self.entry(layer, to).unwrap()));
        entries.map(|(to, (layer, cost))| ((to, layer), cost.into())).collect()
    }
}

/// A set for each path through the engines.
fn cost_sets() -> impl Strategy<Value = &'static [u32]> {
    select(vec![&[1][..], &[0, 1], &[1, 2], &[0, 1, 5, 16], &[0, 3, 17, 5000, u32::MAX]])
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn paid_moves_match_the_obvious_search(puzzle in puzzles(), other in puzzles(), count in 1..3usize) {
        let (board, goal, starts) = (puzzle.board(), puzzle.squares[5], &puzzle.squares[..count]);
        let open_starts = starts.iter().map(|&at| (point(at), 0)).filter(|&(at, _)| puzzle.is_open(at)).collect_vec();
        let after = |(from, _): State| {
            let free = puzzle.moves_from(from).into_iter().map(|to| ((to, 0), 0));
            let paid = puzzle.moves_of(&other, from).into_iter().map(|to| ((to, 0), 1));
            free.chain(paid).collect_vec()
        };
        let fewest = least_cost(&open_starts, |(at, _)| at == point(goal), after).map(|fewest| fewest as u32);
        prop_assert_eq!(board.fewest_paid(&puzzle.piece(), &other.piece(), starts, goal), Ok(fewest));

        let table = board.paid_distances(&puzzle.piece(), &other.piece(), starts).unwrap();
        prop_assert_eq!(table.get(goal), fewest);

        let found = board.paid_route(&puzzle.piece(), &other.piece(), starts, goal).unwrap();
        prop_assert_eq!(found.as_ref().map(|&(paid, _)| paid), fewest);
        if let Some((paid, route)) = found {
            prop_assert_eq!(follow(&route, &open_starts, after), ((point(goal), 0), paid.into()));
        }
    }

    #[test]
    fn layers_match_the_obvious_search(puzzle in puzzles(), layers in 1..5u32, costs in cost_sets(), seed: u64, endings: u8) {
        let (maze, goal) = (Maze::new(&puzzle, layers, costs, seed), puzzle.squares[5]);
        let (starts, first) = (&puzzle.squares[..1 + seed as usize % 2], (seed >> 8) as u32 % layers);
        let is_open = |&&at: &&Square| maze.rule.iter().any(|entries| entries[usize::from(maze.map[at])].is_some());
        let open_starts = starts.iter().filter(is_open).map(|&at| (point(at), first)).collect_vec();
        let is_ending = |layer: u32| endings >> (2 * layer) & 3 != 0;
        let is_goal = |(at, layer): State| at == point(goal) && is_ending(layer);
        let after = |state| maze.after(&puzzle, state);
        let least = least_cost(&open_starts, is_goal, after);

        let enter = |layer: u32, cell: u8| maze.rule[layer as usize][usize::from(cell)];
        let search = maze.map.layers(&puzzle.piece(), 0..layers, enter).unwrap().starting_in(first).ending_in(is_ending);
        prop_assert_eq!(search.cost(starts, goal), Ok(least));

        let found = search.route(starts, goal).unwrap();
        prop_assert_eq!(found.as_ref().map(|&(cost, _)| cost), least);
        if let Some((cost, route)) = found {
            let (end, followed) = follow(&route, &open_starts, after);
            prop_assert!(is_goal(end) && followed == cost, "{:?}", route);
        }
    }

    #[test]
    fn cell_costs_match_the_obvious_search(puzzle in puzzles(), dearest in select(vec![1, 9, 255, u32::MAX]), seed: u64) {
        let (mut random, [start, goal, ..]) = (fastrand::Rng::with_seed(seed), puzzle.squares);
        let toll = |at| if puzzle.is_open(point(at)) { random.i64(0..=dearest.into()) } else { -1 };
        let tolls = Grid::from_fn(puzzle.size, toll).unwrap();
        let entry = |(x, y): Point| (((x, y), 0), tolls[Square::new(x as u32, y as u32)] as u64);
        let after = |(from, _): State| puzzle.moves_from(from).into_iter().map(entry).collect_vec();
        let open_starts = Vec::from_iter(puzzle.is_open(point(start)).then_some((point(start), 0)));
        let least = least_cost(&open_starts, |(at, _)| at == point(goal), after);

        let search = tolls.costs(&puzzle.piece(), |toll| (toll >= 0).then_some(toll)).unwrap();
        prop_assert_eq!(search.cost(start, goal), Ok(least));
        let followed = search.route(start, goal).unwrap().map(|(_, route)| follow(&route, &open_starts, after));
        prop_assert_eq!(followed, least.map(|least| ((point(goal), 0), least)));
    }
}

const CORNER: Square = Square::new(0, 0);

#[test]
fn a_rule_is_asked_only_about_the_cells_of_its_map() {
    let map = Grid::from_rows([*b"1912"]).unwrap();
    let tolls = map.layers(&Piece::WAZIR, 0..1, |layer, digit| Some((layer, u32::from(digit - b'1') + 1))).unwrap();
    assert_eq!(tolls.cost(CORNER, Square::new(3, 0)), Ok(Some(9 + 1 + 2)));
}

#[test]
fn a_start_on_a_wall_reaches_nothing_but_a_starts_own_letter_is_no_wall() {
    for (row, cost) in [(b"#..#", None), (b"#...", None), (b"X..X", None), (b"S..#", Some(2)), (b"@..#", Some(2))] {
        let map = Grid::from_rows([*row]).unwrap();
        let walk = map.layers(&Piece::WAZIR, 0..1, |layer, cell| (cell == b'.').then_some((layer, 1))).unwrap();
        assert_eq!(walk.cost(CORNER, Square::new(2, 0)), Ok(cost));
    }
}

#[test]
fn a_start_in_no_layer_and_a_cost_out_of_range_are_refused() {
    let map = Grid::filled(Size::new(2, 2), 0).unwrap();
    let search = map.layers(&Piece::WAZIR, 0..3, |layer, _| Some((layer, 1))).unwrap();
    assert!(matches!(search.starting_in(3).cost(CORNER, CORNER), Err(Refused(_))));
    for cost in [-1, 1i64 << 32] {
        assert!(matches!(map.costs(&Piece::WAZIR, |_| Some(cost)), Err(Refused(_))));
    }
}

#[test]
fn without_a_layer_there_is_no_route() {
    let map = Grid::filled(Size::new(8, 8), 0).unwrap();
    let search = map.layers(&Piece::WAZIR, 0..0, |layer, _| Some((layer, 1))).unwrap();
    assert_eq!((search.cost(CORNER, CORNER), search.route(CORNER, CORNER)), (Ok(None), Ok(None)));
}

#[test]
fn too_many_layers_are_refused_before_the_rule_is_asked() {
    for (side, most) in [(5, 65_536), (1000, 100)] {
        let map = Grid::filled(Size::new(side, side), 0).unwrap();
        assert!(map.layers(&Piece::WAZIR, 0..most, |layer, _| Some((layer, 1))).is_ok());
        for last in [most, u64::MAX] {
            let refusal = map.layers(&Piece::WAZIR, 0..=last, |_, _| unreachable!()).err();
            assert_eq!(refusal, Some(Refused(format!("the search has over {most} layers, too many for this map"))));
        }
    }
}

#[test]
fn a_square_off_the_board_and_a_board_too_large_are_refused() {
    let (size, outside, king) = (Size::new(8, 8), Square::new(0, 8), &Piece::KING);
    let map = Grid::filled(size, 0).unwrap();
    let search = map.layers(king, 0..1, |layer, _| Some((layer, 1))).unwrap();
    for (start, goal) in [(CORNER, outside), (outside, CORNER)] {
        let refusal = Some(OffBoard(outside, size));
        assert_eq!(Board::open(size).fewest_paid(king, king, start, goal).err(), refusal);
        assert_eq!(Board::open(size).paid_route(king, king, start, goal).err(), refusal);
        assert_eq!(search.cost(start, goal).err(), refusal);
        assert_eq!(search.route(start, goal).err(), refusal);
    }
    let huge = Size::new(10_001, 10_000);
    assert_eq!(Board::open(huge).fewest_paid(king, king, CORNER, CORNER), Err(TooLarge(huge)));
    assert_eq!(Board::open(huge).paid_route(king, king, CORNER, CORNER), Err(TooLarge(huge)));
}
