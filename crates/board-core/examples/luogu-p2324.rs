//! 骑士精神 (SCOI 2005, Luogu P2324): the fewest knight's moves into the gap that sort the knights, or -1 past 15.
//!
//! The input is a count, then that many 5×5 maps: 0 is a white knight, 1 a black one and `*` the gap. In the goal the
//! rows are `11111`, `01111`, `00*11`, `00001` and `00000`. A state is the gap, and a bit for each black knight.

use board_core::*;

type State = (Square, u32);

const SIZE: Size = Size::new(5, 5);
const CENTRE: Square = Square::new(2, 2);
const SORTED: u32 = 0b00000_10000_11000_11110_11111;

fn bit(square: Square) -> u32 {
    1 << SIZE.index_of(square)
}

/// Each knight that is out of place must move, as must one in the centre. Every move changes the gap's colour.
fn at_least(&(gap, black): &State) -> u32 {
    let must_move = (((black ^ SORTED) | bit(CENTRE)) & !bit(gap)).count_ones();
    must_move + (must_move + gap.x + gap.y) % 2
}

fn main() -> ExitCode {
    run(|input, output| {
        for _ in 0..input.read::<u64>()? {
            let map = input.map(SIZE, "01*")?;
            let start = (map.find(b'*')?, map.find_all(b'1').map(bit).sum());
            let puzzle = Search::new(Hashed::new(), |(gap, black): State, next| {
                for to in Piece::KNIGHT.moves().iter().filter_map(|leap| SIZE.step(gap, leap.offset)) {
                    let is_black = black & bit(to) != 0;
                    next.step((to, if is_black { black - bit(to) + bit(gap) } else { black }));
                }
            });
            output.answer(puzzle.within(15).cost_guided([start], |state| state == (CENTRE, SORTED), at_least)?, -1)?;
        }
        Ok(())
    })
}
