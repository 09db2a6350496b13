use crate::oracle::{self, Point};
use crate::puzzle::puzzles;
use crate::{point, seeded};
use board_core::{Grid, Regions, Size, Square};
use itertools::Itertools;
use proptest::prelude::*;
use std::collections::BTreeMap;
use std::iter::once;

/// Compares `regions` with one obvious search for each, in which every step can also be taken backwards.
fn check(regions: &Regions, size: Size, inside: &[Point], steps_from: impl Fn(Point) -> Vec<Point>) {
    let steps = inside.iter().flat_map(|&from| steps_from(from).into_iter().map(move |to| (from, to)));
    let joined = steps.flat_map(|(from, to)| [(from, to), (to, from)]).into_group_map();
    let (mut labels, mut sizes) = (BTreeMap::new(), Vec::new());
    for &first in inside {
        if !labels.contains_key(&first) {
            let region = oracle::breadth_first(once(first), |at| joined.get(&at).cloned().unwrap_or_default());
            labels.extend(region.keys().map(|&at| (at, sizes.len())));
            sizes.push(region.len() as u32);
        }
    }
    assert_eq!((regions.count(), regions.sizes()), (sizes.len(), &sizes[..]));
    for square in Size::new(size.width + 1, size.height + 1).squares() {
        assert_eq!(regions.label(square), labels.get(&point(square)).copied(), "{square:?}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_board_has_the_regions_of_the_obvious_search(puzzle in puzzles()) {
        let open = puzzle.size.squares().map(point).filter(|&at| puzzle.is_open(at)).collect_vec();
        check(&puzzle.board().regions(&puzzle.piece()).unwrap(), puzzle.size, &open, |at| puzzle.moves_from(at));
    }

    #[test]
    fn a_grid_has_the_regions_of_the_obvious_search(puzzle in puzzles()) {
        let (size, piece) = (puzzle.size, puzzle.piece());
        let grid = Grid::from_fn(size, |at| puzzle.is_open(point(at))).unwrap();
        let value = |(x, y): Point| grid.get(Square::new(x.try_into().ok()?, y.try_into().ok()?));
        let steps = piece.moves().iter().map(|way| ((way.offset.dx, way.offset.dy), 1)).collect_vec();
        let equal_neighbours = |from: Point| oracle::moves_from(from, &steps, &|to| value(to) == value(from));
        check(&Regions::of_equal(&grid, &piece), size, &size.squares().map(point).collect_vec(), equal_neighbours);
    }
}
