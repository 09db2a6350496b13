//! A class on several problems. `horse` asks for twice a number, and `pond` for its square.

use super::zips::zip;
use super::DOUBLES_IN_PYTHON;
use crate::portable::{transcript, AMPLE_TIME};
use insta::assert_snapshot;
use test_support::{Outcome, Sandbox};

const SQUARES: &str = "print(int(input()) ** 2)";

fn contest() -> Sandbox {
    let sandbox = Sandbox::empty();
    for (case, input, answer) in
        [("horse/1", 2, 4), ("horse/2", 3, 6), ("horse/3", 4, 8), ("Pond/1", 2, 4), ("Pond/2", 5, 25)]
    {
        sandbox.write(&format!("contest/{case}.in"), input.to_string());
        sandbox.write(&format!("contest/{case}.out"), answer.to_string());
    }
    sandbox
}

fn mark(sandbox: &Sandbox, class: &str, flags: &[&str]) -> Outcome {
    let problems = ["--problem", "horse", "--problem", "pond", "--csv", "marks.csv"];
    sandbox.run(&[&["judge", "contest", "--run", class], &problems[..], &AMPLE_TIME, flags].concat())
}

fn rows_of_marks(sandbox: &Sandbox) -> Vec<String> {
    sandbox.read("marks.csv").lines().skip(1).map(String::from).collect()
}

#[test]
fn a_zip_of_a_class_gives_a_row_for_each_pupil_best_first() {
    let sandbox = contest();
    let class = [
        ("一班/al, jr/horse/horse.py", SQUARES),
        ("一班/al, jr/pond/pond.py", DOUBLES_IN_PYTHON),
        ("一班/=bo/horse.py", DOUBLES_IN_PYTHON),
        ("一班/cy/notes.txt", ""),
        ("一班/310101201001011234/pond/main.py", SQUARES),
        ("一班/张三/horse/horse.py", DOUBLES_IN_PYTHON),
        ("一班/张三/pond/pond.py", SQUARES),
        ("__MACOSX/一班/._cy", ""),
    ];
    sandbox.write("class.zip", zip(&class));
    mark(&sandbox, "class.zip", &[])
        .passes()
        .says("Handed in nothing: 310101201001011234 (for horse), =bo (for pond), cy\n");
    assert_snapshot!(transcript());
    let lines = [
        "\u{FEFF}rank,name,horse,pond,total",
        "1,张三,100,100,200",
        "2,'310101201001011234,0,100,100",
        "2,'=bo,100,0,100",
        "4,\"al, jr\",33.33,50,83.33",
        "5,cy,0,0,0",
    ];
    assert_eq!(sandbox.read("marks.csv"), lines.join("\r\n") + "\r\n");
}

#[test]
fn a_pupil_s_number_keeps_its_zeros() {
    let sandbox = contest();
    sandbox.write("class/007/pond.py", SQUARES);
    mark(&sandbox, "class", &[]).passes();
    assert_eq!(rows_of_marks(&sandbox), ["1,'007,0,100,100"]);
}

#[test]
fn a_program_in_a_zip_may_read_its_helper() {
    let sandbox = contest();
    sandbox.write("class.zip", zip(&[("al/pond.py", "import aid"), ("al/aid.py", SQUARES)]));
    mark(&sandbox, "class.zip", &[]).passes();
    assert_eq!(rows_of_marks(&sandbox), ["1,al,0,100,100"]);
}

#[test]
fn marks_replace_only_marks() {
    let sandbox = contest();
    sandbox.write("class/al/pond.py", SQUARES);
    let save_as = |file| sandbox.run(&["judge", "contest/Pond", "--run", "class", "--time-limit", "60", "--csv", file]);
    for (file, text) in [("class/al/pond.py", SQUARES), ("contest/Pond/1.out", "4")] {
        save_as(file).fails().says("holds no marks");
        assert_eq!(sandbox.read(file), text);
    }
    save_as("marks.txt").passes();
    save_as("marks.txt").passes();
}

