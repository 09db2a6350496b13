//! The commands, run through this crate's door.

mod bundle;

struct Door;

impl board_sandbox::Door for Door {
    type Commands = board_bundle::Bundling;
    const BINARY: &str = env!("CARGO_BIN_EXE_board-bundle");
}

type Sandbox = board_sandbox::Sandbox<Door>;
