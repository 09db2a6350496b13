//! 아기 상어 (Baekjoon 16236): the steps until a shark has eaten all that it can.
//!
//! The input is `n`, then n rows of n numbers: 9 is the shark, 1 to 6 the size of a fish, and 0 water. The shark starts
//! at size 2 and passes fish up to its size. It eats the nearest smaller one, the first in reading order among equals,
//! and grows each time that it has eaten as many as its size.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let side = input.read()?;
        let mut sea = input.numbers(Size::new(side, side))?;
        let mut shark = sea.find(9)?;
        let (mut bulk, mut eaten, mut time) = (2, 0, 0);
        loop {
            sea[shark] = 0;
            let is_prey = |at| (1..bulk).contains(&sea[at]);
            let Some((prey, steps)) = sea.board(|fish| fish <= bulk).nearest(&Piece::WAZIR, shark, is_prey)? else {
                return output.line(time);
            };
            shark = prey;
            time += steps;
            eaten += 1;
            if eaten == bulk {
                (bulk, eaten) = (bulk + 1, 0);
            }
        }
    })
}
