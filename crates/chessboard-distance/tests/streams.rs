//! What `board_core::run` does with streams that no case file can stand for. All problems share that code.
#![cfg(unix)]

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(input: impl Into<Stdio>, output: impl Into<Stdio>) -> Child {
    let mut program = Command::new(env!("CARGO_BIN_EXE_chessboard-distance"));
    program.stdin(input).stdout(output).stderr(Stdio::piped()).spawn().unwrap()
}

fn check(program: Child, status: i32, message: &str) {
    let ended = program.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &*String::from_utf8_lossy(&ended.stderr)), (Some(status), message));
}

#[test]
fn a_terminal_gets_each_answer_at_once_and_need_not_end_its_input() {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut keyboard = File::from(terminal.master);
    let mut program = start(terminal.slave, Stdio::piped());
    let mut answers = BufReader::new(program.stdout.take().unwrap()).lines();
    for (typed, answer) in [("2\na1 c3\n", "2 1 2 1"), ("f5 f8\n", "3 1 1 Inf")] {
        keyboard.write_all(typed.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    check(program, 0, "");
}

#[test]
fn an_endless_token_is_refused() {
    let expected = format!("the number of pairs (a whole number from 0 to {})", u64::MAX);
    let message = format!("error: line 1: expected {expected}, found \"{}\"...\n", "\\0".repeat(24));
    check(start(File::open("/dev/zero").unwrap(), Stdio::null()), 1, &message);
}

#[test]
fn output_closed_early_is_a_quiet_exit() {
    let mut program = start(Stdio::piped(), Stdio::piped());
    drop(program.stdout.take());
    let mut input = program.stdin.take().unwrap();
    input.write_all(b"99999999999\n").unwrap();
    while input.write_all(b"a1 c3\n").is_ok() {}
    check(program, 0, "");
}

#[test]
#[cfg(target_os = "linux")]
fn any_other_write_error_is_reported() {
    let mut program = start(Stdio::piped(), File::create("/dev/full").unwrap());
    program.stdin.take().unwrap().write_all(b"1 a1 c3").unwrap();
    check(program, 1, "error: cannot write the answers: No space left on device (os error 28)\n");
}
