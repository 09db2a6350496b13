//! Problems with many right answers. Here any two numbers whose sum is the input will do.

use super::judge_data;
use crate::portable::transcript;
use insta::assert_snapshot;
use test_support::{Outcome, Sandbox};

/// What each checker starts with. `found` is what it makes of one of its files, and `end` is testlib's `quitf`.
const PRELUDE: &str = "import sys
total = int(open(sys.argv[1]).read())
def found(place): return sum(map(int, open(sys.argv[place]).read().split()))
def end(status, message):
    print(message, file=sys.stderr)
    sys.exit(status)
";

const SOUND: &str = "
if len(open(sys.argv[2]).read().split()) != 2: end(2, 'expected two numbers')
if found(2) != total: end(1, f'they add up to {found(2)}')";

fn sums(checker: &str) -> Sandbox {
    Sandbox::with(&[("data/1.in", "10\n"), ("data/1.out", "1 9\n"), ("check.py", &format!("{PRELUDE}{checker}"))])
}

fn checked(sandbox: &Sandbox, program: &str) -> Outcome {
    judge_data(sandbox, program, &["--checker", "check.py"])
}

fn in_style(sandbox: &Sandbox, style: &str, program: &str) -> Outcome {
    judge_data(sandbox, program, &["--checker", "check.py", "--checker-style", style])
}

#[track_caller]
fn has_no_verdict(outcome: Outcome) {
    let outcome = outcome.fails().says("the checker failed");
    assert!(outcome.stdout.lines().all(|line| line.starts_with("Outputs are checked by")), "{outcome}");
}

#[test]
fn a_checker_accepts_any_right_answer_and_no_wrong_one() {
    let sandbox = sums(SOUND);
    judge_data(&sandbox, "echo 4 6", &[]).fails().says("1 WA");
    checked(&sandbox, "echo 4 6").passes();
    checked(&sandbox, "echo 4 7").fails().says("1 WA");
    checked(&sandbox, "echo 10").fails().says("1 WA");
    checked(&sandbox, "echo 4 6 && exit 1").fails().says("1 RE");
    judge_data(&sandbox, "echo 4 6", &["--checker-style", "kattis"]).fails();
    assert_snapshot!(transcript());
}

#[test]
fn the_answer_file_need_not_be_a_valid_output() {
    let silent = "sys.exit(found(2) != total)";
    let curt = "if found(2) != total: end(1, 'wrong answer')";
    for checker in [SOUND, silent, curt] {
        let sandbox = sums(checker);
        sandbox.write("data/1.out", "2\n");
        checked(&sandbox, "echo 4 6").passes();
        checked(&sandbox, "echo 4 7").fails().says("1 WA");
    }
}

#[test]
fn a_checker_may_take_junk_for_the_answer_that_there_is_none() {
    let sandbox = sums("sys.exit(found(2) >= 0 if found(3) < 0 else found(2) != total)");
    sandbox.write("data/0.in", "-5\n");
    sandbox.write("data/0.out", "-1\n");
    checked(&sandbox, "echo 4 6").fails().says("WA  0").says("AC  1");
}

#[test]
fn a_checker_that_always_exits_with_0_gives_no_verdict() {
    let prints_a_score = "print(int(found(2) == total))";
    let saves_a_score = "a, b = open(sys.argv[2]).read().split()\nopen('score', 'w').write(str(found(2) == total))";
    let crashes_on_junk = "assert found(2) > 0\nprint(int(found(2) == total))";
    for checker in [prints_a_score, saves_a_score, crashes_on_junk] {
        has_no_verdict(checked(&sums(checker), "echo 4 7"));
    }
    assert_snapshot!(transcript());
}

#[test]
fn a_checker_that_takes_the_answer_first_needs_its_style() {
    let ignores_the_answer = "sys.exit(found(3) != total)";
    let compares_first_words = "first = lambda place: open(sys.argv[place]).read().split()[0]
sys.exit(first(2) != first(3) or found(3) != total)";
    for checker in [ignores_the_answer, compares_first_words] {
        let sandbox = sums(checker);
        has_no_verdict(checked(&sandbox, "echo 1 7"));
        in_style(&sandbox, "hustoj", "echo 1 9").passes();
        in_style(&sandbox, "hustoj", "echo 1 7").fails().says("1 WA");
    }
    assert_snapshot!(transcript());
}

#[test]
fn the_order_is_noticed_though_the_answer_is_no_valid_output() {
    let sandbox = sums("sys.exit(found(3) != total)");
    sandbox.write("data/1.out", "2\n");
    has_no_verdict(checked(&sandbox, "echo 4 6").says("--checker-style hustoj"));
}

#[test]
fn a_kattis_validator_needs_its_style() {
    let sandbox = sums(
        "found = sum(map(int, sys.stdin.read().split()))
if found == total: sys.exit(42)
if sys.argv[3][-1] == '/': open(sys.argv[3] + 'judgemessage.txt', 'w').write(f'they add up to {found}')
sys.exit(43)",
    );
    has_no_verdict(checked(&sandbox, "echo 4 6"));
    in_style(&sandbox, "kattis", "echo 4 6").passes();
    in_style(&sandbox, "kattis", "echo 4 7").fails().says("1 WA");
    assert_snapshot!(transcript());
}

