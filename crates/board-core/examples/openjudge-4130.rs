//! Saving Tang Monk (OpenJudge 4130): the least time to collect the keys in order and reach the monk, or `impossible`.
//!
//! Each case is `N M`, then N rows of N cells: `K` is the start, `T` the monk, `#` deadly, `S` a snake, and `1` to `9`
//! the keys, of which M are needed. `0 0` ends the input. A step takes a minute, and a living snake one more.
//!
//! A layer is the keys held and the set of dead snakes. Each snake gets a letter, so that the rule can tell them apart.
//! Each also doubles the layers, so the largest map, of side 100 with 9 keys, may have up to 9 snakes.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| loop {
        let (side, keys) = (input.read()?, input.number("the number of keys", 0..=9)?);
        if side == 0 {
            return Ok(());
        }
        let mut map = input.map(Size::new(side, side), ".#KTS1-9")?;
        let [start, goal] = map.marks(b"KT")?;
        let snakes: Vec<_> = map.find_all(b'S').collect();
        for (&snake, letter) in snakes.iter().zip(b'a'..=b'z') {
            map[snake] = letter;
        }

        let sets_of_snakes = 2u32.saturating_pow(snakes.len() as u32);
        let rescue = map.layers(&Piece::WAZIR, (0..=keys, 0..sets_of_snakes), |(held, dead), cell| match cell {
            b'#' => None,
            b'a'..=b'z' if dead & 1 << (cell - b'a') == 0 => Some(((held, dead | 1 << (cell - b'a')), 2)),
            _ if held < keys && cell == b'1' + held => Some(((held + 1, dead), 1)),
            _ => Some(((held, dead), 1)),
        })?;
        output.answer(rescue.ending_in(|(held, _)| held == keys).cost(start, goal)?, "impossible")?;
    })
}
