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
    outcome.never_says("AC  ").never_says("WA  ");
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
    for checker in [SOUND, "sys.exit(found(2) != total)"] {
        let sandbox = sums(checker);
        sandbox.write("data/1.out", "2\n");
        checked(&sandbox, "echo 4 6").passes();
        checked(&sandbox, "echo 4 7").fails().says("1 WA");
    }
}

#[test]
fn a_named_style_is_trusted() {
    // Any odd number will do, so it accepts some junk, and it never looks at the answer.
    let sandbox = sums("sys.exit(1 - found(2) % 2)");
    sandbox.write("data/1.out", "7\n");
    in_style(&sandbox, "testlib", "echo 9").passes();
    in_style(&sandbox, "testlib", "echo 8").fails().says("1 WA");
}

#[test]
fn an_order_that_cannot_be_told_is_asked_for() {
    // In HUSTOJ's order: two numbers with the given sum, then a count that must be the answer's.
    let sandbox = sums(
        "answer, output = (open(name).read().split() for name in sys.argv[2:4])
sys.exit(len(output) != 3 or output[2] != answer[2] or int(output[0]) + int(output[1]) != total)",
    );
    sandbox.write("data/1.out", "4 6\n2\n");
    has_no_verdict(checked(&sandbox, "echo 1 1 2").says("whether OUTPUT or ANSWER comes first"));
    has_no_verdict(judge_data(&sandbox, "echo 1 1 2", &["--run", "echo 4 6 2", "--checker", "check.py"]));
    // These verdicts are the same in either order.
    checked(&sandbox, "echo 3 7 2").passes();
    checked(&sandbox, "echo 3 7 3").fails().says("1 WA");
    in_style(&sandbox, "hustoj", "echo 1 1 2").fails().says("1 WA");
}

#[test]
fn a_kattis_validator_gets_its_flags_after_the_paths_and_may_give_a_score() {
    let sandbox = sums(
        "assert sys.argv[4:] == ['off_by', '1']
miss = abs(sum(map(int, sys.stdin.read().split())) - total)
if miss > int(sys.argv[5]): sys.exit(43)
open(sys.argv[3] + 'score.txt', 'w').write(str(20 - 15 * miss))
sys.exit(42)",
    );
    let judge = |program, checker| judge_data(&sandbox, program, &["--checker", checker, "--checker-style", "kattis"]);
    judge("echo 4 6", "check.py off_by 1").passes();
    judge("echo 4 7", "check.py off_by 1").fails().says("a score of 5");
    judge("echo 4 8", "check.py off_by 1").fails().says("rejects the output");
    if cfg!(unix) {
        judge("echo 4 6", "python3 -B check.py off_by 1").passes();
    }
}

#[test]
fn a_lemon_checker_writes_its_score_and_message() {
    let sandbox = sums(
        "miss = abs(found(2) - total)
if miss < 5: open(sys.argv[5], 'w').write(str(int(sys.argv[4]) // (1 + miss)))
open(sys.argv[6], 'w').write(f'off by {miss}')",
    );
    in_style(&sandbox, "lemon", "echo 4 6").passes();
    in_style(&sandbox, "lemon", "echo 4 7").fails().says("a score of 50:\n    off by 1");
    has_no_verdict(in_style(&sandbox, "lemon", "echo 4 70"));
    has_no_verdict(checked(&sandbox, "echo 4 7"));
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
    has_no_verdict(checked(&sandbox, "echo 4 6").says("--checker-style"));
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
    checked(&sandbox, "a.py").fails().says("AC  1").says("on case 2: the checker failed").never_says("WA  2");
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
    checked(&sandbox, "lost.py").fails().says("on case 2: the checker failed: its verdict depends").never_says("AC  2");
    in_style(&sandbox, "hustoj", "lost.py").fails().says("1 AC, 1 WA");
}

#[test]
fn a_checker_is_tried_though_every_answer_is_an_empty_placeholder() {
    let sandbox = sums("");
    sandbox.write("data/1.out", "");
    has_no_verdict(checked(&sandbox, "exit 0"));
}