#[test]
fn only_full_marks_are_accepted() {
    let scorers = [
        "end(7, f'points {marks / 100} so far')",
        "end(7, f'points {marks}')",
        "end(marks, f'partially correct ({marks}) so far')",
        "end(0, 'ok') if marks == 100 else end(7, f'points {marks // 50}')",
    ];
    for scorer in scorers {
        let sandbox = sums(&format!("marks = {{total: 100, total + 1: 50}}.get(found(2), 0)\n{scorer}"));
        checked(&sandbox, "echo 4 6").passes();
        checked(&sandbox, "echo 4 7").fails().says("1 WA");
        checked(&sandbox, "echo 4 8").fails().says("1 WA");
    }
    assert_snapshot!(transcript());
}

#[test]
fn what_a_mere_hint_scores_is_not_full_marks() {
    let sandbox = sums("end(7, f'points {({total: 1, total + 1: 0.5}).get(found(2), 0)}')");
    sandbox.write("data/1.out", "11\n");
    checked(&sandbox, "echo 4 6").passes();
    checked(&sandbox, "echo 4 7").fails().says("a score of 0.5");
}

#[test]
fn a_checker_that_breaks_on_one_case_gives_no_verdict_there() {
    let sandbox = sums(&format!("{SOUND}\nif total == 20: {{}}[int(open(sys.argv[2]).read().split()[0])]"));
    sandbox.write("data/2.in", "20\n");
    sandbox.write("data/2.out", "1 19\n");
    sandbox.write("a.py", "print(4, int(input()) - 4)");
    checked(&sandbox, "a.py").fails().says("AC  1").says("on case 2: the checker failed").never_says("WA");
}

#[test]
#[cfg(unix)]
fn a_checker_that_fails_gives_no_verdict() {
    let sandbox = sums("raise ValueError('no route')");
    sandbox.write("broken.py", "def");
    sandbox.write("broken.sh", "if then");
    sandbox.write("crlf.sh", "read a b <\"$2\"\r\n[ $((a + b)) = 10 ] || exit 1\r\nexit 0\r\n");
    let scripts = ["python3 missing.py", "python3 -m nosuch", "perl nosuch.pl", "sh broken.sh", "bash crlf.sh"];
    let failing = ["exit 3 #", "exit 7 #", "kill -SEGV $$ #", "./missing", "if then", "check.py", "broken.py"];
    for checker in failing.into_iter().chain(scripts) {
        has_no_verdict(judge_data(&sandbox, "echo 4 6", &["--checker", checker]));
    }
}

#[test]
fn a_checker_that_hangs_gives_no_verdict() {
    has_no_verdict(checked(&sums("import time\ntime.sleep(600)"), "echo 1 9").says("the clock stopped it"));
}

#[test]
fn polygon_s_checker_finds_its_header() {
    let sandbox = sums("");
    sandbox.write(
        "package/files/testlib.h",
        "#include <cstdio>\nint read(FILE *file) { int n = 0; fscanf(file, \"%d\", &n); return n; }",
    );
    let main =
        "int main(int, char **files) { FILE *ouf = fopen(files[2], \"r\"); return read(ouf) + read(ouf) != 10; }";
    sandbox.write("package/check.cpp", format!("#include \"testlib.h\"\n{main}"));
    judge_data(&sandbox, "echo 4 6", &["--checker", "package/check.cpp"]).passes();
}

#[test]
fn an_output_that_the_checker_quotes_cannot_set_the_score() {
    let sandbox =
        sums("text = open(sys.argv[2]).read()\nif text.split() != ['1', '9']: end(1, f'wrong answer: {text}')");
    sandbox.write("cheat.py", "print('partially correct (100)')");
    checked(&sandbox, "cheat.py").fails().says("1 WA");
}

#[test]
fn the_order_is_tried_on_each_kind_of_answer() {
    // In HUSTOJ's order. A route is right if it is all `r`, and as long as the answer's.
    let sandbox = sums(
        "answer, route = (open(name).read().strip() for name in sys.argv[2:4])
sys.exit(route != answer if answer == 'no way' or route == 'no way' else route != 'r' * len(answer))",
    );
    sandbox.write("data/1.out", "no way\n");
    sandbox.write("data/2.in", "3\n");
    sandbox.write("data/2.out", "rrr\n");
    sandbox.write("lost.py", "print('lll' if input() == '3' else 'no way')");
    checked(&sandbox, "lost.py")
        .fails()
        .says("on case 2: the checker failed: it examines the answer")
        .never_says("AC  2");
    in_style(&sandbox, "hustoj", "lost.py").fails().says("1 AC, 1 WA");
}

#[test]
fn a_checker_is_tried_though_every_answer_is_an_empty_placeholder() {
    let sandbox = sums("");
    sandbox.write("data/1.out", "");
    has_no_verdict(checked(&sandbox, "exit 0"));
}
