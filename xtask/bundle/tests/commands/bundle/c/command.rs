//! The command's choices, checks and refusals.

use super::Workshop;
use test_support::Sandbox;

const HELLO: &str = "fn main() { println!(\"hello\") }";

#[test]
fn a_judge_without_rust_gets_c_and_always_the_same() {
    let Some(workshop) = Workshop::new() else { return };
    let solution =
        r#"fn main() { println!("{:?}", "hello 1.5".split(' ').map(str::parse::<f64>).collect::<Vec<_>>()) }"#;
    workshop.problem("hello", solution, &[""]);
    let outcome = workshop.try_bundle("hello", &["--judge", "poj"]).passes().says("hello.c: ").says("GCC 4.4");
    let code = workshop.sandbox.read(outcome.stdout.split_once(": ").unwrap().0);
    assert!(code.starts_with("/* Generated") && code.lines().next().unwrap().contains("hello"));
    assert!(code.is_ascii() && code.lines().all(|line| line.len() <= 509));
    assert!(!outcome.stderr.contains("warning"));

    let elsewhere = Workshop::new().unwrap();
    elsewhere.problem("hello", solution, &[""]);
    assert_eq!(elsewhere.bundle("hello").code(), code);
}

#[test]
fn min_steps_fits_its_home_judge_without_the_wording_of_errors() {
    let Some(workshop) = Workshop::new() else { return };
    let repository = Sandbox::repository();
    let outcome =
        repository.run(&["bundle", "min-steps", "--judge", "ybt", "--rustc", &workshop.rustc, "-o", "-"]).passes();
    assert!(outcome.stdout.replace('\n', "\r\n").len() <= 20_000, "{}", outcome.stderr);
    assert!(!outcome.stdout.contains("first square"));
    outcome.says("without the wording of errors");
}

#[test]
fn the_oldest_and_newest_editions_work() {
    let Some(workshop) = Workshop::new() else { return };
    for edition in ["2015", "2024"] {
        workshop.problem("edition", &format!("#![forbid(unsafe_code)]\n{HELLO}"), &[""]);
        let manifest = workshop.sandbox.read("crates/edition/Cargo.toml").replace("2021", edition);
        workshop.sandbox.write("crates/edition/Cargo.toml", manifest);
        workshop.bundle("edition").outcome.says("matches the Cargo build on 1 case");
    }
}

#[test]
fn a_file_over_the_judges_limit_is_refused() {
    let Some(workshop) = Workshop::new() else { return };
    let mut rng = fastrand::Rng::with_seed(1);
    let text: String = (0..50_000).map(|_| rng.uppercase()).collect();
    workshop.problem("long-text", &format!("fn main() {{ print!({text:?}) }}"), &[""]);
    let bundle = |judge| workshop.try_bundle("long-text", &["--judge", judge, "-o", "-"]);
    bundle("spoj").fails().says("spoj takes at most 50000");
    bundle("yibentong").passes().says("may be cut short");
}

#[test]
fn generated_inputs_that_are_all_refused_count_for_nothing() {
    let Some(workshop) = Workshop::new() else { return };
    let solution = r#"
        fn main() { std::process::exit(std::io::read_to_string(std::io::stdin()).unwrap().len() as i32) }
        //- examples/picky-generator.rs
        fn main() { print!("?") }"#;
    workshop.problem("picky", solution, &[""]);
    workshop.bundle("picky").outcome.says("refuses every input from its generator").never_says("generated input");
}

#[test]
fn a_judges_cfg_reaches_the_translation_and_generated_inputs_catch_the_difference() {
    let Some(workshop) = Workshop::new() else { return };
    let solution = r#"
        fn main() {
            let is_large = std::io::read_to_string(std::io::stdin()).unwrap() == "large";
            print!("{}", is_large && cfg!(ONLINE_JUDGE));
        }
        //- examples/area-generator.rs
        fn main() { print!("large") }"#;
    workshop.problem("area", solution, &["small"]);
    let outcome = workshop.try_bundle("area", &["--judge", "loj", "--lang", "c", "-o", "area.c"]).fails();
    outcome.says("the generator's seed 1").says("true");
    assert!(!workshop.sandbox.path("area.c").exists());
}

#[test]
fn what_cannot_work_is_refused_by_name() {
    let Some(workshop) = Workshop::new() else { return };
    for (statement, name) in [
        ("std::thread::scope(|_| ());", "more of threads than `spawn` and `join`"),
        ("let name = std::path::PathBuf::from(\"in\"); assert!(name.is_file());", "uses `Path::is_file`"),
        ("use std::process::Command; Command::new(\"true\");", "uses other processes"),
        ("std::fs::remove_file(\"none\").ok();", "`std::fs::remove_file`"),
        ("extern \"C\" { fn getchar() -> i32; } unsafe { getchar() };", "getchar"),
        ("std::sync::mpsc::channel::<u8>();", "no thread can wait"),
        ("std::env::current_dir().ok();", "`std::env::current_dir`"),
    ] {
        workshop.problem("refused", &format!("fn main() {{ {statement} }}"), &[]);
        workshop.try_bundle("refused", &["--lang", "c", "-o", "-"]).fails().says(name);
    }
}

#[test]
fn a_word_alone_is_not_refused() {
    let Some(workshop) = Workshop::new() else { return };
    let solution = r#"
        struct Path;
        impl Path { fn exists(&self) -> bool { true } }
        fn main() { print!("{} {}", Path.exists(), std::path::Path::new("a.in").is_absolute()) }"#;
    workshop.problem("own-path", solution, &[""]);
    workshop.bundle("own-path").outcome.says("matches the Cargo build on 1 case");
}

#[test]
fn the_c_compiler_is_the_flags_or_else_the_environments() {
    let Some(workshop) = Workshop::new() else { return };
    workshop.problem("compiled", HELLO, &[""]);
    let bundle = |flags: &[&str]| {
        let arguments = [&["bundle", "compiled", "--lang", "c", "-o", "-", "--rustc", &workshop.rustc], flags].concat();
        test_support::Outcome::of(workshop.sandbox.binary(&arguments).env("CC", "no-such-cc"))
    };
    bundle(&[]).fails().says("no C compiler `no-such-cc`");
    bundle(&["--cc", "cc -O1"]).passes().says("compiles with cc -O1\n");
    assert_eq!(bundle(&["--cc", "cc -Dmain=+"]).fails().says("does not build it").stdout, "");
}

#[test]
fn cc_needs_c() {
    let sandbox = Sandbox::workspace();
    sandbox.package("plain", "", "//- src/main.rs\nfn main() {}");
    sandbox.run(&["bundle", "plain", "--cc", "cc"]).fails().says("needs --lang c");
}

#[test]
#[cfg(unix)]
fn without_the_librarys_source_the_error_gives_the_command() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::workspace();
    sandbox.package("plain", "", "//- src/main.rs\nfn main() {}");
    sandbox.write("bare-rustc", "#!/bin/sh\nexec rustc --sysroot . \"$@\"\n");
    std::fs::set_permissions(sandbox.path("bare-rustc"), PermissionsExt::from_mode(0o755)).unwrap();
    let outcome = sandbox.run(&["bundle", "plain", "--judge", "hdu", "--rustc", "./bare-rustc"]).fails();
    outcome.says("\n    rustup component add rust-src\n");
}
