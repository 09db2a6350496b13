//! Runs a package's programs on their cases in `tests/<program>/`. Every problem's manifest points here.
//!
//! - `NAME.in` must exit with 0 and print `NAME.out` (or `NAME.ans`) byte for byte.
//! - So must `odd/NAME.in`. It is beyond the statement, and is kept apart so that other programs are not judged on it.
//! - `bad/NAME.in` must exit with 1 and one line on standard error.
//! - `NAME.snap` pins the output, the messages and the status. It is optional beside an answer file.

use libtest_mimic::{Arguments, Failed, Trial};
use std::fs::{self, File};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Output};
use std::sync::Once;

const PACKAGE: &str = env!("CARGO_PKG_NAME");
const BINARY: Option<&str> = option_env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

fn main() -> ExitCode {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let examples = files(&package.join("examples")).into_iter().map(|example| stem(&example));
    let programs = BINARY.map(|_| PACKAGE.to_owned()).into_iter().chain(examples);
    let tests = package.ancestors().nth(2).expect("a package is two folders deep").join("tests");
    let solutions = programs.filter(|program| !program.ends_with("-generator") && !program.ends_with("-checker"));
    let trials = solutions.flat_map(|program| trials(&program, &tests.join(&program))).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    files.sort();
    files
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn trials(program: &str, folder: &Path) -> Vec<Trial> {
    let failure = |name: String, why: String| Trial::test(name, move || Err(why.into()));
    let mut trials = Vec::new();
    for (prefix, is_bad) in [("", false), ("odd/", false), ("bad/", true)] {
        for file in files(&folder.join(prefix)) {
            let (name, program) = (format!("{program}/{prefix}{}", stem(&file)), program.to_owned());
            match file.extension().and_then(|extension| extension.to_str()) {
                Some("in") => trials.push(Trial::test(name, move || check(&program, &file, is_bad))),
                Some("out" | "ans" | "snap") if !file.with_extension("in").exists() => {
                    trials.push(failure(name, format!("{} has no .in beside it", file.display())));
                }
                Some("txt") if [".in", ".out", ".ans"].iter().any(|extension| name.ends_with(extension)) => {
                    trials.push(failure(name, format!("take the .txt off {}", file.display())));
                }
                _ => {}
            }
        }
    }
    if !files(folder).iter().any(|file| file.extension().is_some_and(|extension| extension == "in")) {
        let why = format!("{program} has no cases: add sample.in and sample.out to {}", folder.display());
        trials.push(failure(format!("{program}/has-cases"), why));
    }
    trials
}

fn check(program: &str, input: &Path, is_bad: bool) -> Result<(), Failed> {
    let Output { status, stdout, stderr } = Command::new(executable(program)).stdin(File::open(input)?).output()?;
    let (output, messages) = (lines(&stdout), lines(&stderr));
    let answer = ["out", "ans"].iter().find_map(|extension| fs::read(input.with_extension(extension)).ok());

    // These rules come first, so that accepting a snapshot cannot approve a wrong answer or a panic.
    if status.code() != Some(is_bad.into()) || (is_bad && messages.len() != 1) {
        let expected = if is_bad { "status 1 and one line of error" } else { "status 0" };
        return Err(format!("expected {expected}, found {status} and {messages:#?}").into());
    }
    match &answer {
        Some(answer) if *answer != stdout => Err(difference(&lines(answer), &output))?,
        None if !is_bad => Err("this case has no .out or .ans; input that must be refused goes in bad/")?,
        _ => {}
    }

    let is_updating = std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always");
    if is_bad || is_updating || input.with_extension("snap").exists() {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(input.parent().expect("a case is in a folder"));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        let report = format!("status: {}\nstdout: {output:#?}\nstderr: {messages:#?}", u8::from(is_bad));
        let compare = AssertUnwindSafe(|| settings.bind(|| insta::assert_snapshot!(stem(input), report)));
        catch_unwind(compare).map_err(|_| format!("if this snapshot is right: cargo xtask test {program} --update"))?;
    }
    Ok(())
}

fn difference(expected: &[String], found: &[String]) -> String {
    let mut message = format!("expected {expected:?}\n   found {found:?}");
    if expected.iter().map(|line| line.trim_end()).eq(found.iter().map(|line| line.trim_end())) {
        message += "\nOnly the ends of lines differ. If the answer file was pasted, end each line with a bare \\n.";
    }
    message
}

/// Each line keeps its end, because insta forgives trailing blanks and line ends in plain text, and a judge may not.
fn lines(bytes: &[u8]) -> Vec<String> {
    String::from_utf8_lossy(bytes).split_inclusive('\n').map(String::from).collect()
}

fn executable(program: &str) -> PathBuf {
    static BUILD: Once = Once::new();
    BINARY.filter(|_| program == PACKAGE).map(PathBuf::from).unwrap_or_else(|| {
        // Cargo neither names examples to a test nor always rebuilds them for one.
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("");
        BUILD.call_once(|| {
            let mut cargo = Command::new(env!("CARGO"));
            cargo.args(["build", "--quiet", "--examples", "--package", PACKAGE, "--target-dir"]).arg(&target);
            assert!(cargo.status().is_ok_and(|status| status.success()), "the examples should build");
        });
        target.join("debug/examples").join(program)
    })
}
