//! 骑士精神 (SCOI 2005, Luogu P2324): the fewest knight's moves into the gap that sort the knights, or -1 past 15.
//!
//! The input is a count, then that many 5×5 maps: 0 is a white knight, 1 a black one and `*` the gap. In the goal the
//! rows are `11111`, `01111`, `00*11`, `00001` and `00000`. A state is the gap, and a bit for each black knight.

use board_core::{answer_or, Hashed, Outcome, Piece, Scanner, Search, Size, Square, Writer};

const SIZE: Size = Size::new(5, 5);

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let bit = |square| 1u32 << SIZE.index_of(square);
    let (centre, sorted) = (Square::new(2, 2), 0b00000_10000_11000_11110_11111);
    // Each knight that is out of place must move, as must one in the centre. Every move changes the gap's colour.
    let at_least = |&(gap, black): &(Square, u32)| {
        let must_move = (((black ^ sorted) | bit(centre)) & !bit(gap)).count_ones();
        must_move + (must_move + gap.x + gap.y) % 2
    };

    for _ in 0..input.any_number::<u64>("the number of maps")? {
        let map = input.map(SIZE, "01*")?;
        let start = (map.only("the gap *", b'*')?, map.find_all(b'1').map(bit).sum());
        let puzzle = Search::new(Hashed::new(), |(gap, black): (Square, u32), next| {
            for to in Piece::KNIGHT.moves().iter().filter_map(|leap| SIZE.step(gap, leap.offset)) {
                next.step((to, if black & bit(to) == 0 { black } else { black - bit(to) + bit(gap) }));
            }
        });
        let moves = puzzle.within(15).cost_guided([start], |state| state == (centre, sorted), at_least)?;
        writeln!(output, "{}", answer_or(moves, -1))?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
