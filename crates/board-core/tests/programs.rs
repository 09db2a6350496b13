//! What a whole program prints, however it ends. The test starts itself again, as each of the programs below.

use board_core::{print, println, *};
use itertools::Itertools;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{exit, Child, Command, Stdio};
use std::{env, fs, thread};

struct Program {
    name: &'static str,
    main: fn() -> ExitCode,
    /// What it prints for the input `7`.
    output: &'static str,
    status: i32,
}

const PROGRAMS: [Program; 9] = [
    Program { name: "mixed", main: || run(mixed), output: "a\nb7\n\nc\n", status: 0 },
    Program { name: "on a big stack", main: on_a_big_stack, output: "a\nb7\n\nc\n", status: 0 },
    Program { name: "around a run", main: around_a_run, output: "before\na\nb7\n\nc\nafter", status: 0 },
    Program { name: "from a thread", main: || run(from_a_thread), output: "a\nb\nc\n", status: 0 },
    Program { name: "exits", main: || run(exits), output: "YES\n", status: 3 },
    Program { name: "exits from a thread", main: || run(exits_from_a_thread), output: "a\nb\n", status: 0 },
    Program { name: "panics", main: || run(panics), output: "a\nb\n", status: 101 },
    Program { name: "fails", main: || run(fails), output: "a\n", status: 1 },
    Program { name: "reads as it prints", main: || run(reads_as_it_prints), output: "a b\n7\n", status: 0 },
];

fn mixed(input: &mut Scanner, output: &mut Writer) -> Outcome {
    writeln!(output, "a")?;
    print!("b");
    let number: u8 = input.read()?;
    println!("{number}");
    println!();
    output.line("c")
}

fn on_a_big_stack() -> ExitCode {
    thread::Builder::new().stack_size(64 << 20).spawn(|| run(mixed)).unwrap().join().unwrap()
}

fn around_a_run() -> ExitCode {
    println!("before");
    let status = run(mixed);
    print!("after");
    status
}

fn from_a_thread(_: &mut Scanner, output: &mut Writer) -> Outcome {
    output.line("a")?;
    thread::spawn(|| println!("b")).join().unwrap();
    output.line("c")
}

fn exits(_: &mut Scanner, output: &mut Writer) -> Outcome {
    output.line("YES")?;
    exit(3)
}

fn exits_from_a_thread(_: &mut Scanner, output: &mut Writer) -> Outcome {
    output.line("a")?;
    let solver = thread::spawn(|| {
        println!("b");
        exit(0)
    });
    solver.join().unwrap()
}

fn panics(_: &mut Scanner, output: &mut Writer) -> Outcome {
    output.line("a")?;
    println!("b");
    panic!("as planned")
}

fn fails(_: &mut Scanner, _: &mut Writer) -> Outcome {
    println!("a");
    // It is the solution's own error, and no sign that the output was closed.
    Err(io::Error::from(io::ErrorKind::BrokenPipe).into())
}

fn reads_as_it_prints(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let numbers = (0..1).map(|_| {
        println!("b");
        input.read::<u8>().unwrap()
    });
    Ok(writeln!(output, "a {}", numbers.format(" "))?)
}

fn endless(_: &mut Scanner, _: &mut Writer) -> Outcome {
    loop {
        println!("y");
    }
}

fn start(name: &str) -> Child {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env("BOARD_CORE_PROGRAM", name).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

fn output_and_status(name: &str) -> (String, Option<i32>) {
    let mut program = start(name);
    // A program that reads nothing may have ended already.
    let _ = program.stdin.take().unwrap().write_all(b"7\n");
    let ended = program.wait_with_output().unwrap();
    (String::from_utf8(ended.stdout).unwrap(), ended.status.code())
}

fn a_question_arrives_before_its_reply() {
    let mut program = start("mixed");
    let mut lines = BufReader::new(program.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "a");
    program.stdin.take().unwrap().write_all(b"7\n").unwrap();
    assert_eq!(lines.next().unwrap().unwrap(), "b7");
    assert!(program.wait().unwrap().success());
}

fn println_goes_to_a_named_file() {
    assert_eq!(output_and_status("named file"), (String::new(), Some(0)));
    assert_eq!(fs::read_to_string(concat!(env!("CARGO_TARGET_TMPDIR"), "/mixed.out")).unwrap(), "a\nb7\n\nc\n");
}

fn println_ends_quietly_when_its_reader_has_gone() {
    let mut program = start("endless");
    drop(program.stdout.take());
    assert!(program.wait().unwrap().success());
}

fn main() -> ExitCode {
    match env::var("BOARD_CORE_PROGRAM").as_deref() {
        Ok("named file") => return run_with_files("-", "mixed.out", mixed),
        Ok("endless") => return run(endless),
        Ok(name) => return (PROGRAMS.iter().find(|program| program.name == name).unwrap().main)(),
        Err(_) => {}
    }
    for Program { name, output, status, .. } in PROGRAMS {
        assert_eq!(output_and_status(name), (output.to_owned(), Some(status)), "{name}");
    }
    a_question_arrives_before_its_reply();
    println_goes_to_a_named_file();
    println_ends_quietly_when_its_reader_has_gone();
    ExitCode::SUCCESS
}
