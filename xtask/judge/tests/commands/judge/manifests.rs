//! Rules that a manifest declares, in a project of the user's own with a file for each problem.

use crate::portable::{transcript, CAT};
use insta::assert_snapshot;
use test_support::{Outcome, Sandbox};

struct Project(Sandbox);

impl Project {
    /// `pair-checker` is another problem, not `pair`'s checker.
    fn declaring(metadata: &str) -> Self {
        let manifest =
            format!("[package]\nname = 'mine'\nedition = '2021'\n[workspace]\n[package.metadata]\n{metadata}");
        Self(Sandbox::with(&[
            ("Cargo.toml", &manifest),
            ("src/bin/pair.rs", r#"fn main() { println!("1") }"#),
            ("src/bin/twin.rs", "unfinished"),
            ("src/bin/pair-checker.rs", "unfinished"),
            ("tests/pair/1.in", "1.0000001"),
            ("tests/pair/1.out", "1"),
        ]))
    }

    fn judge(&self, name: &str, flags: &[&str]) -> Outcome {
        self.0.run(&[&["judge", name, "tests/pair", "--run", CAT], flags].concat())
    }
}

#[test]
fn one_file_of_a_project_is_judged_though_others_do_not_compile() {
    let Project(project) = Project::declaring("limits.seconds = 60");
    project.run(&["judge", "pair"]).passes().says("1 AC");
    project.run(&["judge", "tests/pair", "--run", "src/bin/pair.rs", "--time-limit", "60"]).passes().says("1 AC");
}

#[test]
fn rules_hold_for_the_package_and_for_each_program() {
    let project =
        Project::declaring("limits = { seconds = 7, megabytes = 64, twin.seconds = 9 }\njudge.twin.tolerance = 1e-6");
    project.judge("pair", &[]).fails().says("1 WA (limits: 7 s, 64 MB)");
    project.judge("twin", &[]).passes().says("(limits: 9 s, 64 MB)");
    project.judge("twin", &["--tolerance", "1e-9"]).fails().says("1 WA");
    project.judge("twin", &["--compare", "exact"]).fails().says("1 WA");
}

#[test]
fn a_checker_and_its_style_are_declared() {
    let project = Project::declaring("limits.seconds = 60\njudge = { checker = 'check.py', checker-style = 'kattis' }");
    project.0.write("check.py", "exit(42 if '0001' in input() else 43)");
    project.judge("pair", &[]).passes();
    project.0.write("never.py", "exit(1)");
    project.judge("pair", &["--checker", "never.py", "--checker-style", "testlib"]).fails().says("1 WA");
}

#[test]
fn a_mistake_is_named() {
    for mistake in [
        "limits.second = 1",
        "limits.seconds = -1",
        "limits.Pair.seconds = 1",
        "limits = 1",
        "judge.input-file = '../x'",
        "judge.compare = 'words'",
        "judge.checker-style = 'cms'",
        "limit.seconds = 2",
        "Limits.pair.megabytes = 64",
        "judges.tolerance = 1e-6",
    ] {
        Project::declaring(mistake).judge("pair", &[]).fails().never_says("WA");
    }
    assert_snapshot!(transcript());
}

#[test]
fn other_tools_tables_are_left_alone() {
    let project = Project::declaring("judge.tolerance = 1e-6\nnudge.level = 3\nlints.seconds.x = 1\nbench.seconds = 9");
    project.judge("pair", &["--time-limit", "60"]).passes();
}
