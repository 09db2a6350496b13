//! The commands, run through this crate's door.

mod new;
mod released;
mod test;

struct Door;

impl board_sandbox::Door for Door {
    type Commands = cargo_board::Board;
    const BINARY: &str = env!("CARGO_BIN_EXE_cargo-board");
}

type Sandbox = board_sandbox::Sandbox<Door>;
