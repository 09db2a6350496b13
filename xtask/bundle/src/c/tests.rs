use super::compiler::split;
use super::header::harmless;

#[test]
fn a_windows_path_keeps_its_backslashes() {
    assert_eq!(split(r"C:\tools\g++.exe -std=c++98", true).unwrap(), [r"C:\tools\g++.exe", "-std=c++98"]);
    assert_eq!(split(r#""\\host\my tools\gcc" -I.\x"#, true).unwrap(), [r"\\host\my tools\gcc", r"-I.\x"]);
    assert_eq!(split(r"my\ tools/gcc -O1", false).unwrap(), ["my tools/gcc", "-O1"]);
}

#[test]
fn a_credit_cannot_leave_its_comment() {
    assert_eq!(harmless("a */ b /*/ *\\\n/ *???/\n/ é"), "a * / b / * / *|\n/ *? ? ?/\n/ <U+00E9>");
}
