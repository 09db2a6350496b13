//! A problem's own generator, whose inputs shrink. The wrong programs are our own with a published mistake added.

use super::{reproduce, saved_input};
use test_support::{interrupt, repository, target_folder, Outcome, Sandbox};

fn ours(name: &str) -> String {
    format!("'{}'", target_folder().join("release").join(name).display())
}

/// The shrunk input, from the file that was saved, and all that was said.
fn find(name: &str, wrong: &str) -> (String, Outcome) {
    let outcome =
        Sandbox::repository().run(&["stress", name, "--against", wrong]).fails().says("the programs disagree");
    (saved_input(repository(), &outcome), outcome)
}

#[test]
fn silence_when_start_is_goal_shrinks_to_one_square() {
    let (input, _) = find("knight-moves", &format!("{} | sed '/^0$/d'", ours("knight-moves")));
    assert_eq!(input, "1\n0 0\n0 0\n");
}

#[test]
fn a_missing_blank_before_inf_shrinks_to_one_pair_and_its_command_reproduces_it() {
    let (input, outcome) = find("chessboard-distance", &format!("{} | sed 's/ Inf/Inf/'", ours("chessboard-distance")));
    assert!(["1\na1 a2\n", "1\na1 b1\n", "1\na2 a1\n", "1\nb1 a1\n"].contains(&input.as_str()), "{input}");
    let again = reproduce(&Sandbox::repository(), &outcome.says("1 1 1Inf"));
    again.fails().says("Case 1 of 1 fails").says(input.lines().last().unwrap());
}

#[test]
fn a_forgotten_corner_rule_is_caught_on_the_smallest_board_that_uses_the_formula() {
    let is_diagonal = "[ $1 -ge 5 ] && [ $((($2 - $4) * ($2 - $4) * ($3 - $5) * ($3 - $5))) = 1 ]";
    let wrong = format!("set -- $(cat); if {is_diagonal}; then echo 2; else echo $* | {}; fi", ours("knight-moves"));
    let (input, outcome) = find("knight-moves", &wrong);
    assert!(input.starts_with("5\n"), "{input}");
    outcome.says("expected \"4\"").says("found    \"2\"");
}

#[test]
fn every_generator_makes_input_that_its_problem_accepts() {
    for name in ["min-steps", "knight-moves", "chessboard-distance"] {
        let strict = format!("{} 2>&1", ours(name));
        Sandbox::repository()
            .run(&["stress", name, "--against", &strict, "--cases", "50", "--seed", "7"])
            .passes()
            .says("50 cases");
    }
}

#[test]
fn a_crash_is_a_disagreement_and_a_missing_generator_is_explained() {
    let (input, outcome) = find("min-steps", "exit 3");
    assert_eq!(input, "1 1\n1 1\n");
    outcome.says("gets RE");
    Sandbox::repository().run(&["stress", "poj-1915", "--against", "true"]).fails().says("poj-1915-generator.rs");
}

#[test]
fn a_reference_alone_puts_our_solution_under_test_on_inputs_that_shrink() {
    let reference = format!("{} | sed 's/^0$/none/'", ours("knight-moves"));
    let outcome = Sandbox::repository().run(&["stress", "knight-moves", "--reference", &reference]).fails();
    outcome.says("Shrunk, the input is\n    1\n    0 0\n    0 0\nThe reference prints").says("knight-moves gets WA");
    Sandbox::repository()
        .run(&["stress", "knight-moves", "--reference", &ours("knight-moves"), "--cases", "5"])
        .passes();
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_failure() {
    let notes = Sandbox::empty();
    let (first, cue) = (notes.path("first").display().to_string(), notes.path("cue"));
    // It crashes on the first input, however often it gets it, and waits on any other.
    let wrong = format!(
        "input=$(cat); [ -e {first} ] || echo \"$input\" >{first}; [ \"$input\" = \"$(cat {first})\" ] && exit 3; \
         echo now >{}; sleep 600",
        cue.display()
    );
    let arguments = ["stress", "knight-moves", "--against", &wrong, "--time-limit", "20", "--seed", "2"];
    let outcome = interrupt(&mut Sandbox::repository().binary(&arguments), &cue);
    let outcome = outcome.says("so far").says("gets RE");
    assert_eq!(saved_input(repository(), &outcome), notes.read("first"));
}

#[test]
fn long_cases_before_the_failing_one_are_cut_even_if_the_generator_retries() {
    let sandbox = Sandbox::workspace();
    let files = r#"//- src/main.rs
        fn main() {}
        //- examples/rows-generator.rs
        fn main() -> std::process::ExitCode {
            board_core::generator::run(|pick, output| {
                for _ in 0..pick.number(1..=3) {
                    let start = pick.number(0..=9);
                    let goal = std::iter::repeat_with(|| pick.number(0..=9)).find(|&goal| goal != start).unwrap();
                    let row: String = (0..pick.number(20..=40)).map(|_| if pick.one_in(9) { '#' } else { '.' }).collect();
                    writeln!(output, "{start} {goal} {row}")?;
                }
                Ok(())
            })
        }"#;
    sandbox.package("rows", "[dependencies]\nboard-core.workspace = true", files);
    for seed in ["1", "2", "3"] {
        let outcome = sandbox.run(&["stress", "rows", "--against", "sed -n '/^7 .*#$/p'", "--seed", seed]).fails();
        outcome.says(&format!("the input is\n    7 0 {}#\nrows prints", ".".repeat(19)));
    }
}

#[test]
fn a_reference_gets_ten_times_the_limit_though_it_is_name() {
    let sandbox = Sandbox::with(&[
        ("Cargo.toml", "[package]\nname = 'slow'\nedition = '2021'\n[workspace]"),
        ("src/main.rs", "fn main() { std::thread::sleep(std::time::Duration::from_secs(1)); println!(\"1\") }"),
    ]);
    let programs = ["stress", "slow", "--against", "echo 1", "--generator", "echo"];
    sandbox.run(&[&programs[..], &["--time-limit", "0.3", "--cases", "1"]].concat()).passes();
}
