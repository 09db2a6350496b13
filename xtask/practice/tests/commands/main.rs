//! The commands, run through this crate's door.

mod judge;
mod new;
mod portable;
mod show;
mod stress;

struct Door;

impl board_sandbox::Door for Door {
    type Commands = board_practice::Practice;
    const BINARY: &str = env!("CARGO_BIN_EXE_board-practice");
}

type Sandbox = board_sandbox::Sandbox<Door>;
