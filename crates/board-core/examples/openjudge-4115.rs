//! 鸣人和佐助 (OpenJudge 4115): the fewest steps when at most t guarded squares may be entered, or -1.
//!
//! The input is `m n t`, then m rows of n cells: `*` is free, `#` guarded, `@` the start and `+` the goal.
//! A layer is the number of guards beaten so far.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let (size, chakra): (Size, u32) = input.read()?;
        let map = input.map(size, "*#@+")?;
        let [start, goal] = map.marks(b"@+")?;
        // A straight route meets fewer guards than this.
        let chakra = chakra.min(size.width + size.height);
        let chase =
            map.layers(&Piece::WAZIR, 0..=chakra, |beaten, cell| Some((beaten + u32::from(cell == b'#'), 1)))?;
        output.answer(chase.cost(start, goal)?, -1)
    })
}
