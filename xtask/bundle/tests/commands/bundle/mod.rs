mod c;
mod rust;

use test_support::{transcript, Outcome, Sandbox};

#[test]
fn a_limit_compacts_the_library_or_refuses() {
    let sandbox = Sandbox::workspace();
    let steps = format!("{}sum = sum - -1_i32 + 0_i32 .max(0);\n", "\t".repeat(700)).repeat(100);
    let library = format!("//- src/lib.rs\npub fn sum() -> i32 {{\n    let mut sum = 0;\n{steps}    sum\n}}");
    let solution = "fn main() {\n    print!(\"{}\", long::sum());\n}\n";
    sandbox.package("long", "", &format!("{library}\n//- src/main.rs\n{solution}"));
    let roomy = sandbox.run(&["bundle", "long", "--judge", "kattis", "-o", "-"]).passes().stdout;
    let tight = sandbox.run(&["bundle", "long", "--judge", "dmoj", "-o", "-"]).passes().says("compacted").stdout;
    assert!(roomy.len() > 65_536 && tight.len() <= 65_536 && tight.starts_with(solution));
    assert_eq!(sandbox.output_of(&tight, "2021"), "100");

    // These 44,000 bytes are 66,000 as a browser posts them.
    sandbox.write("crates/long/src/main.rs", format!("/*{}*/{solution}", "x\n".repeat(22_000)));
    let refusal = sandbox.run(&["bundle", "long", "--judge", "dmoj"]).fails().says("dmoj takes at most 65536");
    refusal.says("largest parts are\n     66052  the solution\n").says("  long\nWith --lang c");
}

#[test]
fn a_judge_sets_the_edition_or_is_refused() {
    let sandbox = Sandbox::workspace();
    sandbox.package("plain", "", "//- src/main.rs\nfn main() {}");
    let bundle = |judge| sandbox.run(&["bundle", "plain", "--judge", judge, "-o", "plain.rs"]);
    bundle("kattis").passes();
    let in_rust = |judge| sandbox.run(&["bundle", "plain", "--judge", judge, "--lang", "rust"]);
    in_rust("poj").fails();
    in_rust("xjoi").fails();
    bundle("nowhere").fails();
    sandbox.run(&["bundle", "plane"]).fails();
    insta::assert_snapshot!(transcript());

    bundle("luogu").passes().says("edition 2024");
    bundle("CSES").passes().says("edition 2021");
    sandbox.write("crates/plain/src/main.rs", "fn main() { print!(\"{}\", [1].into_iter().count()) }");
    in_rust("hydro").fails().says("in edition 2015");
}

#[test]
fn a_judges_cfg_is_passed_to_the_check() {
    let sandbox = Sandbox::workspace();
    let solution = r#"//- src/main.rs
        #![allow(unexpected_cfgs)]
        #[cfg(atcoder)] compile_error!("only there");
        fn main() { print!("{}", cfg!(ONLINE_JUDGE)) }"#;
    sandbox.package("flagged", "", solution);
    sandbox.write("tests/flagged/only.in", "");
    let bundle = |judge| sandbox.run(&["bundle", "flagged", "--judge", judge, "-o", "-"]);
    bundle("kattis").passes();
    bundle("atcoder").fails().says("--cfg atcoder").says("only there");
    bundle("loj").fails().says("on case only").says("true");
}

