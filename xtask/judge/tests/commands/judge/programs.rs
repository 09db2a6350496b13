//! Source files in place of commands.

use super::{doubling, has, judge_data, DOUBLES_IN_C, DOUBLES_IN_PYTHON, DOUBLES_IN_RUST};
use crate::portable::AMPLE_TIME;
use test_support::{Outcome, Sandbox};

/// It is judged under an awkward name, its CE speaks of that name, and it leaves no litter.
fn check_language(extension: &str, source: &str) {
    let sandbox = doubling();
    let file = format!("一班 $A/张 三's.{extension}");
    sandbox.write(&file, source);
    judge_data(&sandbox, &file, &[]).passes();
    sandbox.write(&file, "oops oops\r\n");
    let outcome = judge_data(&sandbox, &file, &[]).fails().says("gets CE").never_says(r"\r");
    let (_, message) = outcome.stderr.split_once('\n').unwrap();
    assert!(message.contains(&format!("张 三's.{extension}")), "{message}");
    assert_eq!(sandbox.entries("一班 $A").len(), 1);
}

#[test]
fn each_usual_language_is_built_as_on_a_judge() {
    for (extension, source) in
        [("c", DOUBLES_IN_C), ("cpp", DOUBLES_IN_C), ("rs", DOUBLES_IN_RUST), ("py", DOUBLES_IN_PYTHON)]
    {
        check_language(extension, source);
    }
}

#[test]
fn java_is_built_whatever_its_file_and_class_are_called() {
    let source = "package school.one;
        // Not a public class Main.
        class Helper { static int twice(int n) { return 2 * n; } }
        public final class Horse {
            public static void main(String[] words) {
                System.out.println(Helper.twice(new java.util.Scanner(System.in).nextInt()));
            }
        }";
    if has("javac") {
        check_language("java", source);
    }
}

#[test]
fn pascal_is_built() {
    if has("fpc") {
        check_language(
            "pas",
            "program horse; var n: longint; begin read(n); {$ifdef ONLINE_JUDGE} writeln(2 * n) {$endif} end.",
        );
    }
}

#[test]
fn a_source_in_utf_16_is_still_a_source() {
    let sandbox = doubling();
    for (file, source) in [("a.c", DOUBLES_IN_C), ("a.py", DOUBLES_IN_PYTHON)] {
        let units = "\u{FEFF}".encode_utf16().chain(source.encode_utf16());
        write_executable(&sandbox, file, units.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        judge_data(&sandbox, file, &[]).passes();
    }
}

fn write_executable(sandbox: &Sandbox, file: &str, contents: impl AsRef<[u8]>) {
    sandbox.write(file, contents);
    #[cfg(unix)]
    std::fs::set_permissions(sandbox.path(file), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
}

#[test]
fn python_runs_whatever_its_first_line_says() {
    let sandbox = doubling();
    for first_line in ["#!/usr/bin/env python\n", "#!/usr/bin/env python3\r\n", "#!/usr/bin/env python0.9\n"] {
        write_executable(&sandbox, "a.py", format!("{first_line}{DOUBLES_IN_PYTHON}"));
        judge_data(&sandbox, "a.py", &[]).passes();
    }
}

#[test]
fn python_writes_utf_8() {
    let sandbox = Sandbox::with(&[("data/1.in", "无\n"), ("data/1.out", "无解\n"), ("a.py", "print(input() + '解')")]);
    judge_data(&sandbox, "a.py", &[]).passes();
}

#[test]
fn a_python_that_cannot_start_is_no_fault_of_the_program() {
    let sandbox = doubling();
    sandbox.write("a.py", DOUBLES_IN_PYTHON);
    let mut judge = sandbox.binary(&["judge", "data", "--run", "a.py"]);
    let outcome = Outcome::of(judge.env("PYTHONHOME", sandbox.path("data"))).fails();
    outcome.says("a.py needs Python 3, which cannot start").never_says("gets CE");
}

#[test]
#[cfg(unix)]
fn an_executable_file_is_run_as_it_is_unless_it_is_plainly_source() {
    let sandbox = doubling();
    let script = "#!/bin/sh\nread n; echo $((2 * n))";
    let by_env = "#!/usr/bin/env sh\nread n; echo $((2 * n))";
    let files =
        [("my dir/a.py", script), ("my dir/a.out", script), ("a.out", script), ("b.py", by_env), ("a.c", DOUBLES_IN_C)];
    for (file, contents) in files {
        write_executable(&sandbox, file, contents);
        judge_data(&sandbox, file, &[]).passes();
    }
}

#[test]
fn a_backtrace_does_not_hide_why_a_program_panicked() {
    let sandbox = doubling();
    sandbox.write("a.rs", r#"fn main() { panic!("no route") }"#);
    let mut judge = sandbox.binary(&["judge", "data/1.in", "--run", "a.rs"]);
    let outcome = Outcome::of(judge.args(AMPLE_TIME).env("RUST_BACKTRACE", "full")).fails();
    outcome.says("1 RE").says("a.rs:1:13:\n    no route");
}

#[test]
fn a_missing_compiler_is_named_and_is_no_pass() {
    let sandbox = doubling();
    for file in ["al.cpp", "bo.java", "cy.pas"] {
        sandbox.write(&format!("class/{file}"), "");
    }
    let mut judge = sandbox.binary(&["judge", "data", "--run", "class"]);
    insta::assert_snapshot!(Outcome::of(judge.env("PATH", sandbox.path("data"))).fails());
}
