//! How much memory a question takes. It is apart from the other tests, whose allocations would be counted too.

use board_core::{Board, Piece, Search, Size, Square};
use itertools::iproduct;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const CORNER: Square = Square::new(0, 0);

fn peak_bytes<T>(question: impl FnOnce() -> T) -> usize {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    question();
    HEAP.peak_usage() - before
}

#[test]
fn memory_follows_the_question() {
    a_table_takes_five_or_six_bytes_a_square_of_any_shape();
    so_does_one_whose_frontier_covers_the_board();
    a_searcher_answers_a_short_question_in_the_memory_that_it_has();
    dijkstra_follows_the_states_and_not_the_steps();
}

fn a_table_takes_five_or_six_bytes_a_square_of_any_shape() {
    const AREA: u32 = 360_000;
    let sizes = [1, 2, 3, 5, 9, 600].into_iter().flat_map(|side| [(side, AREA / side), (AREA / side, side)]);
    let pieces = [Piece::KING, Piece::ROOK, Piece::leaper(4, 11), Piece::leaper(1, 599), Piece::leaper(0, 39_999)];
    for ((width, height), piece) in iproduct!(sizes, pieces) {
        let board = Board::open(Size::new(width, height));
        let bytes = peak_bytes(|| board.distances(&piece, CORNER).unwrap()) as f64 / f64::from(AREA);
        // Boards this small have the most padding and frontier for their area.
        assert!(bytes < 6.5, "{bytes} bytes a square on {width}x{height} for {piece:?}");
    }
}

fn so_does_one_whose_frontier_covers_the_board() {
    let board = Board::open(Size::new(1200, 1200));
    let in_every_tile: Vec<Square> = board.size().squares().filter(|at| at.x % 8 == 3 && at.y % 8 == 3).collect();
    let scatterer = Piece::KNIGHT.union(&Piece::leaper(13, 40)).union(&Piece::leaper(170, 391));
    for (piece, starts) in [(Piece::WAZIR, in_every_tile), (scatterer, vec![Square::new(600, 600)])] {
        let bytes = peak_bytes(|| board.distances(&piece, &starts).unwrap()) as f64 / board.size().area() as f64;
        assert!(bytes < 6.0, "{bytes} bytes a square for {piece:?}");
    }
}

fn a_searcher_answers_a_short_question_in_the_memory_that_it_has() {
    let board = Board::open(Size::new(2000, 2000));
    let mut knight = board.searcher(&Piece::KNIGHT).unwrap();
    knight.route(CORNER, Square::new(3, 6)).unwrap();
    let bytes = peak_bytes(|| knight.route(Square::new(900, 900), Square::new(903, 906)).unwrap());
    assert!(bytes < 10_000, "{bytes} bytes");
}

fn dijkstra_follows_the_states_and_not_the_steps() {
    const STATES: u64 = 500;
    // Each state in turn lowers the cost of every later one. A step to the next costs 1.
    let mut search = Search::new(0..STATES, |from, next| {
        for to in from + 1..STATES {
            next.pay(to, (to - from).pow(2));
        }
    });
    let is_last = |state| state == STATES - 1;
    let peaks = [
        peak_bytes(|| assert_eq!(search.route([0], is_last), Ok(Some((STATES - 1, (0..STATES).collect()))))),
        peak_bytes(|| assert_eq!(search.count([0], is_last), Ok(Some((STATES - 1, 1))))),
    ];
    assert!(peaks.iter().all(|&bytes| bytes < 300 * STATES as usize), "{peaks:?} bytes");
}
