//! Squares, sizes, floors and grids, against plain arithmetic on pairs.

use crate::oracle::{symmetric, within, Point};
use crate::point;
use board_core::{Board, BoardError, Grid, Offset, Scanner, Search, Size, Square};
use itertools::{iproduct, Itertools};
use std::panic::catch_unwind;

fn sorted_images(leap: Point) -> Vec<Point> {
    symmetric(&[leap], 1).into_iter().map(|(step, _)| step).sorted().dedup().collect()
}

#[test]
fn neighbours_are_the_open_images_from_any_square_even_a_blocked_one() {
    let mut random = fastrand::Rng::with_seed(4123);
    let leaps = [(0, 0), (0, 1), (1, 2), (-3, 3), (3, 2), (1, 4)].map(|leap| (leap, sorted_images(leap)));
    for (width, height) in [(1, 1), (9, 4), (3, 9), (5, 5), (8, 8), (6, 8), (9, 5), (7, 17), (17, 16)] {
        let is_open = Grid::from_fn(Size::new(width, height), |_| random.u8(..3) > 0).unwrap();
        let open = is_open.find_all(true).map(point).sorted().collect_vec();
        let board = Board::from_grid(&is_open, |is_open| is_open);
        for (from, (leap, images)) in iproduct!(Size::new(width + 1, height + 1).squares(), &leaps) {
            let landings = images.iter().map(|(dx, dy)| (point(from).0 + dx, point(from).1 + dy));
            let expected = landings.filter(|to| open.binary_search(to).is_ok()).collect_vec();
            let found = board.neighbours(from, Offset::new(leap.0, leap.1)).into_iter().map(point).collect_vec();
            assert_eq!(found, expected, "{width}x{height} {from} {leap:?}");
        }
    }
}

#[test]
fn sums_wrapped_steps_and_rays_agree_with_arithmetic() {
    let (size, is_inside) = (Size::new(4, 3), within(4, 3));
    for (from, dx, dy) in iproduct!(size.squares(), -9..=9, -4..=4) {
        let (offset, (x, y)) = (Offset::new(dx, dy), point(from));
        assert_eq!(size.contains(from + offset), is_inside((x + dx, y + dy)));
        assert_eq!(point(size.wrapping_step(from, offset)), ((x + dx + 40) % 4, (y + dy + 30) % 3));
        let line = (1..9).map(|steps| (x + steps * dx, y + steps * dy)).filter(|&to| is_inside(to) && to != (x, y));
        assert_eq!(size.ray(from, offset).map(point).collect_vec(), line.collect_vec());
    }
    // 2^63 is 2 modulo 3.
    assert_eq!(size.wrapping_step(Square::new(1, 0), Offset::new(i64::MAX, i64::MIN)), Square::new(0, 1));
}

#[test]
fn operators_and_turns_agree_with_arithmetic() {
    let (from, offset) = (Square::new(20, 30), Offset::new(2, -3));
    assert_eq!(from - offset, Square::new(18, 33));
    assert_eq!((offset * 3u32, offset * -1, -offset), (Offset::new(6, -9), Offset::new(-2, 3), Offset::new(-2, 3)));
    assert_eq!(offset + Offset::new(10, 1), Offset::new(12, -2));

    let mut at = from;
    at += offset * 2usize;
    at -= offset;
    assert_eq!(at, Square::new(22, 27));

    let [up, left, right, down] = Offset::SIDES;
    for (before, after) in [up, right, down, left].into_iter().circular_tuple_windows() {
        assert_eq!((before.turned_right(), after.turned_left()), (after, before));
    }
}

#[test]
fn a_long_offset_never_wraps_back_onto_the_board() {
    let (size, from) = (Size::new(8, 8), Square::new(5, 5));
    for (side, times) in iproduct!(Offset::SIDES, [1 << 31, (1 << 32) - 3, 1 << 32, 1 << 40, i64::MAX]) {
        assert!(!size.contains(from + side * times) && !size.contains(from - side * times), "{side:?} {times}");
    }
    let far = Square::new(u32::MAX - 1, 0);
    assert_eq!((from + (far - from), far - (far - from)), (far, from));

    let long = Offset::new(1 << 62, 0);
    for overflow in [catch_unwind(|| long * 4), catch_unwind(|| long + long)] {
        assert_eq!(overflow.unwrap_err().downcast_ref::<String>().unwrap(), "an offset should fit in 64 bits");
    }
}