#[test]
fn a_zip_may_be_one_pupil_s_or_hold_only_one_pupil() {
    let sandbox = contest();
    let work = zip(&[("al/horse.py", DOUBLES_IN_PYTHON), ("al/pond.py", SQUARES)]);
    sandbox.write("one.zip", &work);
    mark(&sandbox, "one.zip", &[]).passes();
    assert_eq!(rows_of_marks(&sandbox), ["1,al,100,100,200"]);
    sandbox.write("class/al.zip", &work);
    sandbox.write("class/bo.zip", &work[..20]);
    mark(&sandbox, "class", &[]).fails().says("cannot unpack");
    assert_eq!(rows_of_marks(&sandbox), ["1,al.zip,100,100,200", ",bo.zip,,,"]);
}

#[test]
fn a_score_that_is_not_known_is_left_empty_but_ce_is_0() {
    let sandbox = contest();
    for (file, source) in [("al/horse.py", DOUBLES_IN_PYTHON), ("al/pond.go", ""), ("bo/horse.py", "def")] {
        sandbox.write(&format!("class/{file}"), source);
    }
    mark(&sandbox, "class", &[]).fails().says("not every program could be judged in full");
    assert_eq!(rows_of_marks(&sandbox), ["1,bo,0,0,0", ",al,100,,"]);
}

#[test]
fn each_problem_has_its_own_files_and_checker_and_a_partial_score_counts() {
    let sandbox = contest();
    let half_for_a_miss = "import sys\noutput, answer = (int(open(name).read()) for name in sys.argv[2:4])
open(sys.argv[5], 'w').write(sys.argv[4] if output == answer else '50')";
    sandbox.write("contest/horse/check.py", half_for_a_miss);
    for problem in ["horse", "pond"] {
        let squares = format!("print(int(open('{problem}.in').read()) ** 2, file=open('{problem}.out', 'w'))");
        sandbox.write(&format!("class/al/{problem}.py"), squares);
    }
    let files = ["--input-file", "PROBLEM.in", "--output-file", "PROBLEM.out"];
    let checker = ["--checker", "contest/PROBLEM/check.py", "--checker-style", "lemon"];
    mark(&sandbox, "class", &[files, checker].concat()).passes();
    assert_eq!(rows_of_marks(&sandbox), ["1,al,66.67,100,166.67"]);
    mark(&sandbox, "class", &["--input-file", "horse.in"]).fails().says("write PROBLEM in place of the name");
    mark(&sandbox, "class", &["--checker", "contest/PROBLEM/spj.py"]).fails().says("names no file");
}

#[test]
fn one_problem_of_a_contest_is_judged_on_its_own_cases() {
    let sandbox = contest();
    sandbox.write("class/al/pond.py", SQUARES);
    sandbox.run(&["judge", "contest", "--run", "class", "--problem", "pond", "--time-limit", "60"]).passes();
    assert_snapshot!(transcript());
    sandbox.write("class/bo/pond.py", DOUBLES_IN_PYTHON);
    sandbox.run(&["judge", "contest", "--run", "class", "--problem", "pond", "--time-limit", "60"]).fails();
}

#[test]
fn no_marks_are_given_on_cases_that_are_in_doubt() {
    let sandbox = contest();
    sandbox.write("class/al.py", SQUARES);
    mark(&sandbox, "class", &[]).fails().says("no pupil has a source file for horse or pond");
    sandbox.write("class/bo/pond.py", SQUARES);
    mark(&sandbox, "class", &["--problem", "maze"]).fails().says("no folder of cases named maze");
    mark(&sandbox, "class", &["--problem", "Horse"]).fails().says("given twice");
    sandbox.write("contest/horse/4.in", "");
    mark(&sandbox, "class", &[]).fails().says("case 4 of horse has no .out");
    for day in ["day1", "day2"] {
        sandbox.write(&format!("contest/{day}/maze/1.in"), "");
    }
    mark(&sandbox, "class", &["--problem", "maze"]).fails().says("day1/maze and day2/maze");
    assert!(!sandbox.path("marks.csv").exists());
}
