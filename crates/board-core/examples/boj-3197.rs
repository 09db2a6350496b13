//! 백조의 호수 (Baekjoon 3197): the days until two swans can meet, when the ice beside water melts each day.
//!
//! The input is `r c`, then r rows of c cells: `.` is water, `X` ice and `L` a swan.
//! A square thaws on the day that is its distance from water, and a route opens when its last square does.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let size = input.read()?;
        let map = input.map(size, ".XL")?;
        let [first, second] = map.find_all(b'L').collect::<Vec<_>>()[..] else {
            return Err(input.error("expected two swans L").into());
        };
        let water = map.find_all(b'.').chain([first, second]);
        let thaw = Board::open(size).distances(&Piece::WAZIR, water)?;
        let mut swim = Search::new(size, |at, next| {
            for to in size.beside(at) {
                if let Some(day) = thaw.get(to) {
                    next.pay(to, Largest(day));
                }
            }
        });
        output.answer(swim.cost([first], |at| at == second)?, -1)
    })
}