#[test]
fn squares_have_their_indices_and_neighbours_in_reading_order() {
    let size = Size::new(4, 3);
    for (index, at) in size.squares().enumerate() {
        assert_eq!((size.index_of(at), size.square_at(index)), (index, at));
        let touching = size.squares().filter(|to| to.x.abs_diff(at.x).max(to.y.abs_diff(at.y)) == 1);
        assert_eq!(size.around(at).collect_vec(), touching.collect_vec());
    }
    assert_eq!(Size::new(6, 6).squares().filter(|&at| Size::new(5, 4).is_on_edge(at)).count(), 14);
    assert_eq!(size.squares().last(), Some(size.last_square()));
    assert!(size.squares().tuple_windows().all(|(earlier, later)| earlier < later));
}

#[test]
fn floors_join_the_places_that_differ_by_one() {
    for (count, floor) in [(1, Size::new(2, 2)), (3, Size::new(3, 1)), (3, Size::new(2, 3))] {
        let places = iproduct!(0..count, floor.squares()).collect_vec();
        let letters = (b'a'..).take(places.len()).collect_vec();
        let floors = Scanner::new(&letters.chunks(floor.width as usize).collect_vec().join(&b'\n')[..])
            .floors(count, floor, "a-z")
            .unwrap();
        for (&(level, at), &letter) in places.iter().zip(&letters) {
            assert_eq!((floors[(level, at)], floors.marks(&[letter]).unwrap()), (letter, [(level, at)]));
            assert_eq!(floors.find_all(letter).collect_vec(), [(level, at)]);
            let gap = |(other, to): (u32, Square)| other.abs_diff(level) + to.x.abs_diff(at.x) + to.y.abs_diff(at.y);
            let touching = places.iter().copied().filter(|&place| gap(place) == 1);
            assert_eq!(floors.beside((level, at)).collect_vec(), touching.collect_vec());
        }
    }
}

#[test]
fn a_search_of_floors_never_crosses_from_one_floors_edge_to_the_next() {
    let mut random = fastrand::Rng::with_seed(2251);
    for (count, size) in iproduct!([1, 2, 5], [Size::new(1, 1), Size::new(9, 1), Size::new(2, 7), Size::new(6, 21)]) {
        let mut row = || (0..size.width).map(|_| if random.u8(..3) == 0 { '#' } else { '.' }).collect::<String>();
        let text = (0..count * size.height).map(|_| row()).join("\n");
        let floors = Scanner::new(text.as_bytes()).floors(count, size, ".#").unwrap();
        let mut walk = Search::new((0..count, size), |at, next| {
            next.steps(floors.beside(at).filter(|&to| floors[to] == b'.'));
        });
        for start in floors.find_all(b'.').take(2) {
            let fewest = walk.costs([start]).unwrap();
            for goal in iproduct!(0..count, size.squares()).step_by(5) {
                assert_eq!(floors.search(b'#', start, goal).unwrap(), fewest.get(goal));
            }
        }
    }
}

#[test]
fn grids_are_built_from_even_rows_and_framed() {
    let mut grid = Grid::from_rows(["abc", "def"].map(str::bytes)).unwrap();
    for (_, cell) in grid.iter_mut().filter(|(at, _)| at.x == 2) {
        cell.make_ascii_uppercase();
    }
    assert_eq!(grid.bordered(b'#').unwrap().text(), "#####\n#abC#\n#deF#\n#####\n");
    for rows in [["ab", "cd", "e"], ["ab", "cd", "efg"], ["", "", "a"]] {
        assert_eq!(
            Grid::from_rows(rows.map(str::bytes)),
            Err(BoardError::Refused("row 2 is not as long as row 0".into()))
        );
    }
}
