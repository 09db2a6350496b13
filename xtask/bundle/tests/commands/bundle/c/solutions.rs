//! What solutions do, done as C.

use super::{run, Workshop};
use itertools::Itertools;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use test_support::Outcome;

#[test]
fn ordinary_rust_works() {
    let Some(workshop) = Workshop::new() else { return };
    let mut rng = fastrand::Rng::with_seed(1);
    let numbers = (0..300).map(|_| rng.u32(1..)).join(" ");
    let (sound, exits, fails) = (format!("5\n{numbers}"), format!("5\n0 {numbers}"), "5\nx");
    workshop.problem("ordinary", include_str!("programs/ordinary.rs"), &[&sound, &exits, fails]);
    let bundled = workshop.bundle("ordinary");
    bundled.agrees_on_every_compiler(&[&sound]);
    assert!(bundled.code().contains("-gon") && !bundled.code().contains("nothing calls"));
}

#[test]
fn a_method_is_kept_unless_nothing_can_call_it() {
    let Some(workshop) = Workshop::new() else { return };
    workshop.problem("methods", include_str!("programs/methods.rs"), &[""]);
    let bundled = workshop.bundle("methods");
    let printed = run(&bundled.build("cc"), "").stdout;
    assert_eq!(printed, "180 27 63 90 57 10 20 33 450 25 95 150 85 6 18 35 42\n");
    assert!(!bundled.code().contains("nothing calls"));
}

#[test]
fn an_errors_debug_is_kept_only_if_it_may_be_shown() {
    let Some(workshop) = Workshop::new() else { return };
    let solution = r#"
        use std::{error::Error, fmt, hint::black_box};
        #[derive(Debug)] struct Stalemate;
        impl fmt::Display for Stalemate { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { f.write_str("stuck") } }
        impl Error for Stalemate {}
        fn main() {
            let (error, number): (Box<dyn Error>, &dyn fmt::Display) = black_box((Box::new(Stalemate), &1));
            print!("{number} {error}");
        }"#;
    workshop.problem("errors", solution, &[""]);
    assert!(!workshop.bundle("errors").code().contains("Stalemate"));
    // The code that passes this on to the error is the same as that which passes on `number`.
    workshop.problem("errors", &solution.replace("{error}", "{error:?}"), &[""]);
    assert!(workshop.bundle("errors").code().contains("Stalemate"));
}

#[test]
fn named_files_work() {
    let Some(workshop) = Workshop::new() else { return };
    let manifest = "[package.metadata.judge]\ninput-file = 'sum.in'\noutput-file = 'sum.out'";
    let solution = r#"
        use std::{fs, io::Write};
        fn main() {
            let sum: u64 = fs::read_to_string("sum.in").unwrap().split(' ').map(|it| it.parse::<u64>().unwrap()).sum();
            let missing = fs::File::open("missing.in").unwrap_err().kind();
            write!(fs::File::create("sum.out").unwrap(), "{sum} {missing}").unwrap();
        }"#;
    workshop.problem_with("sum", manifest, solution, &["3 4"]);
    let mut program = Command::new(workshop.bundle("sum").build("cc"));
    workshop.sandbox.write("sum.in", "20 22");
    Outcome::of(program.current_dir(workshop.sandbox.path(""))).passes();
    assert_eq!(workshop.sandbox.read("sum.out"), "42 entity not found");
}

#[test]
fn an_interactive_judge_gets_each_answer_at_once_and_a_panic_loses_none() {
    let Some(workshop) = Workshop::new() else { return };
    let solution = r#"
        fn main() {
            for line in std::io::stdin().lines() {
                let line = line.unwrap();
                println!("{line}!");
                assert!(line != "panic");
            }
        }"#;
    workshop.problem("echo", solution, &["a\nb"]);
    assert_eq!(converse(&workshop.bundle("echo").build("cc"), "panic"), Some(101));
}

#[test]
fn the_librarys_buffer_is_sent_before_a_read_an_exit_and_a_panic() {
    let Some(workshop) = Workshop::new() else { return };
    let solution = r#"
        use board_core::{println, *};
        fn main() -> std::process::ExitCode {
            run(|input, _| loop {
                let word: String = input.read()?;
                println!("{word}!");
                assert!(word != "panic");
                if word == "exit" {
                    std::process::exit(0);
                }
            })
        }"#;
    workshop.problem_with("buffered", "[dependencies]\nboard-core.workspace = true", solution, &["a exit"]);
    let program = workshop.bundle("buffered").build("cc");
    assert_eq!(converse(&program, "exit"), Some(0));
    assert_eq!(converse(&program, "panic"), Some(101));
}

/// Sends a few words, each only once the one before it has come back. Returns the status.
fn converse(program: &Path, last_word: &str) -> Option<i32> {
    let mut echo =
        Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut questions, answers) = (echo.stdin.take().unwrap(), BufReader::new(echo.stdout.take().unwrap()));
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || answers.lines().try_for_each(|line| sender.send(line.unwrap())));
    for word in ["one", "two", last_word] {
        writeln!(questions, "{word}").unwrap();
        assert_eq!(receiver.recv_timeout(std::time::Duration::from_secs(60)), Ok(format!("{word}!")));
    }
    echo.wait().unwrap().code()
}
