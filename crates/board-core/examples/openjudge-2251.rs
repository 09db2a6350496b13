//! Dungeon Master (POJ and OpenJudge 2251): the fewest steps from S to E through a maze with floors.
//!
//! Each maze is `L R C`, then L floors of R rows of C cells, where `#` is rock. The input ends with `0 0 0`.

use board_core::{println, *};

fn main() -> ExitCode {
    run(|input, _| loop {
        let (count, size) = input.read()?;
        if count == 0 {
            return Ok(());
        }
        let maze = input.floors(count, size, ".#SE")?;
        let [start, exit] = maze.marks(b"SE")?;
        match maze.search(b'#', start, exit)? {
            Some(minutes) => println!("Escaped in {minutes} minute(s)."),
            None => println!("Trapped!"),
        }
    })
}