#[test]
fn a_variable_of_this_machine_is_hidden_from_the_check() {
    let sandbox = Sandbox::workspace();
    sandbox.write("tests/homely/only.in", "");
    let bundle = |value: &str| {
        sandbox.package("homely", "", &format!("//- src/main.rs\nfn main() {{ print!(\"{{:?}}\", {value}) }}"));
        Outcome::of(sandbox.binary(&["bundle", "homely", "-o", "-"]).env("ONLY_HERE", "1"))
    };
    bundle(r#"env!("ONLY_HERE")"#).fails().says("`ONLY_HERE` not defined");
    bundle(r#"option_env!("ONLY_HERE")"#).fails().says("it prints something else than the Cargo build");
    bundle(r#"option_env!("SET_NOWHERE")"#).passes();
}

#[test]
fn a_wrong_solution_is_written_with_a_list_of_its_failures() {
    let sandbox = Sandbox::workspace();
    let solution = r#"//- src/main.rs
        fn main() {
            match std::io::read_to_string(std::io::stdin()).unwrap().as_str() {
                "abort" => std::process::abort(),
                "panic" => panic!(),
                "refuse" => std::process::exit(1),
                "random" => print!("{:?}", std::time::SystemTime::now()),
                word => print!("{word}"),
            }
        }"#;
    sandbox.package("partial", "", solution);
    for word in ["abort", "panic", "random", "refuse", "right", "wrong"] {
        sandbox.write(&format!("tests/partial/{word}.in"), word);
    }
    for word in ["random", "right", "wrong"] {
        sandbox.write(&format!("tests/partial/{word}.out"), "right\n");
    }
    let written = sandbox.run(&["bundle", "partial", "-o", "-"]).passes().says("matches the Cargo build on 4 cases");
    written.says("it is wrong on 4 cases: abort (RE), panic (RE), random (WA), wrong (WA)\n");
}

#[test]
fn the_problem_s_comparison_decides_what_matches() {
    let sandbox = Sandbox::workspace();
    let solution = r#"//- src/main.rs
        fn main() { print!("1.0000{}", module_path!().len()) }"#;
    sandbox.write("tests/nearly/only.in", "");
    sandbox.write("tests/nearly/only.out", "1");
    let bundle = |manifest| {
        sandbox.package("nearly", manifest, solution);
        sandbox.run(&["bundle", "nearly", "-o", "-"])
    };
    bundle("[package.metadata.judge]\ntolerance = 1e-3").passes().never_says("wrong");
    bundle("").fails().says("it prints something else than the Cargo build");
}

#[test]
fn one_broken_problem_does_not_stop_the_others() {
    let sandbox = Sandbox::workspace();
    sandbox.package("a-broken", "", "//- src/main.rs\nfn main() { missing() }");
    sandbox.package("b-sound", "", "//- src/main.rs\nfn main() {}");
    let outcome = sandbox.run(&["bundle"]).fails().says("no bundle was written for a-broken\n");
    let (written, _) = outcome.stdout.split_once(": ").unwrap();
    assert_eq!(sandbox.read(written), "fn main() {}\n");
}

#[test]
fn a_failed_check_leaves_the_earlier_file() {
    let sandbox = Sandbox::workspace();
    sandbox.package("differs", "", "//- src/main.rs\nfn main() { print!(\"{}\", module_path!()) }");
    sandbox.write("tests/differs/only.in", "");
    sandbox.write("out.rs", "earlier");
    sandbox.run(&["bundle", "differs", "-o", "out.rs"]).fails();
    insta::assert_snapshot!(transcript());
    sandbox.run(&["bundle", "differs", "-o", "out.rs", "--rustc", "no-such-rustc"]).fails().says("no-such-rustc");
    assert_eq!(sandbox.read("out.rs"), "earlier");
}

#[test]
fn a_relative_target_folder_starts_from_the_current_one() {
    let sandbox = Sandbox::workspace();
    sandbox.package("nested", "", "//- src/main.rs\nfn main() {}");
    let mut bundle = sandbox.binary(&["bundle", "nested"]);
    Outcome::of(bundle.current_dir(sandbox.path("crates")).env("CARGO_TARGET_DIR", "built")).passes();
    assert!(sandbox.path("crates/built/submit/nested.rs").exists() && sandbox.path("crates/built/release").exists());
    assert!(!sandbox.path("built").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_ends_the_compiler_and_leaves_nothing_behind() {
    let sandbox = Sandbox::workspace();
    sandbox.package("halted", "", "//- src/main.rs\nfn main() {}");
    let cue = sandbox.path("cue");
    let stalls = format!("#!/bin/sh\n[ $1 = -vV ] && exec rustc -vV\nsleep 600 &\necho $! >'{}'\nwait", cue.display());
    sandbox.write("slow-rustc", stalls);
    sandbox.write("temporary/kept", "");
    Outcome::of(std::process::Command::new("chmod").arg("+x").arg(sandbox.path("slow-rustc"))).passes();
    let mut bundle = sandbox.binary(&["bundle", "halted", "--rustc", "./slow-rustc", "-o", "halted.rs"]);
    let outcome = test_support::interrupt(bundle.env("TMPDIR", sandbox.path("temporary")), &cue).fails();
    assert_eq!(outcome.stderr, "error: cannot bundle halted: interrupted\n");
    let command_line = std::fs::read(format!("/proc/{}/cmdline", sandbox.read("cue").trim()));
    assert_eq!(command_line.unwrap_or_default(), b"", "the compiler's child still runs");
    assert_eq!(sandbox.entries("temporary"), ["kept"]);
    assert!(!sandbox.path("halted.rs").exists());
}
