//! Source files in place of commands, and a class of them.

use super::judge_data;
use crate::Sandbox;
use board_sandbox::Said;
use std::os::unix::fs::PermissionsExt;

const DOUBLES_IN_C: &str = r#"#include <stdio.h>
    int main(void) {
    #ifndef ONLINE_JUDGE
        return 1;
    #endif
        int n;
        return scanf("%d", &n) != 1 || printf("%d\n", 2 * n) < 0;
    }"#;

fn doubling() -> Sandbox {
    Sandbox::with(&[("data/1.in", "2\n"), ("data/1.out", "4\n"), ("data/2.in", "3\n"), ("data/2.out", "6\n")])
}

#[test]
fn each_language_is_compiled_as_on_a_judge_and_leaves_no_litter() {
    let rust = "#[cfg(ONLINE_JUDGE)] fn main() {
        println!(\"{}\", 2 * std::io::read_to_string(std::io::stdin()).unwrap().trim().parse::<u8>().unwrap())
    }";
    let sources = [("c", DOUBLES_IN_C), ("cc", DOUBLES_IN_C), ("cpp", DOUBLES_IN_C), ("rs", rust)];
    for (extension, source) in sources.into_iter().chain([("py", "print(2 * int(input()))")]) {
        let sandbox = doubling();
        let file = format!("一班 $A/张 三's.{extension}");
        sandbox.write(&file, source);
        judge_data(&sandbox, &file, &[]).passes();
        sandbox.write(&file, "oops oops");
        judge_data(&sandbox, &file, &[]).fails().says("gets CE").says("oops oops");
        assert_eq!(sandbox.entries("一班 $A").len(), 1);
    }
}

#[test]
fn an_executable_file_is_run_as_it_is_unless_it_is_plainly_source() {
    let sandbox = doubling();
    let script = "#!/bin/sh\nread n; echo $((2 * n))";
    let files = [
        ("my dir/a.py", script),
        ("my dir/a.out", script),
        ("a.out", script),
        ("by-env.py", "#!/usr/bin/env sh\nread n; echo $((2 * n))"),
        ("a.c", DOUBLES_IN_C),
        ("crlf.py", "#!/usr/bin/env python3\r\nprint(2 * int(input()))\r\n"),
        ("elsewhere.py", "#!/usr/bin/env python0.9\nprint(2 * int(input()))\n"),
    ];
    for (file, contents) in files {
        sandbox.write(file, contents);
        std::fs::set_permissions(sandbox.path(file), PermissionsExt::from_mode(0o755)).unwrap();
        judge_data(&sandbox, file, &[]).passes();
    }
}

#[test]
fn a_backtrace_does_not_hide_why_a_program_panicked() {
    let sandbox = doubling();
    sandbox.write("a.rs", r#"fn main() { panic!("no route") }"#);
    let mut xtask = sandbox.binary(&["judge", "data/1.in", "--run", "a.rs", "--time-limit", "60"]);
    Said::by(xtask.env("RUST_BACKTRACE", "full")).fails().says("1 RE").says("a.rs:1:13:\n    no route");
}

#[test]
fn a_missing_compiler_is_named() {
    let sandbox = doubling();
    sandbox.write("a.cpp", DOUBLES_IN_C);
    let mut xtask = sandbox.binary(&["judge", "data", "--run", "a.cpp"]);
    Said::by(xtask.env("PATH", sandbox.path("data"))).fails().says("a.cpp needs g++").never_says("CE");
}

#[test]
fn a_table_keeps_its_headings_short() {
    let sandbox = Sandbox::with(&[("data/all/a/1.in", ""), ("data/all/a/1.out", ""), ("data/all/2.in", "")]);
    judge_data(&sandbox, "cat", &["--run", "tee"]).fails().says("     2   a/1  passed\ncat  --  AC   1/2");
    let long = "n".repeat(100);
    sandbox.write(&format!("data/all/{long}.in"), "");
    judge_data(&sandbox, "cat", &["--run", "tee"]).fails().says(&format!("#2 {long}")).says("#1  #2  #3   passed");
}

#[test]
fn a_class_gets_one_table_whatever_goes_wrong_for_some() {
    let sandbox = doubling();
    sandbox.write("class/张三.c", DOUBLES_IN_C);
    sandbox.write("class/bo/horse.c", DOUBLES_IN_C.replace("2 * n", "n * n"));
    sandbox.write("class/al.c", "oops");
    sandbox.write("class/._al.c", "");
    sandbox.write("class/cy/Main.java", "");
    let table = [
        "            1   2    passed",
        "al.c        CE  CE   0/2",
        "bo/horse.c  AC  WA   1/2",
        "张三.c      AC  AC   2/2",
    ];
    let said = judge_data(&sandbox, "class", &[]).fails().says(&table.join("\n"));
    let said = said.says("In no known language, so not judged: cy/Main.java\n");
    said.says("bo/horse.c gets WA on case 2").says("3 programs on 2 cases: 1 passed");

    let said = judge_data(&sandbox, "./missing", &["--run", "echo 6"]).fails();
    said.says("./missing  --  --   0/2\necho 6     WA  AC   1/2").says("cannot run");
    judge_data(&sandbox, "class/张三.c", &["--run", "read n; echo $((n + n))"]).passes();
    judge_data(&sandbox, "data", &[]).fails().says("holds no .c");
}
