//! What solutions do, done as C.

use super::Workshop;
use board_sandbox::Said;

use itertools::Itertools;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const READ_N: &str = "let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();";

#[test]
#[ignore = "it translates much of the standard library"]
fn ordinary_rust_works() {
    let Some(workshop) = Workshop::new() else { return };
    let mut rng = fastrand::Rng::with_seed(1);
    let numbers = (0..300).map(|_| rng.u32(1..)).join(" ");
    let (sound, exits, fails) = (format!("5\n{numbers}"), format!("5\n0 {numbers}"), "5\nx");
    workshop.problem("ordinary", include_str!("programs/ordinary.rs"), &[&sound, &exits, fails]);
    let bundled = workshop.bundle("ordinary");
    bundled.agrees_on_every_compiler(&sound);
    assert!(bundled.code().contains("-gon") && !bundled.code().contains("nothing calls"));
}

#[test]
#[ignore = "builds a program as Rust and as C"]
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
#[ignore = "builds a program as Rust and as C"]
fn a_panic_keeps_the_output_so_far_and_has_rusts_status() {
    let Some(workshop) = Workshop::new() else { return };
    let solution = format!("fn main() {{ {READ_N} println!(\"before\"); print!(\"{{}}\", [1, 2][n as usize]) }}");
    workshop.problem("panics", &solution, &["1"]);
    workshop.sandbox.write("input", "2");
    let mut program = workshop.bundle("panics").build("cc");
    let ended = program.stdin(std::fs::File::open(workshop.sandbox.path("input")).unwrap()).output().unwrap();
    assert_eq!((ended.status.code(), &ended.stdout[..]), (Some(101), &b"before\n"[..]));
}

#[test]
#[ignore = "builds a program as Rust and as C"]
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
    let mut program = workshop.bundle("sum").build("cc");
    workshop.sandbox.write("sum.in", "20 22");
    Said::by(program.current_dir(workshop.sandbox.path(""))).passes();
    assert_eq!(workshop.sandbox.read("sum.out"), "42 entity not found");
}

#[test]
#[ignore = "builds a program as Rust and as C"]
fn an_interactive_judge_gets_each_answer_at_once() {
    let Some(workshop) = Workshop::new() else { return };
    let solution = "fn main() { for line in std::io::stdin().lines() { println!(\"{}!\", line.unwrap()) } }";
    workshop.problem("echo", solution, &["a\nb"]);
    let mut echo = workshop.bundle("echo").build("cc").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut questions, answers) = (echo.stdin.take().unwrap(), BufReader::new(echo.stdout.take().unwrap()));
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || answers.lines().try_for_each(|line| sender.send(line.unwrap())));
    for word in ["one", "two"] {
        writeln!(questions, "{word}").unwrap();
        assert_eq!(receiver.recv_timeout(std::time::Duration::from_secs(60)), Ok(format!("{word}!")));
    }
    drop(questions);
    assert!(echo.wait().unwrap().success());
}

/// Runs a problem whose limit is 64 MB with that much address space, all of which the stack may take.
#[cfg(target_os = "linux")]
fn run_within_64_megabytes(name: &str, solution: &str, input: &str) -> Option<String> {
    let workshop = Workshop::new()?;
    workshop.problem_with(name, "[package.metadata.limits]\nmegabytes = 64", solution, &[input]);
    workshop.bundle(name).build("cc -O2");
    let line = format!("ulimit -s 65536 && ulimit -v 65536 && ./bundle < tests/{name}/0.in");
    Some(Said::by(Command::new("sh").args(["-c", &line]).current_dir(workshop.sandbox.path(""))).passes().stdout)
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "builds a program as Rust and as C"]
fn most_of_the_address_space_can_be_used_and_used_again() {
    let solution = format!(
        "fn main() {{ {READ_N}
            for round in 0..3 {{
                let halves = [0, 1].map(|_| std::hint::black_box(vec![1_u8; (n + round * 5000) as usize]));
                print!(\"{{}} \", halves.iter().flatten().count());
            }}
        }}"
    );
    let Some(output) = run_within_64_megabytes("hungry", &solution, "25000000") else { return };
    assert_eq!(output, "50000000 50010000 50020000 ");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "builds a program as Rust and as C"]
fn a_flood_fill_recurses_within_the_limit() {
    let solution = format!(
        "fn fill(seen: &mut Vec<Vec<bool>>, y: u32, x: u32) -> u32 {{
            let Some(cell @ false) = seen.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) else {{ return 0 }};
            *cell = true;
            let around = [(y, x + 1), (y, x.wrapping_sub(1)), (y + 1, x), (y.wrapping_sub(1), x)];
            1 + std::hint::black_box(&around).iter().map(|&(y, x)| fill(seen, y, x)).sum::<u32>()
        }}
        fn main() {{ {READ_N} print!(\"{{}}\", fill(&mut vec![vec![false; n as usize]; n as usize], 0, 0)) }}"
    );
    let Some(output) = run_within_64_megabytes("flood", &solution, "500") else { return };
    assert_eq!(output, "250000");
}
