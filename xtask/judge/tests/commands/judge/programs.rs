//! Source files in place of commands.

use super::{doubling, has, judge_data, write_executable, DOUBLES_IN_C, DOUBLES_IN_PYTHON, DOUBLES_IN_RUST};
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

#[test]
fn a_program_is_ce_only_if_no_usual_standard_takes_it() {
    let sandbox = Sandbox::with(&[("data/1.in", "2\n"), ("data/1.out", "4\n")]);
    for (file, source) in [
        ("14.cpp", "#include <vector>\n#include <cstdio>\nusing namespace std;\nint size = 4;\nint main() { printf(\"%d\", size); }"),
        ("20.cpp", "#include <cstdio>\nconsteval int four() { return 4; }\nint main() { printf(\"%d\", four()); }"),
        ("98.cpp", "#include <cstdio>\nint constexpr = 4;\nint main() { printf(\"%d\", constexpr); }"),
        ("89.c", "#include <stdio.h>\nint restrict = 4;\nint main() { printf(\"%d\", restrict); return 0; }"),
        ("2024.rs", "fn main() { if let Some(n) = Some(4) && n > 0 { print!(\"{n}\") } }"),
        ("2015.rs", "fn main() { let async = 4; print!(\"{}\", async) }"),
    ] {
        sandbox.write(file, source);
        judge_data(&sandbox, file, &[]).passes();
    }
    sandbox.write("typo.cpp", "consteval int four() { return 4; }\nint main() { return four() + oops; }");
    judge_data(&sandbox, "typo.cpp", &[]).fails().says("oops").never_says("consteval");
}

#[test]
fn a_contest_s_flags_are_the_only_ones() {
    let sandbox = doubling();
    sandbox.write("class/al.cpp", format!("int constexpr;\n{DOUBLES_IN_C}"));
    sandbox.write("class/bo.rs", DOUBLES_IN_RUST);
    let judge = |flags: &[&str]| judge_data(&sandbox, "class", flags);
    judge(&["--compiler-flags", "-std=c++98 -DONLINE_JUDGE"]).passes();
    judge(&["--compiler-flags", "-std=c++14", "--compiler-flags", "rustc -O"])
        .fails()
        .says("al.cpp  CE  CE   0/2\nbo.rs   CE");
    judge(&["--compiler-flags", "g++ -std=c++98"]).fails().says("al.cpp  RE  RE   0/2\nbo.rs   AC");
    judge(&["--compiler-flags", "O2"]).fails().says("expected a flag, or a compiler");
}

#[test]
fn java_s_main_class_is_not_misread() {
    let main = "public static void main(String[] words) { System.out.println(4); }";
    let sources = [
        format!("class Graph {{ public class Node {{}} }}\npublic class Main {{ {main} }}"),
        format!(
            "/* My\npublic class notes */ class Aid {{ static void of(String[] a) {{}} }} class Horse {{ {main} }}"
        ),
        format!("class Demo {{ public static void main(String[] a) {{}} }} public enum Horse {{ A; {main} }}"),
    ];
    if has("javac") {
        for source in sources {
            let sandbox = Sandbox::with(&[("data/1.in", ""), ("data/1.out", "4"), ("a.java", &source)]);
            judge_data(&sandbox, "a.java", &[]).passes();
        }
    }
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
