//! Three source files, in a folder that is no Cargo project.

use super::saved_input;
use crate::portable::{transcript, AMPLE_TIME};
use test_support::Sandbox;

#[test]
fn three_programs_need_no_project_and_leave_the_cases_beside_them_alone() {
    let sandbox = Sandbox::with(&[
        ("gen.py", "import sys\nprint(sys.argv[1])"),
        ("brute.py", "open('horse.out', 'w')\nprint(2 * int(input()))"),
        ("fast.py", "print(int(input()) ** 2)"),
        ("horse.in", "2\n"),
        ("horse.out", "4\n"),
    ]);
    let programs =
        ["stress", "--generator", "gen.py", "--reference", "brute.py", "--against", "fast.py", "--seed", "2"];
    sandbox.run(&[&programs[..], &AMPLE_TIME, &["--cases", "1"]].concat()).passes();
    insta::assert_snapshot!(transcript());

    let outcome = sandbox.run(&[&programs[..], &AMPLE_TIME].concat()).fails();
    let outcome =
        outcome.says("Case 2 of 1000 fails").says("The reference prints\n    6\nThe other program prints\n    9\n");
    assert_eq!(saved_input(&sandbox.path(""), &outcome).trim(), "3");
    assert_eq!(sandbox.read("horse.out"), "4\n");
}
