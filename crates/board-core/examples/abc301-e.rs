//! Pac-Takahashi (AtCoder ABC 301 E): the most sweets on a walk of at most t steps from S to G, or -1.
//!
//! The input is `h w t`, then h rows of w cells: `#` is a wall and `o` one of up to 18 sweets.
//! A state is the set of sweets eaten and the last stop. The set only grows, so every step goes forward.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let (size, limit) = input.read()?;
        let map = input.map(size, ".#SGo")?;
        let mut stops: Vec<_> = map.find_all(b'o').collect();
        let sweets = stops.len();
        let (start, goal) = (sweets, sweets + 1);
        stops.extend(map.marks(b"SG")?);
        let between = map.without(b"#")?.distances_among(&Piece::WAZIR, &stops)?;

        let sets = 2usize.saturating_pow(sweets as u32);
        let tours = forward::costs((0..sets, 0..goal), [(0, start)], |(eaten, at), next| {
            for to in forward::members(sets - 1 - eaten) {
                if let Some(steps) = between[at][to] {
                    next.pay((eaten | 1 << to, to), steps);
                }
            }
        })?;
        let is_in_time = |at: usize, time| between[at][goal].is_some_and(|rest| time + u64::from(rest) <= limit);
        let in_time = tours.iter().filter(|&((_, at), time)| is_in_time(at, time));
        output.answer(in_time.map(|((eaten, _), _)| eaten.count_ones()).max(), -1)
    })
}
